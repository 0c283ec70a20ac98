import {
  ApplicationCommandType,
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
  PermissionFlagsBits,
} from 'discord.js';
import { ImpossibleInput } from './errors.js';
import type { Choice, Origin } from './interaction.js';
import { encodeValue, guessType, type OptionValue, type Resolved, whyNotAccepted } from './option-values.js';
import type { Platform } from './platform.js';
import { snowflake } from './snowflake.js';
import type { User } from './user.js';
import { permissionsOf } from './wire.js';

export interface RegisteredOption {
  type: number;
  name: string;
  description?: string;
  required?: boolean;
  autocomplete?: boolean;
  options?: RegisteredOption[];
  choices?: Choice[];
  min_value?: number;
  max_value?: number;
  min_length?: number;
  max_length?: number;
  channel_types?: number[];
}

export interface RegisteredCommand extends RegisteredOption {
  id: string;
  contexts?: number[] | null;
  dm_permission?: boolean;
  default_member_permissions?: string | null;
}

export type OptionValues = Record<string, OptionValue | undefined>;

export interface Typing {
  /** The command and its subcommands, as in `admin world upload`. */
  path: string;
  values: OptionValues;
  /** The option under the cursor, which makes this an autocomplete. */
  focused?: string;
  checked: boolean;
}

/** Turns what a person types into an interaction's data, refusing what Discord's own client would. */
export function commandData(platform: Platform, origin: Origin, { path, values, focused, checked }: Typing) {
  const refuse = (reason: string | undefined) => {
    if (checked && reason) throw new ImpossibleInput(`/${path}: ${reason}`);
  };
  const [name = '', ...subcommands] = path.split(' ');
  const command = platform.commands.find(
    (each) => each.name === name && each.type === ApplicationCommandType.ChatInput,
  );
  let leaf: RegisteredOption | undefined = command;
  for (const step of subcommands) leaf = leaf?.options?.find((option) => option.name === step && nests(option));
  const declared = leaf?.options ?? [];
  if (!leaf) refuse('no such command is registered');
  if (declared.some(nests)) refuse('it needs a subcommand');
  if (command) refuse(whyHidden(command, origin));
  const missing = declared.find((option) => option.required && values[option.name] === undefined);
  if (missing && focused === undefined) refuse(`the option "${missing.name}" is required`);

  const resolved: Resolved = {};
  let focusedType: number | undefined;
  let options: unknown[] = Object.entries(values).flatMap(([key, value]): unknown[] => {
    if (value === undefined) return [];
    const option = declared.find((each) => each.name === key);
    const type = option?.type ?? guessType(value);
    if (!option) refuse(`there is no option "${key}"`);
    if (key === focused) {
      if (!option?.autocomplete) refuse(`the option "${key}" has no autocomplete`);
      focusedType = type;
      return [{ name: key, type, value, focused: true }];
    }
    if (option) refuse(whyNotAccepted(option, value, origin));
    return [{ name: key, type, value: encodeValue(platform, origin, value, resolved) }];
  });
  for (const [depth, step] of subcommands.toReversed().entries()) {
    options = [{ name: step, type: depth === 0 ? OptionType.Subcommand : OptionType.SubcommandGroup, options }];
  }

  const data = {
    id: command?.id ?? snowflake(),
    name,
    type: ApplicationCommandType.ChatInput,
    options: options.length > 0 ? options : undefined,
    resolved: focused === undefined && Object.keys(resolved).length > 0 ? resolved : undefined,
  };
  return { data, focusedType };
}

/** The data of an entry in a member's context menu. */
export function memberMenuData(platform: Platform, origin: Origin, name: string, target: { user: User }) {
  const command = platform.commands.find((each) => each.name === name && each.type === ApplicationCommandType.User);
  if (!command) throw new ImpossibleInput(`A member's menu has no "${name}"`);
  const resolved: Resolved = {};
  return {
    id: command.id,
    name,
    type: command.type,
    target_id: encodeValue(platform, origin, target, resolved),
    resolved,
  };
}

function nests({ type }: RegisteredOption): boolean {
  return type === OptionType.Subcommand || type === OptionType.SubcommandGroup;
}

function whyHidden(command: RegisteredCommand, { user, channel: { guild } }: Origin): string | undefined {
  const context = guild ? InteractionContextType.Guild : InteractionContextType.BotDM;
  const offered = command.contexts?.includes(context) ?? (guild !== undefined || command.dm_permission !== false);
  if (!offered) return `it is not offered in ${guild ? 'guilds' : 'DMs'}`;
  if (!guild || command.default_member_permissions == null) return undefined;
  const needed = BigInt(command.default_member_permissions) || PermissionFlagsBits.Administrator;
  return (permissionsOf(user, guild) & needed) === needed ? undefined : `${user.name} lacks the permission to see it`;
}
