import { isDeepStrictEqual } from 'node:util';
import { ApplicationCommandType, DiscordAPIError, PermissionFlagsBits, type REST, Routes } from 'discord.js';
import { refusalAt } from './client.js';
import { type Definition, slashCommands } from './definitions.js';
import { TO_POST } from './requests.js';

const COMPARED = [
  'name_localizations',
  'description',
  'description_localizations',
  'required',
  'autocomplete',
  'min_value',
  'max_value',
  'max_length',
  'channel_types',
  'contexts',
  'integration_types',
  'default_member_permissions',
];

/** What matters in a definition. Discord adds ids and defaults, and leaves out whatever is false or empty. */
function essence(definition: Definition, isTop = true): unknown[] {
  const details = COMPARED.map((key) => definition[key]).map((value) =>
    value === false ||
    value === '' ||
    value === undefined ||
    (value instanceof Object && Object.keys(value).length === 0)
      ? null
      : value,
  );
  const options = (definition.options ?? []).map((option) => essence(option, false));
  return [definition.name, isTop || definition.type, details, options];
}

function summary(definitions: readonly Definition[]): unknown[] {
  return definitions.toSorted((a, b) => (a.name < b.name ? -1 : 1)).map((definition) => essence(definition));
}

/**
 * Registers the commands if Discord's differ, and tells whether they did. It throws a `Refusal` if there is nothing to
 * play with and asking again would not help.
 */
export async function registerCommands(rest: REST, applicationId: string): Promise<boolean> {
  const route = Routes.applicationCommands(applicationId);
  const wanted = slashCommands();
  const current = (await rest.get(route, {
    query: new URLSearchParams({ with_localizations: 'true' }),
  })) as Definition[];
  // An application with an Activity has this command, and Discord refuses a list that would drop it.
  const kept = current.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const own = current.filter((definition) => !kept.includes(definition));
  if (isDeepStrictEqual(summary(own), summary(wanted))) return false;
  await rest.put(route, { body: [...wanted, ...kept] }).catch((error) => {
    const isPlayable = own.some(({ name }) => name === 'look');
    throw error instanceof DiscordAPIError && !isPlayable ? refusalAt('registration', error) : error;
  });
  return true;
}

export function inviteLink(applicationId: string): string {
  const permissions = TO_POST | PermissionFlagsBits.AttachFiles;
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}
