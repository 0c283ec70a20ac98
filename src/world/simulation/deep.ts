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
  while (floor < MOST_FLOORS && [1, 4].some((width) => isCleared(tryFloor(world, player, floor + 1, width))))
    floor++;
  return floor;
}

function best(world: World, candidates: readonly Player[]): Player | undefined {
  const worth = (player: Player): number =>
    tryFloor(world, player, TRIAL_FLOOR, 1).trail.reduce((sum, health) => sum + 100 + health, 0);
  return candidates.map((player) => ({ player, worth: worth(player) })).sort((a, b) => b.worth - a.worth)[0]?.player;
}

/** The same hero some levels later, with the path and then each relic of the top grade that does best in a trial. */
export function wellBuilt(world: World, fresh: Player): Player {
  const hero = { ...fresh, level: fresh.level + SEASONED_LEVELS };
  let player =
    best(
      world,
      pathsOf(world, hero).map((path) => onPath(world, hero, path)),
    ) ?? hero;
  for (const slot of RELIC_SLOTS) {
    const worn = Object.values(player.equipment);
    const relics = [...world.relics.values()]
      .flatMap(({ grades }) => grades.slice(-1))
      .filter((id) => !worn.includes(id));
    player =
      best(
        world,
        relics.map((id) => ({ ...player, equipment: { ...player.equipment, [slot]: id } })),
      ) ?? player;
  }
  return player;
}
