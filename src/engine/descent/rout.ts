import type { BattleAction } from '../battle/actions.js';
import { allowedActions } from '../battle/choices.js';
import { type Battle, heroIn, isStanding } from '../battle/fighter.js';
import { fork, playRound, resultOf } from '../battle/round.js';
import { threatsTo } from '../battle/tactics.js';
import { percentOf } from '../numbers.js';
import type { World } from '../world.js';

/**
 * A fight is decided once a monster has fallen, and plain blows would finish it within so many rounds, for so many
 * percent of health at most: soon and cheaply, or at leisure and next to unhurt.
 */
const DECIDED = [
  { rounds: 5, percent: 10 },
  { rounds: 12, percent: 3 },
];

export interface Rout {
  readonly healthLeft: number;
  /** Those that it spared. They count, or a slower hero would outrank one who finished the fight. */
  readonly rounds: number;
}

/** Parries what can be parried, spares what waits to be struck, and spends nothing. */
function plainAnswer(world: World, battle: Battle): BattleAction | undefined {
  const hero = heroIn(battle);
  const threats = threatsTo(world, battle, hero);
  const allowed = allowedActions(world, battle, hero);
  const guard = allowed.find(({ kind }) => kind === 'guard');
  const isWaiting = (key?: number): boolean =>
    threats.some(({ monster, move }) => monster.key === key && move.answer === 'hold');
  const blow = allowed.find((action) => action.kind === 'attack' && !action.spell && !isWaiting(action.target));
  return threats.some(({ move }) => move.answer === 'guard') ? (guard ?? blow) : (blow ?? guard);
}

/** The end of a fight that is only mopping up. It costs no health, and a last blow that is due is left for the hero. */
export function routOf(world: World, real: Battle): Rout | undefined {
  if (real.fighters.every((fighter) => fighter.role !== 'monster' || isStanding(fighter))) return undefined;
  const battle = fork(real);
  const hero = heroIn(battle);
  const before = hero.healthLeft;
  for (let round = 1; resultOf(battle) === undefined; round++) {
    const action = plainAnswer(world, battle);
    if (!action) return undefined;
    playRound({ world, battle, log: [] }, hero, action);
    const lost = before - hero.healthLeft;
    const isCheap = DECIDED.some(({ rounds, percent }) => round <= rounds && lost <= percentOf(percent, hero.health));
    if (!isCheap || !isStanding(hero)) return undefined;
    if (resultOf(battle) === 0 && round > 1) return { healthLeft: Math.max(before, hero.healthLeft), rounds: round };
  }
  return undefined;
}
