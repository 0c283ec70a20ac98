import { ChannelType } from 'discord.js';
import type { Guild } from './guild.js';
import type { Message } from './message.js';
import { keepNewest, type Platform } from './platform.js';
import type { Role } from './role.js';
import { snowflake } from './snowflake.js';
import type { User } from './user.js';

export class Channel {
  readonly id = snowflake();
  type = ChannelType.GuildText;
  /** What each role is allowed here, beyond its own permissions. */
  readonly overwrites = new Map<Role, bigint>();
  /** These two govern channel routes only: answers to interactions need neither. */
  botCanView = true;
  botCanSend = true;
  /** It is told to the bot in each interaction. */
  botCanAttach = true;
  /** Whether `@everyone` may use commands here. It is told to the bot, and not enforced. */
  takesCommands = true;
  /** Set for a thread. */
  parentId?: string;
  readonly #platform: Platform;
  readonly #messages = new Map<string, Message>();

  constructor(
    platform: Platform,
    readonly name: string,
    readonly guild: Guild | undefined,
    readonly recipient?: User,
  ) {
    this.#platform = platform;
    platform.channels.set(this.id, this);
  }

  get botId(): string {
    return this.#platform.bot.id;
  }

  /** Oldest first, ephemeral ones included. */
  get messages(): Message[] {
    return [...this.#messages.values()].filter((message) => !message.deleted);
  }

  delete(): void {
    this.#platform.channels.delete(this.id);
    this.#platform.deletedChannels.add(this.id);
  }

  find(id: string): Message | undefined {
    return this.#messages.get(id);
  }

  add(message: Message): void {
    this.#messages.set(message.id, message);
    if (!this.#platform.settings.history) keepNewest(this.#messages, 20);
  }
}

export function dmChannelOf(platform: Platform, user: User): Channel {
  user.dmChannel ??= new Channel(platform, user.name, undefined, user);
  return user.dmChannel;
}
