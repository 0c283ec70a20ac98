import { isDeepStrictEqual } from 'node:util';
import type { World } from '../engine/world.js';

/** A world as far as it differs from its base. So a thousand servers with a monster each share one Arcanum. */
type Difference = Readonly<Record<string, unknown>>;

/** The first `shared` ids are in the base's order, and are listed only if changed. Later ones are `null` if they are not. */
interface SectionDifference {
  readonly shared: number;
  readonly entries: readonly (readonly [string, unknown])[];
}

type Section = ReadonlyMap<string, unknown>;

function sectionDifference(old: Section, section: Section): SectionDifference {
  const [before, ids] = [[...old.keys()], [...section.keys()]];
  const parting = ids.findIndex((id, index) => id !== before[index]);
  const shared = parting < 0 ? ids.length : parting;
  const entries = [...section].map(
    ([id, entry]) => [id, isDeepStrictEqual(entry, old.get(id)) ? null : entry] as const,
  );
  return { shared, entries: entries.filter(([, entry], index) => entry !== null || index >= shared) };
}

export function differenceFrom(base: World, world: World): Difference {
  const parts = new Map<string, unknown>(Object.entries(base));
  const changed = Object.entries(world).filter(([key, part]) => !isDeepStrictEqual(part, parts.get(key)));
  return Object.fromEntries(
    changed.map(([key, part]) => {
      const old = parts.get(key);
      return [key, old instanceof Map ? sectionDifference(old, part) : part];
    }),
  );
}

export function withDifference(base: World, difference: Difference): World {
  const parts = new Map<string, unknown>(Object.entries(base));
  const changed = Object.entries(difference).map(([key, part]) => {
    const old = parts.get(key);
    if (!(old instanceof Map)) return [key, part];
    const { shared, entries } = part as SectionDifference;
    const own = entries.map(([id, entry]) => [id, entry ?? old.get(id)] as const);
    return [key, new Map([...[...old].slice(0, shared), ...own])];
  });
  return { ...base, ...Object.fromEntries(changed) };
}
