import type { BattleAction } from '../battle/actions.js';
import { allowedActions } from '../battle/choices.js';
import { type Battle, heroIn, isStanding } from '../battle/fighter.js';
import { fork, playRound, resultOf } from '../battle/round.js';
import { threatsTo } from '../battle/tactics.js';
import { percentOf } from '../numbers.js';
import type { World } from '../world.js';

/** A fight is decided once a monster has fallen, and plain blows would finish it for this share of health at most. */
const HARMLESS_PERCENT = 8;
const MOST_ROUNDS = 12;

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

/**
 * The hero's health after a fight that is only mopping up, or nothing while it is still a fight. The mopping costs
 * them none, and a last blow that is already due is left for them to strike.
 */
export function healthAfterRout(world: World, real: Battle): number | undefined {
  if (real.fighters.every((fighter) => fighter.role !== 'monster' || isStanding(fighter))) return undefined;
  const battle = fork(real);
  const hero = heroIn(battle);
  const before = hero.healthLeft;
  const least = Math.max(1, before - percentOf(HARMLESS_PERCENT, hero.health));
  for (let round = 1; round <= MOST_ROUNDS && resultOf(battle) === undefined; round++) {
    const action = plainAnswer(world, battle);
    if (!action) return undefined;
    playRound({ world, battle, log: [] }, hero, action);
    if (hero.healthLeft < least) return undefined;
    if (resultOf(battle) === 0 && round > 1) return Math.max(before, hero.healthLeft);
  }
  return undefined;
}
