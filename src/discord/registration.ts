import { isDeepStrictEqual } from 'node:util';
import { PermissionFlagsBits, type REST, Routes } from 'discord.js';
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

/** Registers the commands if Discord's differ, and tells whether they did. */
export async function registerCommands(rest: REST, applicationId: string): Promise<boolean> {
  const route = Routes.applicationCommands(applicationId);
  const wanted = slashCommands();
  const current = (await rest.get(route, {
    query: new URLSearchParams({ with_localizations: 'true' }),
  })) as Definition[];
  if (isDeepStrictEqual(summary(current), summary(wanted))) return false;
  await rest.put(route, { body: wanted });
  return true;
}

export function inviteLink(applicationId: string): string {
  const permissions = TO_POST | PermissionFlagsBits.AttachFiles;
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}
