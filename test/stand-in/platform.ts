import { randomBytes } from 'node:crypto';
import type { Channel } from './channel.js';
import { Clock } from './clock.js';
import type { RegisteredCommand } from './command-input.js';
import type { Refusal } from './errors.js';
import type { Session } from './gateway/session.js';
import type { Guild } from './guild.js';
import type { StoredFile } from './message.js';
import type { Settings } from './settings.js';
import { snowflake } from './snowflake.js';
import { User } from './user.js';

/** Everything that this Discord knows, shared by its gateway, its REST routes and the people in it. */
export class Platform {
  readonly clock = new Clock();
  /** A bot's user id is also its application's id. */
  readonly bot = new User('Arcanum', { bot: true });
  readonly token = `${btoa(this.bot.id).replaceAll('=', '')}.standin.${randomBytes(20).toString('hex')}`;
  readonly users = new Map([[this.bot.id, this.bot]]);
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  readonly deletedChannels = new Set<string>();
  readonly unknownEmoji = new Set<string>();
  readonly sessions = new Set<Session>();
  readonly downloads = new Map<string, StoredFile>();
  readonly refusals: Refusal[] = [];
  readonly excused: Refusal[] = [];
  readonly requests: string[] = [];
  readonly portal = { scopes: ['applications.commands', 'bot'], endpointUrl: '', requiresCodeGrant: false };
  commands: RegisteredCommand[] = [];
  gatewayMended: Promise<void> = Promise.resolve();
  gatewayRefusal?: 'reset' | 503;
  registrations = 0;
  identifies = 0;
  resumes = 0;

  constructor(
    readonly settings: Settings,
    readonly origin: string,
  ) {}

  get gatewayUrl(): string {
    return this.origin.replace('http', 'ws');
  }

  record(refusal: Refusal, excused: boolean): void {
    if (!excused) this.refusals.push(refusal);
    else if (this.settings.history) this.excused.push(refusal);
  }

  sessionsFor(guildId: string | undefined): Session[] {
    return [...this.sessions].filter((session) => session.serves(guildId));
  }

  storeFile(name: string, bytes: Buffer, description?: string): StoredFile {
    const id = snowflake();
    const url = `${this.origin}/attachments/${id}/${encodeURIComponent(name)}?ex=ffffffff&is=0&hm=${id}`;
    const file = { id, name, bytes, description, url };
    this.downloads.set(id, file);
    if (!this.settings.history) keepNewest(this.downloads, 20);
    return file;
  }
}

export function keepNewest(map: Map<string, unknown>, count: number): void {
  for (const key of map.keys()) {
    if (map.size <= count) return;
    map.delete(key);
  }
}
