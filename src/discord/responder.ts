import { setTimeout as sleep } from 'node:timers/promises';
import { type AutocompleteInteraction, type Client, type Interaction, InteractionResponseType } from 'discord.js';
import { COMMANDS } from '../features/list.js';
import { execute } from '../game/execute.js';
import type { Game } from '../game/game.js';
import { awaitingWork } from '../game/heavy-work.js';
import { LABEL_LENGTH } from '../game/options/options.js';
import type { Reply, Request } from '../game/request.js';
import type { Painter } from '../workers/painter.js';
import { Answer, type Answerable } from './answer.js';
import { Batches, DOUBTFUL } from './batches.js';
import { CALLBACK_MS, Callbacks } from './callbacks.js';
import { ID_LENGTH } from './custom-id.js';
import { InteractionDeadline } from './interaction-deadline.js';
import { labelOf } from './markdown.js';
import type { Outbox } from './outbox.js';
import { forDm, withMembership } from './placement.js';
import { Presenter } from './presenter.js';
import { fromClick, fromCommand, fromMemberMenu } from './requests.js';
import { selfCheck } from './self-check/interaction.js';

/** Repeats of an event come close together. Moves are guarded by the database as well. */
const REMEMBERED = 4096;
/** How long after its arrival an interaction waits for brief work, before it is deferred or goes without. */
const PATIENCE_MS = { answer: 1000, suggestions: 2000 };

const after = <T>(milliseconds: number, value: T): Promise<T> =>
  sleep(Math.max(0, milliseconds), value, { ref: false });

/** Turns interactions into requests, and has them played. A failed send never repeats a move. */
export class Responder {
  private readonly seen = new Set<string>();
  private readonly batches: Batches;
  private readonly callbacks: Callbacks;
  private readonly presenter: Presenter;
  private readonly deadline: InteractionDeadline;

  constructor(
    private readonly client: Client,
    private readonly game: Game,
    private readonly painter: Painter,
    private readonly outbox: Outbox,
  ) {
    this.batches = new Batches(game);
    this.callbacks = new Callbacks(client.rest.options.api);
    this.presenter = new Presenter(painter);
    this.deadline = new InteractionDeadline(client);
  }

  async receive(interaction: Interaction): Promise<void> {
    if (this.seen.has(interaction.id)) return;
    if (this.seen.size >= REMEMBERED) this.seen.clear();
    this.seen.add(interaction.id);
    if (interaction.isAutocomplete()) await this.suggest(interaction);
    else if (interaction.isChatInputCommand()) await this.answer(interaction, fromCommand(interaction));
    else if (interaction.isUserContextMenuCommand()) await this.answer(interaction, fromMemberMenu(interaction));
    else if (interaction.isMessageComponent() || interaction.isModalSubmit())
      await this.answer(interaction, await withMembership(this.client.rest, fromClick(interaction)));
  }

  /** Suggestions cannot be deferred, so there are none until a world that is slow to load has come. */
  private async suggest(interaction: AutocompleteInteraction): Promise<void> {
    const deadline = performance.now() + CALLBACK_MS;
    const { name, value } = interaction.options.getFocused(true);
    const request = fromCommand(interaction);
    const found = awaitingWork(() => this.game.suggest(request, name, String(value)));
    const choices = (await Promise.race([found, after(PATIENCE_MS.suggestions, [])]))
      .filter((suggestion) => suggestion.value.length <= ID_LENGTH)
      .map((suggestion) => ({ name: labelOf(suggestion.label, LABEL_LENGTH), value: suggestion.value }));
    const type = InteractionResponseType.ApplicationCommandAutocompleteResult;
    await this.callbacks.send(interaction, { type, data: { choices } }, deadline);
  }

  private async answer(interaction: Answerable, asked: Request): Promise<void> {
    const answer = new Answer(this.client.rest, this.callbacks, interaction);
    const request: Request = { ...asked, tryDiscord: (setUp) => selfCheck(answer, this.painter, setUp) };
    const played = await this.play(answer, request);
    if (!played) return;
    const reply = interaction.guildId ? played : forDm(request, played);
    await this.presenter.present(answer, request, reply);
    if (reply.screen.receipt)
      this.outbox.whenTried(reply.screen.receipt.message, () => this.showReceipt(answer, request, reply));
  }

  /** What a player was shown as failed must not happen, so a move whose answer may be late or lost waits for Discord's word. */
  private async play(answer: Answer, request: Request): Promise<Reply | undefined> {
    const patientUntil = performance.now() + PATIENCE_MS.answer;
    const timing = this.deadline.watch(answer.interaction);
    const changes = COMMANDS.get(request.command)?.kind !== 'view';
    const isDoubtful = (): boolean => changes && !answer.promised && (timing.isDoubtful() || this.callbacks.isFailing);
    let outcome = await this.batches.handle(request, isDoubtful);
    while (outcome === DOUBTFUL) {
      await answer.defer();
      timing.wasInTime();
      outcome = await this.batches.handle(request, isDoubtful);
    }
    return this.game.finish(request, outcome, async (work, isBrief) => {
      const isDone = isBrief && (await Promise.race([work, after(patientUntil - performance.now(), false)]));
      if (!isDone || isDoubtful()) await answer.defer();
    });
  }

  private async showReceipt(answer: Answer, request: Request, reply: Reply): Promise<void> {
    const { command = '', args = {} } = reply.screen.receipt?.control ?? {};
    const definition = COMMANDS.get(command);
    if (!definition) return;
    const screen = await awaitingWork(() => this.game.peek(request, (context) => execute(context, definition, args)));
    if (screen) await this.presenter.replace(answer, { ...reply, screen });
  }
}
