import { copy } from '../game-state.js';
import type { World } from '../world.js';
import { type BattleAction, castableSpells, HEAL, usesLeft } from './actions.js';
import { isHostile } from './assault.js';
import { type Battle, enemiesOf, type Fighter, fighterOf, isStanding, protectorOf } from './fighter.js';
import { outlook } from './outlook.js';
import { playRound } from './round.js';
import { isOver, MOST_ROUNDS } from './turns.js';

export interface Foresight {
  /** The rounds that are played out before a position is judged. Each one more takes about three times as long. */
  readonly depth?: number;
  /** What an unused spell is worth after the fight, as a share of full health. A heal counts double. */
  readonly thrift?: number;
}

/** How many of a round's most promising actions are followed further. */
const BREADTH = 3;

/** A copy of a battle to try a round on. It shares whatever no round changes. */
export function fork(battle: Battle): Battle {
  const fighters = battle.fighters
    .filter((fighter) => isStanding(fighter) || !fighter.summoned)
    .map((fighter) => {
      const twin = { ...fighter, statuses: copy(fighter.statuses), counts: { ...fighter.counts } };
      if (fighter.announced) twin.announced = copy(fighter.announced);
      if (fighter.summoned) twin.summoned = { ...fighter.summoned };
      return twin;
    });
  return { ...battle, fighters };
}

/** All that a lone hero can do this round, items aside. */
export function possibleActions(world: World, battle: Battle, hero: Fighter): BattleAction[] {
  const actions: BattleAction[] = [];
  if (hero.armed) {
    const enemies = enemiesOf(battle, hero);
    const targets = enemies.map(({ key }) => key);
    for (const enemy of enemies)
      if (!protectorOf({ world, battle }, enemy)) actions.push({ kind: 'attack', target: enemy.key });
    for (const spell of castableSpells(world, battle, hero)) {
      const aims = isHostile(spell) && !spell.sweep ? targets : targets.slice(0, 1);
      for (const target of aims) actions.push({ kind: 'attack', target, spell: spell.id });
    }
  }
  if (hero.healthLeft < hero.health && usesLeft(world, hero, HEAL) > 0) actions.push({ kind: 'heal' });
  return [...actions, { kind: 'guard' }];
}

interface Line {
  readonly action: BattleAction;
  readonly battle: Battle;
  score: number;
}

function bestLine(world: World, battle: Battle, key: number, depth: number, thrift: number): Line {
  const lines = possibleActions(world, battle, fighterOf(battle, key)).map((action): Line => {
    const next = fork(battle);
    const hero = fighterOf(next, key);
    playRound({ world, battle: next, log: [] }, hero, action);
    return { action, battle: next, score: outlook(world, next, hero, thrift) };
  });
  // The same blow at each of three alike monsters is one idea, not three.
  const promising = lines
    .sort((a, b) => b.score - a.score)
    .filter(({ score }, index) => score !== lines[index - 1]?.score)
    .slice(0, BREADTH);
  for (const line of promising) {
    if (depth > 1 && !isOver(line.battle)) line.score = bestLine(world, line.battle, key, depth - 1, thrift).score;
  }
  return promising.reduce((best, line) => (line.score > best.score ? line : best));
}

/** What a player would do who tries each action in their head. A fight has no dice, so they see truly. */
export function bestAction(
  world: World,
  battle: Battle,
  hero: Fighter,
  { depth = 2, thrift = 0 }: Foresight = {},
): BattleAction {
  return bestLine(world, battle, hero.key, depth, thrift).action;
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
