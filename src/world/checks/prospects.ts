import type { Monster, World } from '../../engine/world.js';
import { Attainable } from './attainable.js';
import { idIn, type Rule } from './reach.js';

/** Each doubtful way costs a pass over the world, and a file can have thousands. The search ends when this is spent. */
export const MOST_STEPS = 1_000_000;

export const isPlace = (key: string): boolean => key.startsWith('place:');

/** What a hero still has on leaving a place, unlike the people and things that stand in it. */
export const isLasting = (key: string): boolean => /^(item|flag|killed|visited|begun|done|counter):/.test(key);

function isDangerous({ offence, pattern, phases, traits }: Monster): boolean {
  return offence + pattern.length + phases.length + traits.length > 0;
}

/** All that a hero with this past can still get from a place, by quick travel and by defeat as well. */
export function prospects(world: World, rules: readonly Rule[], past: readonly string[], place: string): Attainable {
  const places = past.filter(isPlace);
  const visited = places.map((key) => `visited:${idIn(key)}`);
  const towns = places.filter((key) => world.places.get(idIn(key))?.town);
  const known = new Attainable(rules, [place, ...towns, ...visited, ...past.filter(isLasting)]);
  const canLose = [...world.monsters.values()].some((it) => isDangerous(it) && known.has(`monster:${it.id}`));
  // Only a hero who has seen no town wakes at the start.
  if (canLose && ![...world.places.values()].some(({ id, town }) => town && known.has(`place:${id}`))) {
    known.grant([`place:${world.start.place}`]);
  }
  return known;
}

/** The winning endings that were within reach, if now none is. A world that cannot be won has no answer. */
export function winsLost(world: World, before: Attainable, after: Attainable): string[] | undefined {
  const wins = [...world.endings.values()].filter(({ won }) => won).map(({ id }) => `ending:${id}`);
  if (wins.length === 0) return undefined;
  return wins.some((key) => after.has(key)) ? [] : wins.filter((key) => before.has(key));
}

/** The places that end the story on arrival. */
export function finalPlaces(world: World): string[] {
  return [...world.endings.values()].flatMap(({ when }) => [when?.at ?? [], when?.visited ?? []].flat());
}
