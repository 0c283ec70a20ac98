import { isDeepStrictEqual } from 'node:util';
import type { Text, World } from '../engine/world.js';

/** An entry of one of a world's sections, or a setting of the world itself, which has no section. */
export interface Part {
  readonly section?: string;
  readonly id: string;
  readonly name: Text | string;
}

/** How the rules of two versions of a world differ. Words and looks are left out. */
export interface Comparison {
  readonly added: Part[];
  readonly dropped: Part[];
  /** Their lists have only gained or lost entries, as a place does a monster. */
  readonly restocked: Part[];
  readonly overridden: Part[];
}

const LOOKS = new Set(['additions', 'colour', 'emoji', 'icon', 'languages', 'replies', 'words']);

type Entries = ReadonlyMap<string, unknown>;

/** A value without its words and looks. A text is an object whose keys are all languages. */
function rulesIn(value: unknown, languages: ReadonlySet<string>): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value) || value instanceof Set) return [...value].map((each) => rulesIn(each, languages));
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  if (entries.every(([key, part]) => languages.has(key) && typeof part === 'string')) return undefined;
  const rules = entries.map(([key, part]) => [key, LOOKS.has(key) ? undefined : rulesIn(part, languages)] as const);
  return Object.fromEntries(rules.filter(([, part]) => part !== undefined));
}

/** Whether all that one value says, another says too. */
function isWithin(less: unknown, more: unknown): boolean {
  if (typeof less !== 'object' || less === null) return less === undefined || less === more;
  if (!Array.isArray(less)) return Object.entries(less).every(([key, part]) => isWithin(part, Object(more)[key]));
  if (!Array.isArray(more)) return false;
  let found = 0;
  for (const each of more) if (found < less.length && isWithin(less[found], each)) found++;
  return found === less.length;
}

export function compareWorlds(before: World, after: World): Comparison {
  const comparison: Comparison = { added: [], dropped: [], restocked: [], overridden: [] };
  const languages = new Set([...before.languages, ...after.languages]);
  const compare = (old: Entries, fresh: Entries, section?: string): void => {
    for (const id of new Set([...old.keys(), ...fresh.keys()])) {
      const [was, is] = [old.get(id), fresh.get(id)];
      if ((!section && LOOKS.has(id)) || isDeepStrictEqual(was, is)) continue;
      if (!section && was instanceof Map && is instanceof Map) compare(was, is, id);
      else {
        const [a, b] = [rulesIn(was, languages), rulesIn(is, languages)];
        if (isDeepStrictEqual(a, b) && old.has(id) === fresh.has(id)) continue;
        const changed = isWithin(a, b) || isWithin(b, a) ? 'restocked' : 'overridden';
        const kind = was === undefined ? 'added' : is === undefined ? 'dropped' : changed;
        comparison[kind].push({ section, id, name: Object(is ?? was).name ?? id });
      }
    }
  };
  compare(new Map(Object.entries(before)), new Map(Object.entries(after)));
  return comparison;
}

export function isOnlyWords(comparison: Comparison): boolean {
  return Object.values(comparison).every((parts) => parts.length === 0);
}
