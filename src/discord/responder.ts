import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  InteractionResponseType,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
  type REST,
  Routes,
} from 'discord.js';
import { COMMANDS } from '../features/list.js';
import { execute } from '../game/command.js';
import type { Game } from '../game/game.js';
import type { Reply, Request } from '../game/request.js';
import type { Painter } from '../workers/painter.js';
import { keepingPortrait, type Message, messageOf, pictureOf, withoutUpload } from './attachments.js';
import { Batches } from './batches.js';
import { sendCallback } from './callbacks.js';
import { modalOf } from './components.js';
import { ID_LENGTH } from './custom-id.js';
import { LiveMessages } from './live-messages.js';
import { labelOf } from './markdown.js';
import type { Outbox } from './outbox.js';
import { forDm, updatesInPlace } from './placement.js';
import { fromClick, fromCommand } from './requests.js';
import { UpdateOrder } from './update-order.js';

type Answerable = ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;

/** Repeats of an event come close together. Moves are guarded by the database as well. */
const REMEMBERED = 4096;

/** Turns interactions into requests, and replies into Discord's callbacks. A failed send never repeats a move. */
export class Responder {
  private readonly seen = new Set<string>();
  private readonly updates = new UpdateOrder();
  private readonly batches: Batches;
  private readonly live: LiveMessages;

  constructor(
    private readonly rest: REST,
    private readonly game: Game,
    private readonly painter: Painter,
    private readonly outbox: Outbox,
  ) {
    this.batches = new Batches(game);
    this.live = new LiveMessages(rest);
  }

  async receive(interaction: Interaction): Promise<void> {
    if (this.seen.has(interaction.id)) return;
    if (this.seen.size >= REMEMBERED) this.seen.clear();
    this.seen.add(interaction.id);
    if (interaction.isAutocomplete()) await this.suggest(interaction);
    else if (interaction.isChatInputCommand()) await this.answer(interaction, fromCommand(interaction));
    else if (interaction.isMessageComponent() || interaction.isModalSubmit())
      await this.answer(interaction, fromClick(interaction));
  }

  private async suggest(interaction: AutocompleteInteraction): Promise<void> {
    const { name, value } = interaction.options.getFocused(true);
    const choices = this.game
      .suggest(fromCommand(interaction), name, String(value))
      .filter((suggestion) => suggestion.value.length <= ID_LENGTH)
      .map((suggestion) => ({ name: labelOf(suggestion.label, 100), value: suggestion.value }));
    await this.callback(interaction, InteractionResponseType.ApplicationCommandAutocompleteResult, { choices });
  }

  private async answer(interaction: Answerable, request: Request): Promise<void> {
    if (COMMANDS.get(request.command)?.prepare) {
      await this.callback(interaction, InteractionResponseType.DeferredChannelMessageWithSource, {
        flags: MessageFlags.Ephemeral,
      });
      const prepared = await this.game.respond(request);
      if (prepared) await this.fulfil(interaction, prepared);
      return;
    }
    const answered = await this.batches.handle(request);
    if (!answered) return;
    const reply = interaction.guildId ? answered : forDm(request, answered);
    const source = 'message' in interaction ? interaction.message : null;
    const updated = source && updatesInPlace(source.flags.has(MessageFlags.Ephemeral), request, reply) ? source : null;
    const shown = updated
      ? this.updates.send(updated.id, (isLate) =>
          this.show(interaction, reply, true, isLate ? undefined : updated.embeds[0]?.thumbnail?.url),
        )
      : this.show(interaction, reply, false);
    await Promise.all([shown, this.live.follow(interaction, reply, updated?.id, shown)]);
    if (reply.screen.receipt)
      this.outbox.whenTried(reply.screen.receipt.message, () => this.showReceipt(interaction, request, reply));
  }

  private async show(interaction: Answerable, reply: Reply, inPlace: boolean, thumbnailUrl?: string): Promise<void> {
    const { screen } = reply;
    const picture = interaction.appPermissions.has(PermissionFlagsBits.AttachFiles) ? pictureOf(screen) : undefined;
    const kept = picture && keepingPortrait(reply, thumbnailUrl);
    const flags = screen.private && !inPlace ? MessageFlags.Ephemeral : undefined;
    if (screen.form) {
      await this.callback(interaction, InteractionResponseType.Modal, modalOf(screen.form, reply));
    } else if (kept) {
      await this.callback(interaction, InteractionResponseType.UpdateMessage, kept);
    } else if (picture || screen.file) {
      // Drawing and uploading could outlast Discord's three seconds, so the answer is promised first.
      const { DeferredMessageUpdate, DeferredChannelMessageWithSource } = InteractionResponseType;
      const [png] = await Promise.all([
        picture ? this.painter.paint(picture.subject) : null,
        this.callback(
          interaction,
          inPlace ? DeferredMessageUpdate : DeferredChannelMessageWithSource,
          inPlace ? undefined : { flags },
        ),
      ]);
      await this.fulfil(interaction, reply, png);
    } else if (inPlace) {
      await this.callback(interaction, InteractionResponseType.UpdateMessage, messageOf(reply).body);
    } else {
      await this.callback(interaction, InteractionResponseType.ChannelMessageWithSource, {
        flags,
        ...messageOf(reply).body,
      });
    }
  }

  private async showReceipt(interaction: Answerable, request: Request, reply: Reply): Promise<void> {
    const { command = '', args = {} } = reply.screen.receipt?.control ?? {};
    const definition = COMMANDS.get(command);
    const screen = definition && this.game.peek(request, (context) => execute(context, definition, args));
    if (screen) await this.edit(interaction, messageOf({ ...reply, screen }));
  }

  /** Keeps the promise of a deferred answer, in words alone if its upload fails. */
  private async fulfil(interaction: Answerable, reply: Reply, png: Buffer | null = null): Promise<void> {
    const message = messageOf(reply, png);
    try {
      await this.edit(interaction, message);
    } catch (error) {
      if (message.files.length > 0) await this.edit(interaction, withoutUpload(reply));
      throw error;
    }
  }

  /** Payloads are already in Discord's own form, so they skip discord.js's builders. */
  private callback(
    interaction: Answerable | AutocompleteInteraction,
    type: InteractionResponseType,
    data?: object,
  ): Promise<void> {
    return sendCallback(this.rest, interaction, { type, data });
  }

  private edit({ applicationId, token }: Answerable, message: Message): Promise<unknown> {
    return this.rest.patch(Routes.webhookMessage(applicationId, token), { ...message, auth: false });
  }
}
