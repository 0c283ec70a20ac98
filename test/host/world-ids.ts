import { slotOf } from '../../src/engine/hero/player.js';
import type { World } from '../../src/engine/world.js';

/** The flags that anything in a world sets. */
function flagsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  if (value instanceof Map) return flagsIn([...value.values()]);
  return Object.entries(value).flatMap(([key, part]) => (key === 'set' && Array.isArray(part) ? part : flagsIn(part)));
}

/** Every id that a stored hero, snapshot or match may refer to, by kind. */
export function idsOf(world: World): Record<string, string[]> {
  const { races, skills, spells, moves, monsters, raids, items, people, quests, places, verbs, arena } = world;
  const kinds = { races, skills, spells, moves, monsters, raids, items, people, quests, places, verbs, ...arena };
  return {
    ...Object.fromEntries(Object.entries(kinds).map(([kind, all]) => [kind, [...all.keys()]])),
    slots: [...items.values()].flatMap((item) => (slotOf(item) ? [`${item.id}/${slotOf(item)}`] : [])),
    flags: [...new Set(flagsIn(world))],
    pickups: [...places.values()].flatMap((place) => place.items.map(({ item }) => `${place.id}/${item}`)),
  };
}

/** A line for each kind in each world: the world, the kind and the ids. */
export function idList(worlds: readonly World[]): string {
  const lines = worlds.flatMap((world) =>
    Object.entries(idsOf(world)).flatMap(([kind, ids]) => (ids.length > 0 ? [[world.id, kind, ...ids].join(' ')] : [])),
  );
  return `${lines.join('\n')}\n`;
}
