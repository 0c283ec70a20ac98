import { InteractionType } from 'discord.js';
import { type Channel, dmChannelOf } from './channel.js';
import { commandData, memberMenuData, type OptionValues } from './command-input.js';
import { choiceData, clickData, type Label, whyOutOfReach } from './component-input.js';
import { ImpossibleInput } from './errors.js';
import type { Answer, Choice, Input, Origin } from './interaction.js';
import type { Interactions } from './interactions.js';
import type { Button, Message } from './message.js';
import { type ModalValues, submitData } from './modal.js';
import type { Platform } from './platform.js';
import type { DmRefusal, User } from './user.js';

/** A person at a keyboard, looking at one channel. Where a modal may come back, say so: `click<Modal>(…)`. */
export class Member {
  readonly #platform: Platform;
  readonly #interactions: Interactions;

  constructor(
    platform: Platform,
    interactions: Interactions,
    readonly user: User,
    readonly channel: Channel,
    private readonly checked = true,
  ) {
    this.#platform = platform;
    this.#interactions = interactions;
  }

  get id(): string {
    return this.user.id;
  }

  get name(): string {
    return this.user.name;
  }

  get dms(): Message[] {
    return this.user.dmChannel?.messages ?? [];
  }

  /** The same person with a client that lets anything through, for testing the bot's own guards. */
  get unchecked(): Member {
    return new Member(this.#platform, this.#interactions, this.user, this.channel, false);
  }

  get inDm(): Member {
    return this.in(dmChannelOf(this.#platform, this.user));
  }

  in(channel: Channel): Member {
    return new Member(this.#platform, this.#interactions, this.user, channel, this.checked);
  }

  closeDms(code: DmRefusal = 50007): void {
    this.user.dmRefusal = code;
  }

  openDms(): void {
    this.user.dmRefusal = undefined;
  }

  command<T extends Answer = Message>(path: string, values: OptionValues = {}): Promise<T> {
    return this.#send(() => this.#typed(path, values));
  }

  memberMenu(name: string, target: Member): Promise<Message> {
    return this.#send(() => {
      const origin = { user: this.user, channel: this.channel };
      const data = memberMenuData(this.#platform, origin, name, target);
      return { ...origin, data, type: InteractionType.ApplicationCommand, label: `"${name}" on ${target.name}` };
    });
  }

  autocomplete(path: string, option: string, typed: string, others: OptionValues = {}): Promise<Choice[]> {
    return this.#send(() => this.#typed(path, { ...others, [option]: typed }, option));
  }

  click<T extends Answer = Message>(message: Answer, button: Label | Pick<Button, 'custom_id'>): Promise<T> {
    return this.#send(() => this.#pressed(message, (shown) => clickData(shown, button, this.checked)));
  }

  choose<T extends Answer = Message>(message: Answer, option: Label | Label[]): Promise<T> {
    return this.#send(() => this.#pressed(message, (shown) => choiceData(shown, [option].flat(), this.checked)));
  }

  submit(modal: Answer, values: ModalValues): Promise<Message> {
    return this.#send(() => {
      if (modal.kind !== 'modal') throw new ImpossibleInput(`The answer was a message, not a modal: ${modal.text}`);
      const { user, channel, message } = modal.origin;
      if (user !== this.user) this.#refuse(`the modal was shown to ${user.name}`);
      const data = submitData(modal, values, this.checked);
      return { type: InteractionType.ModalSubmit, user: this.user, channel, message, data, label: `"${modal.title}"` };
    });
  }

  #typed(path: string, values: OptionValues, focused?: string): Input {
    const origin = { user: this.user, channel: this.channel };
    const type = focused ? InteractionType.ApplicationCommandAutocomplete : InteractionType.ApplicationCommand;
    const typed = commandData(this.#platform, origin, { path, values, focused, checked: this.checked });
    return { ...origin, ...typed, type, label: focused ? `autocomplete of /${path}` : `/${path}` };
  }

  #pressed(shown: Answer, press: (message: Message) => { custom_id: string; values?: unknown }): Input {
    if (shown.kind !== 'message') throw new ImpossibleInput(`The answer was the modal "${shown.title}", not a message`);
    this.#refuse(whyOutOfReach(shown, this.user));
    const data = press(shown);
    if (data.values) {
      const pick = `${this.id} ${data.values}`;
      if (shown.picks.has(pick)) this.#refuse('the menu still shows that pick, so the client sends nothing');
      shown.picks.add(pick);
    }
    const origin = { user: this.user, channel: shown.channel, message: shown.live };
    return { ...origin, type: InteractionType.MessageComponent, data, label: `click on ${data.custom_id}` };
  }

  #refuse(reason: string | undefined): void {
    if (this.checked && reason) throw new ImpossibleInput(`${this.name} cannot do that: ${reason}`);
  }

  #send<T>(prepare: () => Input): Promise<T> {
    const answer = (async () => {
      const input = prepare();
      this.#refuse(whyAbsent(input));
      return this.#interactions.send(input);
    })();
    // A test may kill the bot first and look at this promise afterwards, which must not count as unhandled.
    answer.catch(() => {});
    return answer as Promise<T>;
  }
}

function whyAbsent({ user, channel: { guild, recipient } }: Origin): string | undefined {
  if (user.bot) return 'bots send no interactions';
  if (!guild) return recipient === user ? undefined : "it is someone else's DM";
  if (!user.memberships.has(guild)) return `not a member of ${guild.name}`;
  if (!guild.hasApp) return `the bot is not in ${guild.name}`;
  return guild.available ? undefined : `${guild.name} is in an outage`;
}
