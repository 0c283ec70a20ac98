import { ChannelType, ApplicationCommandOptionType as OptionType } from 'discord.js';
import type { Channel } from './channel.js';
import type { RegisteredOption } from './command-input.js';
import type { Origin } from './interaction.js';
import type { Platform } from './platform.js';
import { Role } from './role.js';
import type { User } from './user.js';
import { botPermissionsIn, channelJson, fileJson, memberJson, userJson } from './wire.js';

export interface Upload {
  name: string;
  bytes: Uint8Array | string;
}

export type OptionValue = string | number | boolean | { user: User } | Channel | Upload | Role;
export type Resolved = Partial<
  Record<'users' | 'members' | 'channels' | 'roles' | 'attachments', Record<string, unknown>>
>;

export function guessType(value: OptionValue): OptionType {
  if (typeof value === 'string') return OptionType.String;
  if (typeof value === 'boolean') return OptionType.Boolean;
  if (typeof value === 'number') return Number.isSafeInteger(value) ? OptionType.Integer : OptionType.Number;
  if (value instanceof Role) return OptionType.Role;
  if ('user' in value) return OptionType.User;
  return 'bytes' in value ? OptionType.Attachment : OptionType.Channel;
}

export function whyNotAccepted(option: RegisteredOption, value: OptionValue, origin: Origin): string | undefined {
  const type = guessType(value);
  const subject = `the option "${option.name}"`;
  if (type !== option.type && !(type === OptionType.Integer && option.type === OptionType.Number)) {
    return `${subject} takes ${OptionType[option.type]}, not ${OptionType[type]}`;
  }
  if (option.choices?.length && !option.choices.some((choice) => choice.value === value)) {
    return `${subject} takes ${option.choices.map((choice) => choice.value).join(', ')}, not ${value}`;
  }
  if (typeof value === 'string') {
    const [least, most] = [Math.max(1, option.min_length ?? 1), option.max_length ?? 6000];
    if (value.length < least || value.length > most) return `${subject} takes ${least} to ${most} characters`;
  } else if (typeof value === 'number') {
    const [least, most] = [option.min_value ?? -(2 ** 53), option.max_value ?? 2 ** 53];
    if (!(value >= least && value <= most)) return `${subject} takes ${least} to ${most}, not ${value}`;
  } else if (type === OptionType.Channel) {
    const channel = value as Channel;
    if (channel.guild !== origin.channel.guild) return `${subject} takes a channel of this guild`;
    if (option.channel_types?.includes(channel.type) === false)
      return `${subject} offers no ${ChannelType[channel.type]}`;
  }
  return undefined;
}

/** People, roles, channels and files travel as ids, and their details go into `resolved`. */
export function encodeValue(platform: Platform, origin: Origin, value: OptionValue, resolved: Resolved) {
  if (typeof value !== 'object') return value;
  const add = (kind: keyof Resolved, id: string, json: unknown) => {
    resolved[kind] = { ...resolved[kind], [id]: json };
    return id;
  };
  if (value instanceof Role) return add('roles', value.id, value.json);
  if ('user' in value) {
    const { guild } = origin.channel;
    if (guild && value.user.memberships.has(guild)) add('members', value.user.id, memberJson(value.user, guild));
    return add('users', value.user.id, userJson(value.user));
  }
  if (!('bytes' in value))
    return add('channels', value.id, { ...channelJson(value), app_permissions: String(botPermissionsIn(value)) });
  const file = platform.storeFile(value.name, Buffer.from(value.bytes));
  return add('attachments', file.id, { ...fileJson(file), ephemeral: true });
}
