import {
  type APIGuildChannel,
  type APIRole,
  type Guild,
  type GuildChannelType,
  PermissionsBitField,
  type REST,
  Routes,
} from 'discord.js';
import { channelLink } from '../i18n/markup.js';

/** Discord has withdrawn this permission. Older roles still carry it, and no setting takes it away. */
const USE_CLYDE = 1n << 47n;

/** What acts on nobody else. Any other permission is a power, so one that Discord adds later is too. */
const HARMLESS = PermissionsBitField.resolve([
  'AddReactions',
  'AttachFiles',
  'BypassSlowmode',
  'ChangeNickname',
  'Connect',
  'CreateInstantInvite',
  'CreatePrivateThreads',
  'CreatePublicThreads',
  'EmbedLinks',
  'PrioritySpeaker',
  'ReadMessageHistory',
  'RequestToSpeak',
  'SendMessages',
  'SendMessagesInThreads',
  'SendPolls',
  'SendTTSMessages',
  'SendVoiceMessages',
  'SetVoiceChannelStatus',
  'Speak',
  'Stream',
  'UseApplicationCommands',
  'UseEmbeddedActivities',
  'UseExternalApps',
  'UseExternalEmojis',
  'UseExternalSounds',
  'UseExternalStickers',
  'UseSoundboard',
  'UseVAD',
  'ViewChannel',
  USE_CLYDE,
]);

/** These manage nothing of others', and are ordinary on a server that gives them to everyone. */
const OFTEN_COMMON = PermissionsBitField.resolve(['CreateEvents', 'CreateGuildExpressions', 'MentionEveryone']);

/** What a role is allowed in one channel or, without a channel, on the whole server. */
interface Grant {
  readonly allowed: bigint | string | undefined;
  readonly channel?: string;
}

const MOST_NAMED = 3;

export function namesOf(permissions: bigint): string {
  const names = new PermissionsBitField(permissions).toArray().slice(0, MOST_NAMED).join(', ');
  return names.replaceAll('Guild', 'Server').replace(/\B(?=[A-Z])/g, ' ') || `0x${permissions.toString(16)}`;
}

function firstPower(everyone: Grant['allowed'], grants: readonly Grant[]): string | undefined {
  const ordinary = HARMLESS | (OFTEN_COMMON & BigInt(everyone ?? 0));
  for (const { allowed, channel } of grants) {
    const powers = BigInt(allowed ?? 0) & ~ordinary;
    if (powers) return channel ? `${namesOf(powers)} (${channelLink(channel)})` : namesOf(powers);
  }
  return undefined;
}

/** Names what a role can do beyond an ordinary member, if anything, by what the gateway has told. */
export function powerOfRole({ roles, channels }: Guild, role: string): string | undefined {
  return firstPower(roles.everyone?.permissions.bitfield, [
    { allowed: roles.cache.get(role)?.permissions.bitfield },
    ...channels.cache.map((channel) => ({
      allowed: channel.isThread() ? undefined : channel.permissionOverwrites.cache.get(role)?.allow.bitfield,
      channel: channel.id,
    })),
  ]);
}

/** The same by asking Discord, since the server may be on another process's shard. */
export async function fetchPowerOfRole(rest: REST, server: string, role: string): Promise<string | undefined> {
  const roles = (await rest.get(Routes.guildRoles(server))) as APIRole[];
  const channels = (await rest.get(Routes.guildChannels(server))) as APIGuildChannel<GuildChannelType>[];
  const permissionsOf = (wanted: string): string | undefined => roles.find(({ id }) => id === wanted)?.permissions;
  return firstPower(permissionsOf(server), [
    { allowed: permissionsOf(role) },
    ...channels.map((channel) => ({
      allowed: channel.permission_overwrites?.find(({ id }) => id === role)?.allow,
      channel: channel.id,
    })),
  ]);
}
