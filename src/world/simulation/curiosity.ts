import type { GameState } from '../../engine/game-state.js';
import { holds } from '../../engine/places/conditions.js';
import { go, take } from '../../engine/places/explore.js';
import { knownTowns, monstersAt, pickupsAt, placeOf } from '../../engine/places/surroundings.js';
import { perform, possibleActions } from '../../engine/places/verbs.js';
import type { Monster, World } from '../../engine/world.js';
import type { Run, SimulatedMove } from './run.js';

const MOST_STATES = 20_000;

/** All that a state shows of the world. Anything not seen before makes it worth reaching. */
function placeEntries({ progress, player, location }: GameState): string[] {
  return [
    `place:${location}`,
    ...progress.flags.map((flag) => `flag:${flag}`),
    ...progress.taken.map((key) => `taken:${key}`),
    ...Object.keys(player.inventory).map((item) => `item:${item}`),
  ];
}

export function unbeatenHere(world: World, state: GameState): Monster | undefined {
  return monstersAt(world, state).find(({ id, boss }) => {
    const isQuarry = [...world.quests.values()].some(({ goal }) => goal.kind === 'kill' && goal.monster === id);
    return !state.progress.kills[id] && !(boss && isQuarry);
  });
}

function movesFrom(world: World, state: GameState): SimulatedMove[] {
  const place = placeOf(world, state);
  const ways = [
    ...place.exits.filter(({ when }) => holds(state, when)).map(({ to }) => to),
    ...knownTowns(world, state).map(({ id }) => id),
  ];
  return [
    ...possibleActions(world, state).map(
      ({ verb, objects }): SimulatedMove =>
        (turn) =>
          perform(turn, verb, objects),
    ),
    ...pickupsAt(state, place).map(
      ({ item }): SimulatedMove =>
        (turn) =>
          take(turn, item),
    ),
    ...ways.map(
      (to): SimulatedMove =>
        (turn) =>
          go(turn, to),
    ),
  ];
}

/** Solves puzzles without knowing them, by looking for the shortest way to anything new. */
export class Curiosity {
  private readonly seen = new Set<string>();

  constructor(private readonly run: Run) {}

  notice(): void {
    for (const sight of placeEntries(this.run.state)) this.seen.add(sight);
  }

  /** The moves that lead to a new place, flag or item, or to a monster not yet beaten. */
  findNovelty(): SimulatedMove[] | undefined {
    const { world } = this.run;
    const frontier = [{ state: this.run.state, path: [] as SimulatedMove[] }];
    const explored = new Set([placeEntries(this.run.state).sort().join()]);
    for (const { state, path } of frontier) {
      if (explored.size > MOST_STATES) break;
      for (const move of movesFrom(world, state)) {
        const next = this.run.imagine(state, move);
        if (!next) continue;
        const sights = placeEntries(next);
        if (sights.some((sight) => !this.seen.has(sight)) || unbeatenHere(world, next)) return [...path, move];
        const key = sights.sort().join();
        if (!explored.has(key)) frontier.push({ state: next, path: [...path, move] });
        explored.add(key);
      }
    }
    return undefined;
  }
}
