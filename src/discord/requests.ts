import {
  type APIInteraction,
  ApplicationCommandOptionType,
  type Attachment,
  type AutocompleteInteraction,
  ChannelType,
  type ChatInputCommandInteraction,
  type CommandInteractionOption,
  ComponentType,
  Constants,
  type Guild,
  type Interaction,
  type MessageComponentInteraction,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
  type User,
  type UserContextMenuCommandInteraction,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
// The `fetch` built into Node 26 does not see the proxy that is set on undici 6.
import { fetch } from 'undici';
import { refuse } from '../engine/refusal.js';
import type { Argument, Channel, Person, Request, Upload } from '../game/request.js';
import { translator } from '../i18n/catalogue.js';
import { decodeClick } from './custom-id.js';
import { MEMBER_MENU, menuEntryName } from './member-menu.js';
import { worksInDm } from './placement.js';
import { powerOfRole } from './role-powers.js';
import { obstacleToRole } from './roles.js';

const DOWNLOAD_MS = 15_000;

/** The channel of each thread that was lately played in. */
const parents = new LRUCache<string, string>({ max: 4096 });

/** discord.js knows a thread's parent only from its cache, which lacks private threads and those of some servers. */
export function noteThread({ channel }: APIInteraction): void {
  const isThread = channel && Constants.ThreadChannelTypes.some((type) => type === channel.type);
  if (isThread && 'parent_id' in channel && channel.parent_id) parents.set(channel.id, channel.parent_id);
}

/** What the bot needs in a channel to post the news there. */
export const TO_POST =
  PermissionFlagsBits.ViewChannel | PermissionFlagsBits.SendMessages | PermissionFlagsBits.EmbedLinks;

/** Forums and media channels take no posts, and a thread can be locked or closed to the bot whatever its rights. */
const WITH_POSTS = [
  ChannelType.GuildText,
  ChannelType.GuildAnnouncement,
  ChannelType.GuildVoice,
  ChannelType.GuildStageVoice,
];

/** By interaction, the channels among its options in which the bot cannot post. */
const unpostable = new LRUCache<string, string[]>({ max: 256 });

/** Discord says what the bot may do in each channel that is picked, and discord.js drops it. */
export function notePickedChannels({ id, data }: APIInteraction): void {
  if (!data || !('resolved' in data) || !data.resolved || !('channels' in data.resolved)) return;
  const closed = Object.values(data.resolved.channels ?? {}).filter(
    (channel) =>
      !WITH_POSTS.includes(channel.type) || (BigInt(Object(channel).app_permissions ?? TO_POST) & TO_POST) !== TO_POST,
  );
  unpostable.set(
    id,
    closed.map((channel) => channel.id),
  );
}

function channelsOf({ channels, members }: Guild, first: string | null): Channel[] {
  const texts = [...channels.cache.values()].filter(
    (channel) => channel.type === ChannelType.GuildText || channel.type === ChannelType.GuildAnnouncement,
  );
  return texts
    .sort((a, b) => Number(b.id === first) - Number(a.id === first) || a.rawPosition - b.rawPosition)
    .map((channel) => ({
      id: channel.id,
      name: channel.name,
      canPost: members.me?.permissionsIn(channel).has(TO_POST) ?? false,
    }));
}

function displayName(user: User, member: unknown): string {
  const nickname =
    member instanceof Object && ('nickname' in member ? member.nickname : 'nick' in member && member.nick);
  return typeof nickname === 'string' && nickname ? nickname : user.displayName;
}

async function download(url: string, most: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_MS) });
    if (!response.ok || !response.body) throw new Error(`Status ${response.status}`);
    for await (const chunk of response.body) {
      size += chunk.length;
      if (size > most) break;
      chunks.push(chunk);
    }
  } catch {
    refuse('download-failed');
  }
  return size > most ? refuse('fault-too-large', { megabytes: most / 1024 / 1024 }) : Buffer.concat(chunks);
}

function uploadOf({ name, size, url }: Attachment): Upload {
  return { name, size, read: (most) => download(url, most) };
}

function personOf(user: User, member: unknown): Person {
  return { id: user.id, name: displayName(user, member), bot: user.bot };
}

function argumentOf(interaction: Interaction, option: CommandInteractionOption): Argument | undefined {
  const { user, member, attachment, role, value } = option;
  if (role) return { id: role.id, name: role.name, obstacle: obstacleToRole(interaction, role.id) };
  if (user) return personOf(user, member);
  return attachment ? uploadOf(attachment) : value;
}

function requestOf(
  interaction: Interaction | MessageComponentInteraction,
  serverId: string,
  what: Pick<Request, 'command' | 'args' | 'click'>,
): Request {
  const { id, user, member, locale, channelId, guild } = interaction;
  const parent = channelId && parents.get(channelId);
  return {
    id,
    server: { id: serverId, name: guild?.name, botId: guild?.client.user.id },
    channels: interaction.guildId && channelId ? [channelId, ...(parent ? [parent] : [])] : undefined,
    // A DM does not know the server's nickname, so the stored one is left as it is.
    user: { id: user.id, name: interaction.guildId ? displayName(user, member) : undefined, handle: user.username },
    unpostable: unpostable.get(id),
    listChannels: guild ? () => channelsOf(guild, channelId) : undefined,
    powerOfRole: guild ? (role) => powerOfRole(guild, role) : undefined,
    locale,
    admin: interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
    ...what,
    command: interaction.guildId || worksInDm(what.command) ? what.command : '',
  };
}

export function fromCommand(interaction: ChatInputCommandInteraction | AutocompleteInteraction): Request {
  let command = interaction.commandName;
  let options = interaction.options.data;
  for (let [first] = options; first && first.type <= ApplicationCommandOptionType.SubcommandGroup; [first] = options) {
    command += ` ${first.name}`;
    options = first.options ?? [];
  }
  const args = Object.fromEntries(options.map((option) => [option.name, argumentOf(interaction, option)]));
  return requestOf(interaction, interaction.guildId ?? '', { command, args });
}

export function fromMemberMenu(interaction: UserContextMenuCommandInteraction): Request {
  const { commandName, targetUser, targetMember } = interaction;
  const command = MEMBER_MENU.find((name) => menuEntryName(translator(), name) === commandName) ?? '';
  return requestOf(interaction, interaction.guildId ?? '', {
    command,
    args: { player: personOf(targetUser, targetMember) },
  });
}

export function fromClick(interaction: MessageComponentInteraction | ModalSubmitInteraction): Request {
  const choice = interaction.isStringSelectMenu() ? `|${interaction.values[0]}` : '';
  const { command, args, ...click } = decodeClick(interaction.customId + choice);
  // In a DM, what matters of an outdated button is that there is still a way to stop them.
  if (click.isOutdated && !interaction.guildId)
    return requestOf(interaction, click.stamp, { command: 'mail stop', args, click });
  if (interaction.isModalSubmit()) {
    for (const [name, field] of interaction.fields.fields)
      if (field.type === ComponentType.TextInput && field.value !== '') args[name] = field.value;
  }
  return requestOf(interaction, interaction.guildId ?? click.stamp, { command, args, click });
}
