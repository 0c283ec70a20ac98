import { type BattleAction, ensureDoable, heroActs } from './actions.js';
import { type Battle, type Clash, type Fighter, fighterOf, isStanding } from './fighter.js';
import { monstersAct } from './monsters.js';
import { isOver, openBattle } from './turns.js';

/** What is left of an action once the traits of a fight's start may have broken the guard or felled the target. */
function stillMeant(battle: Battle, hero: Fighter, action: BattleAction): BattleAction {
  if (action.kind === 'attack' && !hero.armed) return { kind: 'guard' };
  if (action.kind === 'guard' || action.target === undefined) return action;
  return isStanding(fighterOf(battle, action.target)) ? action : { ...action, target: undefined };
}

/**
 * A round of one hero against any number of monsters: the hero acts, then the hero's servants, then the monsters.
 * A stunned hero's round passes without asking.
 */
export function playRound(clash: Clash, hero: Fighter, action: BattleAction): void {
  const { world, battle } = clash;
  ensureDoable(world, battle, hero, action);
  if (battle.round === 1) openBattle(clash);
  do {
    clash.log.push({ type: 'round', round: battle.round });
    heroActs(clash, hero, stillMeant(battle, hero, action));
    monstersAct(clash, 0);
    monstersAct(clash, 1);
    battle.round += 1;
  } while (!isOver(battle) && hero.statuses.stun);
}
