import { isDeepStrictEqual } from 'node:util';
import type { World } from '../engine/world.js';

/**
 * A world as far as it differs from its base. Its sections have every id, to keep their order, and `null` for each entry
 * that is the base's. So a thousand servers with a monster each share one Arcanum.
 */
type Difference = Readonly<Record<string, unknown>>;

export function differenceFrom(base: World, world: World): Difference {
  const parts = new Map<string, unknown>(Object.entries(base));
  const changed = Object.entries(world).filter(([key, part]) => !isDeepStrictEqual(part, parts.get(key)));
  return Object.fromEntries(
    changed.map(([key, part]) => {
      const old = parts.get(key);
      if (!(part instanceof Map && old instanceof Map)) return [key, part];
      return [key, new Map([...part].map(([id, entry]) => [id, isDeepStrictEqual(entry, old.get(id)) ? null : entry]))];
    }),
  );
}

export function withDifference(base: World, difference: Difference): World {
  const parts = new Map<string, unknown>(Object.entries(base));
  const changed = Object.entries(difference).map(([key, part]) => {
    const old = parts.get(key);
    if (!(part instanceof Map && old instanceof Map)) return [key, part];
    return [key, new Map([...part].map(([id, entry]) => [id, entry ?? old.get(id)]))];
  });
  return { ...base, ...Object.fromEntries(changed) };
}
