import type { World } from '../world.js';
import type { BattleAction } from './actions.js';
import { allowedActions } from './choices.js';
import { type Battle, type Fighter, fighterOf } from './fighter.js';
import { outlook } from './outlook.js';
import { fork, playRound, resultOf } from './round.js';
import { isOver, MOST_ROUNDS } from './turns.js';

type Judge = (battle: Battle, hero: Fighter) => number;

export interface Foresight {
  /** The rounds that are played out before a position is judged. Each one more takes about three times as long. */
  readonly depth?: number;
  /** What an unused spell is worth after the fight, as a share of full health. A heal counts double. */
  readonly thrift?: number;
  /** How well a position stands, where the aim is not simply to win. */
  readonly judge?: Judge;
}

/** How many of a round's most promising actions are followed further. */
const BREADTH = 3;

interface Line {
  readonly action: BattleAction;
  readonly battle: Battle;
  score: number;
}

function bestLine(world: World, battle: Battle, key: number, depth: number, judge: Judge): Line {
  const lines = allowedActions(world, battle, fighterOf(battle, key)).map((action): Line => {
    const next = fork(battle);
    const hero = fighterOf(next, key);
    playRound({ world, battle: next, log: [] }, hero, action);
    return { action, battle: next, score: judge(next, hero) };
  });
  // The same blow at each of three alike monsters is one idea, not three.
  const promising = lines
    .sort((a, b) => b.score - a.score)
    .filter(({ score }, index) => score !== lines[index - 1]?.score)
    .slice(0, BREADTH);
  for (const line of promising) {
    if (depth > 1 && resultOf(line.battle) === undefined)
      line.score = bestLine(world, line.battle, key, depth - 1, judge).score;
  }
  return promising.reduce((best, line) => (line.score > best.score ? line : best));
}

/** What a player would do who tries each action in their head. A fight has no dice, so they see truly. */
export function bestAction(
  world: World,
  battle: Battle,
  hero: Fighter,
  { depth = 2, thrift = 0, judge = (next, who) => outlook(world, next, who, thrift) }: Foresight = {},
): BattleAction {
  return bestLine(world, battle, hero.key, depth, judge).action;
}

/** Fights a battle to its end or the round limit, and returns the actions chosen. */
export function fightAhead(world: World, battle: Battle, hero: Fighter, foresight?: Foresight): BattleAction[] {
  const actions: BattleAction[] = [];
  while (!isOver(battle) && battle.round <= MOST_ROUNDS) {
    const action = bestAction(world, battle, hero, foresight);
    actions.push(action);
    playRound({ world, battle, log: [] }, hero, action);
  }
  return actions;
}
