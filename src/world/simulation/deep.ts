import { withPotion } from '../../engine/descent/deals.js';
import { beginFloor, isCleared, MOST_POTIONS } from '../../engine/descent/run.js';
import type { Run } from '../../engine/descent/state.js';
import { pathsOf } from '../../engine/hero/growth.js';
import type { Player } from '../../engine/hero/player.js';
import type { Item, World } from '../../engine/world.js';
import { RELIC_SLOTS } from '../../engine/world.js';
import { onPath } from './builds.js';
import { playRun } from './delvers.js';
import { planner } from './planner.js';

const MOST_FLOORS = 40;
/** What some weeks of daily runs add to a hero. */
export const SEASONED_LEVELS = 4;
/** The floor on which a build's parts are tried. */
const TRIAL_FLOOR = 14;
/** The relics that are still tried for the next slot. */
const SHORTLIST = 10;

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

/** The floors that a hero clears in a row with three healing potions, given two tries at each and no change of build. */
export function floorsCleared(world: World, player: Player): number {
  let floor = 0;
  while (floor < MOST_FLOORS && [1, 4].some((width) => isCleared(tryFloor(world, player, floor + 1, width)))) floor++;
  return floor;
}

/** The best first, by how far each gets on the trial floor and with what health. */
function ranked<T>(world: World, options: readonly T[], heroWith: (option: T) => Player): T[] {
  const worth = (option: T): number =>
    tryFloor(world, heroWith(option), TRIAL_FLOOR, 1).trail.reduce((sum, health) => sum + 100 + health, 0);
  const tried = options.map((option) => ({ option, worth: worth(option) }));
  return tried.sort((a, b) => b.worth - a.worth).map(({ option }) => option);
}

/** The same hero some levels later, with the path and then each relic of the top grade that does best in a trial. */
export function wellBuilt(world: World, fresh: Player): Player {
  const hero = { ...fresh, level: fresh.level + SEASONED_LEVELS };
  const [path] = ranked(world, pathsOf(world, hero), (option) => onPath(world, hero, option));
  let player = onPath(world, hero, path);
  let relics = [...world.relics.values()].flatMap(({ grades }) => grades.slice(-1));
  for (const slot of RELIC_SLOTS) {
    const wearing = (id: string): Player => ({ ...player, equipment: { ...player.equipment, [slot]: id } });
    const [best, ...rest] = ranked(world, relics, wearing);
    if (best) player = wearing(best);
    relics = rest.slice(0, SHORTLIST);
  }
  return player;
}
