import { withPotion } from '../../engine/descent/deals.js';
import { beginFloor, isCleared, MOST_POTIONS } from '../../engine/descent/run.js';
import type { Run } from '../../engine/descent/state.js';
import { onPath } from '../../engine/fights/levelling.js';
import { pathsOf } from '../../engine/hero/growth.js';
import type { Player } from '../../engine/hero/player.js';
import { type Item, RELIC_SLOTS, type World } from '../../engine/world.js';
import { playRun } from './delvers.js';
import type { Expedition } from './descent.js';
import { planner } from './planner.js';
import { simulate } from './simulate.js';

const MOST_FLOORS = 30;
/** What some weeks of daily runs add to a hero. */
export const SEASONED_LEVELS = 4;
/** The floor on which a build's parts are tried. */
const TRIAL_FLOOR = 15;
/** The sets of relics that a seasoned hero can change between. */
const SETS = 4;

function bestPotion(world: World): string | undefined {
  const healing = ({ effects }: Item): number =>
    effects.reduce((sum, effect) => sum + (effect.kind === 'heal' ? effect.amount.flat : 0), 0);
  return [...world.items.values()].filter(healing).sort((a, b) => healing(b) - healing(a))[0]?.id;
}

function tryFloor(world: World, player: Player, floor: number, width: number): Run {
  const start = beginFloor(world, floor, player);
  const potion = bestPotion(world);
  const hero = potion ? withPotion(start.hero, potion, MOST_POTIONS) : start.hero;
  return playRun({ world, seed: floor }, { ...start, hero }, planner(width)).run;
}

/** The floors that a hero clears in a row with three healing potions, given two tries at each in each outfit. */
function floorsCleared(world: World, outfits: readonly Player[]): number {
  const clears = (floor: number): boolean =>
    [1, 2].some((width) => outfits.some((player) => isCleared(tryFloor(world, player, floor, width))));
  let floor = 0;
  while (floor < MOST_FLOORS && clears(floor + 1)) floor++;
  return floor;
}

/** The best first, by how far each gets on the trial floor and with what health. */
function ranked<T>(world: World, options: readonly T[], heroWith: (option: T) => Player): T[] {
  const worth = (option: T): number =>
    tryFloor(world, heroWith(option), TRIAL_FLOOR, 1).trail.reduce((sum, health) => sum + 100 + health, 0);
  const tried = options.map((option) => ({ option, worth: worth(option) }));
  return tried.sort((a, b) => b.worth - a.worth).map(({ option }) => option);
}

/** The same hero some levels later, on the path that does best in a trial, in each of a few sets of the best top-grade relics. */
function wellBuilt(world: World, fresh: Player): Player[] {
  const hero = { ...fresh, level: fresh.level + SEASONED_LEVELS };
  const [path] = ranked(world, pathsOf(world, hero), (option) => onPath(world, hero, option));
  const player = onPath(world, hero, path);
  const wearing = (relics: readonly string[]): Player => ({
    ...player,
    equipment: { ...player.equipment, ...Object.fromEntries(relics.map((id, slot) => [RELIC_SLOTS[slot], id])) },
  });
  const topGrades = [...world.relics.values()].flatMap(({ grades }) => grades.slice(-1));
  const relics = ranked(world, topGrades, (id) => wearing([id]));
  const size = RELIC_SLOTS.length;
  return Array.from({ length: SETS }, (_, set) => wearing(relics.slice(set * size, (set + 1) * size)));
}

/** The floors that each race clears, fresh from the ending and well built. */
export function simulateDeep({ world, races, seed }: Expedition): Record<'fresh' | 'built', number[]> {
  const heroes = races.map((race) => simulate(world, race, seed).state.player);
  return {
    fresh: heroes.map((player) => floorsCleared(world, [player])),
    built: heroes.map((player) => floorsCleared(world, wellBuilt(world, player))),
  };
}
