import type { GameState } from '../../engine/game-state.js';
import { wears } from '../../engine/places/conditions.js';
import { monstersAt } from '../../engine/places/surroundings.js';
import type { Monster, World } from '../../engine/world.js';
import { type Concerns, concernsOf, optionsAt } from './options.js';
import type { Run, SimulatedMove } from './run.js';

const MOST_STATES = 20_000;

/** All that a state shows of the world. Anything not seen before makes it worth reaching. */
function sightsOf({ progress, player, location }: GameState): string[] {
  return [
    `place:${location}`,
    `ending:${progress.ending}`,
    ...progress.flags.map((flag) => `flag:${flag}`),
    ...progress.taken.map((key) => `taken:${key}`),
    ...progress.opened.map((id) => `open:${id}`),
    ...Object.keys(player.inventory).map((item) => `item:${item}`),
    ...[...Object.keys(player.quests), ...player.completedQuests].map((id) => `begun:${id}`),
    ...player.rewardedQuests.map((id) => `done:${id}`),
  ];
}

export function unbeatenHere(world: World, state: GameState): Monster | undefined {
  return monstersAt(world, state).find(({ id, boss }) => {
    const isQuarry = [...world.quests.values()].some(({ goal }) => goal.kind === 'kill' && goal.monster === id);
    return !state.progress.kills[id] && !(boss && isQuarry);
  });
}

/** Solves puzzles without knowing them, by looking for the shortest way to anything new. */
export class Curiosity {
  private readonly seen = new Set<string>();
  private readonly history: GameState[] = [];
  private readonly concerns: Concerns;

  constructor(private readonly run: Run) {
    this.concerns = concernsOf(run.world);
  }

  notice(): void {
    const { state } = this.run;
    this.history.push(state);
    for (const sight of sightsOf(state)) this.seen.add(sight);
    for (const id of state.progress.visited) this.seen.add(`place:${id}`);
  }

  hasSeen(kind: 'place' | 'done' | 'ending', id: string): boolean {
    return this.seen.has(`${kind}:${id}`);
  }

  /** The moves that lead to a new place, flag, item or ending, or to a monster not yet beaten. */
  findNovelty(): SimulatedMove[] | undefined {
    return this.search(
      this.run.state,
      new Set(),
      (next) => this.isNew(next) || (!next.progress.ending && unbeatenHere(this.run.world, next) !== undefined),
    );
  }

  /** Takes the game back to the last moment from which something new can be had, and returns the moves to that. */
  branch(): SimulatedMove[] | undefined {
    const explored = new Set<string>();
    for (let state = this.history.pop(); state; state = this.history.pop()) {
      const path = this.search(state, explored, (next) => this.isNew(next));
      if (!path) continue;
      this.history.push(state);
      this.run.state = state;
      return path;
    }
    return undefined;
  }

  /** Whether no run of moves without a fight can win the story from a state. A search that gives up proves nothing. */
  isHopeless(state: GameState): boolean {
    const isWon = ({ progress }: GameState): boolean => this.run.world.endings.get(progress.ending ?? '')?.won === true;
    const explored = new Set<string>();
    return !isWon(state) && !this.search(state, explored, isWon) && explored.size <= MOST_STATES;
  }

  private isNew(state: GameState): boolean {
    return sightsOf(state).some((sight) => !this.seen.has(sight));
  }

  /** The same for two states that no condition can tell apart. That a topic was raised opens nothing. */
  private keyOf(state: GameState, sights: readonly string[]): string {
    const { counters, dropped } = state.progress;
    const { bounds, worn } = this.concerns;
    return [
      ...sights.filter((sight) => !/^flag:.*\/[^/]+$/.test(sight)),
      ...[...bounds].map(([id, most]) => `${id}=${Math.max(-most, Math.min(most, counters[id] ?? 0))}`),
      ...[...worn].filter((id) => wears(state, id)),
      ...Object.entries(dropped).flatMap(([pile, items]) => Object.keys(items).map((item) => `${pile}/${item}`)),
    ]
      .sort()
      .join();
  }

  private search(
    from: GameState,
    explored: Set<string>,
    isSought: (state: GameState) => boolean,
  ): SimulatedMove[] | undefined {
    const { world } = this.run;
    const frontier = [{ state: from, path: [] as SimulatedMove[] }];
    explored.add(this.keyOf(from, sightsOf(from)));
    for (const { state, path } of frontier) {
      if (explored.size > MOST_STATES) break;
      for (const move of optionsAt(world, state, this.concerns)) {
        const next = this.run.imagine(state, move);
        if (!next) continue;
        if (isSought(next)) return [...path, move];
        const key = this.keyOf(next, sightsOf(next));
        if (!explored.has(key)) frontier.push({ state: next, path: [...path, move] });
        explored.add(key);
      }
    }
    return undefined;
  }
}
