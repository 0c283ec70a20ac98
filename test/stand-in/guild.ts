import { ChannelType } from 'discord.js';
import { Channel } from './channel.js';
import type { Interactions } from './interactions.js';
import { Member } from './member.js';
import type { Platform } from './platform.js';
import { Role, type RoleOptions } from './role.js';
import { snowflakeOnShard } from './snowflake.js';
import { User } from './user.js';
import { channelJson, guildJson, memberJson, userJson } from './wire.js';

export interface GuildOptions {
  locale?: string;
  /** Guilds take the shards in turn unless one is named. */
  shard?: number;
  /** The app was added without the `bot` scope: commands come from there, and nothing else does. */
  withoutBot?: boolean;
}

export interface MemberOptions {
  locale?: string;
  admin?: boolean;
  bot?: boolean;
  nickname?: string;
}

export class Guild {
  readonly id: string;
  readonly shard: number;
  readonly locale: string;
  readonly channels: Channel[];
  /** Where members type unless they are moved with `in`. */
  readonly channel: Channel;
  hasBot = false;
  hasApp = true;
  /** The names of its own commands, as an earlier bot may have registered them. */
  commands: string[] = [];
  available = true;
  roles: Role[] = [];
  readonly #held = new Map<User, Set<Role>>();
  readonly #platform: Platform;
  readonly #interactions: Interactions;

  constructor(
    platform: Platform,
    interactions: Interactions,
    readonly name: string,
    options: GuildOptions,
  ) {
    this.#platform = platform;
    this.#interactions = interactions;
    this.shard = options.shard ?? platform.guilds.size % platform.settings.shards;
    this.id = snowflakeOnShard(this.shard, platform.settings.shards);
    this.locale = options.locale ?? 'en-US';
    this.channel = new Channel(platform, 'general', this);
    this.channels = [this.channel];
    platform.guilds.set(this.id, this);
  }

  /** Given a member of another guild, the same account joins this one too. */
  addMember(who: string | Member, options: MemberOptions = {}): Member {
    const user = typeof who === 'string' ? new User(who, options) : who.user;
    this.#platform.users.set(user.id, user);
    user.memberships.set(this, { admin: options.admin ?? false, nickname: options.nickname });
    return new Member(this.#platform, this.#interactions, user, this.channel);
  }

  removeMember(member: Member): void {
    member.user.memberships.delete(this);
  }

  addRole(name: string, options: RoleOptions = {}): Role {
    const role = new Role(name, options);
    this.roles.push(role);
    this.#announce('GUILD_ROLE_CREATE', { guild_id: this.id, role: role.json });
    return role;
  }

  /** Sets a role's own permissions, or those that one channel allows it. */
  permit(role: Role, permissions: bigint, channel?: Channel): void {
    if (channel) {
      channel.overwrites.set(role, permissions);
      this.#announce('CHANNEL_UPDATE', channelJson(channel));
    } else {
      role.permissions = permissions;
      this.#announce('GUILD_ROLE_UPDATE', { guild_id: this.id, role: role.json });
    }
  }

  deleteRole(role: Role): void {
    this.roles = this.roles.filter((other) => other !== role);
    this.#announce('GUILD_ROLE_DELETE', { guild_id: this.id, role_id: role.id });
  }

  /** Without the members intent, a bot hears only of its own roles. */
  giveRole({ user }: { user: User }, role: Role): void {
    this.#held.set(user, new Set([...this.rolesOf(user), role]));
    if (user === this.#platform.bot)
      this.#announce('GUILD_MEMBER_UPDATE', { ...memberJson(user, this), guild_id: this.id, user: userJson(user) });
  }

  rolesOf(user: User): Role[] {
    return this.roles.filter((role) => this.#held.get(user)?.has(role));
  }

  addChannel(name: string, options: Partial<Pick<Channel, 'type' | 'botCanView' | 'botCanSend'>> = {}): Channel {
    const channel = Object.assign(new Channel(this.#platform, name, this), options);
    this.channels.push(channel);
    this.#announce('CHANNEL_CREATE', guildJson(this, this.#platform.bot).channels.at(-1));
    return channel;
  }

  /** Unlike a plain change to a channel or its `delete()`, these two are announced to the bot. */
  editChannel(channel: Channel, changes: Partial<Channel>): this {
    this.#announce('CHANNEL_UPDATE', channelJson(Object.assign(channel, changes)));
    return this;
  }

  deleteChannel(channel: Channel): void {
    channel.delete();
    this.#announce('CHANNEL_DELETE', channelJson(channel));
  }

  /** The gateway never announces it, since the bot is no member of it. */
  addPrivateThread(name: string, parent = this.channel): Channel {
    return Object.assign(new Channel(this.#platform, name, this), {
      type: ChannelType.PrivateThread,
      parentId: parent.id,
    });
  }

  addBot(): void {
    this.hasBot = true;
    this.hasApp = true;
    this.#announce('GUILD_CREATE', guildJson(this, this.#platform.bot));
  }

  removeBot(): void {
    this.#announce('GUILD_DELETE', { id: this.id });
    this.hasBot = false;
    this.hasApp = false;
  }

  beginOutage(): void {
    this.available = false;
    this.#announce('GUILD_DELETE', { id: this.id, unavailable: true });
  }

  endOutage(): void {
    this.available = true;
    this.#announce('GUILD_CREATE', { ...guildJson(this, this.#platform.bot), unavailable: false });
  }

  #announce(event: string, data: unknown): void {
    if (!this.hasBot) return;
    for (const session of this.#platform.sessionsFor(this.id)) {
      if (session.hearsGuilds) session.dispatch(event, data);
    }
  }
}
