import { extname } from 'node:path';
import { ChannelType, OverwriteType, PermissionFlagsBits as Permission, PermissionsBitField } from 'discord.js';
import type { Channel } from './channel.js';
import type { Guild } from './guild.js';
import type { Message, StoredFile } from './message.js';
import type { User } from './user.js';

const LONG_AGO = '2024-01-01T00:00:00.000Z';
const RICH_REPLIES = Permission.EmbedLinks | Permission.AttachFiles;
const EVERYONE =
  RICH_REPLIES |
  Permission.ViewChannel |
  Permission.SendMessages |
  Permission.UseApplicationCommands |
  Permission.MentionEveryone;
const BOT_NEEDS = RICH_REPLIES | Permission.ViewChannel | Permission.SendMessages;
const ADMIN = PermissionsBitField.All;
const CONTENT_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.jpeg': 'image/jpeg',
  '.json': 'application/json',
  '.txt': 'text/plain',
};

export function permissionsOf(user: User, guild: Guild): bigint {
  const own = user.memberships.get(guild)?.admin ? ADMIN : EVERYONE;
  return guild.rolesOf(user).reduce((all, { permissions }) => all | permissions, own);
}

export function botPermissionsIn({ botCanView, botCanSend, botCanAttach }: Channel): bigint {
  const replies = botCanAttach ? RICH_REPLIES : RICH_REPLIES & ~Permission.AttachFiles;
  return replies | (botCanView ? Permission.ViewChannel : 0n) | (botCanSend ? Permission.SendMessages : 0n);
}

/** The handle differs from the display name, as it does for most people, so a bot that shows the wrong one is caught. */
export function userJson({ id, name, bot }: User) {
  if (bot) return { id, username: name, global_name: null, discriminator: '0001', avatar: null, bot };
  return { id, username: name.toLowerCase(), global_name: name, discriminator: '0', avatar: null };
}

export function memberJson(user: User, guild: Guild) {
  const nick = user.memberships.get(guild)?.nickname ?? null;
  const roles = guild.rolesOf(user).map(({ id }) => id);
  return { roles, nick, joined_at: LONG_AGO, flags: 0, permissions: String(permissionsOf(user, guild)) };
}

export function channelJson(channel: Channel) {
  const { id, type, name, guild, recipient, parentId, overwrites, botCanView } = channel;
  if (recipient) return { id, type: ChannelType.DM, recipients: [userJson(recipient)], last_message_id: null };
  if (parentId) return { id, type, name, guild_id: guild?.id, parent_id: parentId };
  // Discord hides the overwrites of a channel that the bot cannot view.
  const permission_overwrites = [...(botCanView ? overwrites : [])].map(([role, allow]) => ({
    id: role.id,
    type: OverwriteType.Role,
    allow: String(allow),
    deny: '0',
  }));
  const denials = [
    [channel.botId, OverwriteType.Member, BOT_NEEDS & ~botPermissionsIn(channel)],
    [guild?.id, OverwriteType.Role, channel.takesCommands ? 0n : Permission.UseApplicationCommands],
  ];
  for (const [id, type, deny] of denials)
    if (deny) permission_overwrites.push({ id, type, allow: '0', deny: String(deny) });
  return { id, type, name, guild_id: guild?.id, position: 0, permission_overwrites };
}

export function rolesJson({ id, roles }: Guild) {
  return [
    { id, name: '@everyone', permissions: String(EVERYONE), position: 0, flags: 0 },
    ...roles.map((role) => role.json),
  ];
}

export function guildJson(guild: Guild, bot: User) {
  return {
    id: guild.id,
    name: guild.name,
    icon: null,
    owner_id: '100000000000000000',
    preferred_locale: guild.locale,
    joined_at: LONG_AGO,
    member_count: 1,
    features: [],
    emojis: [],
    stickers: [],
    threads: [],
    roles: rolesJson(guild),
    members: [{ ...memberJson(bot, guild), user: userJson(bot) }],
    channels: guild.channels.map(channelJson),
  };
}

export function fileJson({ id, name, bytes, description, url }: StoredFile) {
  const content_type = CONTENT_TYPES[extname(name)];
  return { id, filename: name, size: bytes.length, description, url, proxy_url: url, content_type };
}

export function messageJson(message: Message, bot: User) {
  return {
    id: message.id,
    type: 0,
    channel_id: message.channel.id,
    author: userJson(bot),
    content: message.content,
    embeds: message.embeds,
    components: message.components,
    attachments: message.files.map(fileJson),
    flags: message.flags,
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: null,
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    pinned: false,
    tts: false,
  };
}
