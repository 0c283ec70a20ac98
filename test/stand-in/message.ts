import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIButtonComponentWithURL,
  type APIEmbed,
  type APIStringSelectComponent,
  ComponentType,
  MessageFlags,
} from 'discord.js';
import type { Channel } from './channel.js';
import { snowflake } from './snowflake.js';
import type { User } from './user.js';

export type Button = (APIButtonComponentWithCustomId & { url?: undefined }) | LinkButton;
type LinkButton = APIButtonComponentWithURL & { custom_id?: undefined };
export type Select = APIStringSelectComponent;
export type Row = APIActionRowComponent<Button | Select>;

export interface StoredFile {
  id: string;
  name: string;
  bytes: Buffer;
  description?: string;
  url: string;
}

/** One of the bot's messages. The object is live: every edit shows in it. */
export class Message {
  readonly kind = 'message';
  readonly id = snowflake();
  readonly createdAt = Date.now();
  content = '';
  embeds: APIEmbed[] = [];
  components: Row[] = [];
  files: StoredFile[] = [];
  flags = 0;
  pings: string[] = [];
  /** Filling in a deferred reply is not counted. */
  edits = 0;
  followUps: Message[] = [];
  /** What members' menus show as picked, until the next edit. */
  picks = new Set<string>();
  deleted = false;
  deletedByBot = false;
  // Private, so that a failed assertion prints the message and not the whole of Discord.
  readonly #channel: Channel;
  readonly #invoker: User | undefined;
  #live: Message = this;

  constructor(channel: Channel, invoker?: User) {
    this.#channel = channel;
    this.#invoker = invoker;
  }

  get channel(): Channel {
    return this.#channel;
  }

  /** Whose interaction made the message: the only one to see it if it is ephemeral. */
  get invoker(): User | undefined {
    return this.#invoker;
  }

  /** The message itself, or the one of which this is a snapshot. */
  get live(): Message {
    return this.#live;
  }

  get ephemeral(): boolean {
    return (this.flags & MessageFlags.Ephemeral) !== 0;
  }

  get loading(): boolean {
    return (this.flags & MessageFlags.Loading) !== 0;
  }

  get text(): string {
    const embedded = this.embeds.flatMap((embed) => [
      embed.author?.name,
      embed.title,
      embed.description,
      ...(embed.fields ?? []).flatMap(({ name, value }) => [name, value]),
      embed.footer?.text,
    ]);
    return [this.content, ...embedded].filter(Boolean).join('\n');
  }

  get buttons(): Button[] {
    return this.#parts().filter((part) => part.type === ComponentType.Button);
  }

  get selects(): Select[] {
    return this.#parts().filter((part) => part.type === ComponentType.StringSelect);
  }

  /** The message as a client that stopped updating would show it. Edits replace lists whole, so a shallow copy holds. */
  snapshot(): Message {
    const copy = Object.assign(new Message(this.#channel, this.#invoker), this, {
      followUps: [...this.followUps],
      picks: new Set(),
    });
    copy.#live = this.#live;
    return copy;
  }

  /** As a moderator would, or the reader of an ephemeral message who dismisses it. */
  delete(): void {
    this.#live.deleted = true;
  }

  #parts(): (Button | Select)[] {
    return this.components.flatMap((row) => row.components ?? []);
  }
}
