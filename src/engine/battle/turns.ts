import { find } from '../world.js';
import { assail, assist, plainAssault } from './assault.js';
import { dismiss, riseOrFall } from './blows.js';
import { takeDamage } from './creature.js';
import { STEADY_ROUNDS } from './effects.js';
import { type Battle, type Clash, enemiesOf, type Fighter, isStanding, STATUSES, winningSide } from './fighter.js';
import { isBloodied } from './traits.js';
import { react, trigger, triggerOnce } from './triggers.js';

/** The most rounds that `auto` plays at once, and the length of a drawn duel. */
export const MOST_ROUNDS = 50;

export function isOver(battle: Battle): boolean {
  return winningSide(battle) !== undefined;
}

/** Sets off the traits of a fight's start. Doing so twice changes nothing. */
export function openBattle(clash: Clash): void {
  const start = clash.log.length;
  for (const fighter of [...clash.battle.fighters]) triggerOnce(clash, fighter, 'start');
  react(clash, start);
}

/** A boss that has weakened enough changes its ways at once, though a move already announced still comes. */
export function changePhases(clash: Clash): void {
  for (const fighter of [...clash.battle.fighters]) {
    if (typeof fighter.foe !== 'string') continue;
    for (const phase of find(clash.world.monsters, fighter.foe).phases.slice(fighter.phase)) {
      if (!isStanding(fighter) || fighter.healthLeft * 100 >= phase.below * fighter.health) break;
      clash.log.push({ type: 'phase', who: fighter.key, phase: fighter.phase });
      fighter.phase += 1;
      fighter.step = 0;
      for (const enemy of enemiesOf(clash.battle, fighter))
        assail(clash, fighter, enemy, plainAssault(0, phase.effects));
      assist(clash, fighter, phase.effects);
    }
  }
}

function wearOff(clash: Clash, fighter: Fighter): void {
  const { wound } = fighter.statuses;
  if (wound) {
    const amount = takeDamage(fighter, wound.amount);
    clash.log.push({ type: 'bled', who: fighter.key, amount, healthLeft: fighter.healthLeft });
    riseOrFall(clash, fighter);
  }
  for (const kind of STATUSES) {
    const status = fighter.statuses[kind];
    if (status?.rounds !== undefined && --status.rounds === 0) delete fighter.statuses[kind];
  }
  if (fighter.term !== undefined && --fighter.term === 0 && isStanding(fighter)) dismiss(clash, fighter);
}

/** Gives any fighter one turn: a stunned one loses it, and wounds and statuses run their course after it. */
export function takeTurn(clash: Clash, fighter: Fighter, act: () => void): void {
  if (isOver(clash.battle) || !isStanding(fighter)) return;
  clash.acting = fighter;
  delete fighter.braced;
  const start = clash.log.length;
  if (fighter.statuses.stun) {
    delete fighter.statuses.stun;
    fighter.statuses.steady = { amount: 0, rounds: STEADY_ROUNDS + 1 };
    clash.log.push({ type: 'stunned', who: fighter.key });
  } else act();
  if (!isOver(clash.battle)) trigger(clash, fighter, 'round');
  if (!isOver(clash.battle) && isStanding(fighter)) wearOff(clash, fighter);
  clash.acting = undefined;
  followUp(clash, start);
}

/** Follows up whatever the log tells from `start` on: traits answer it, and the badly hurt change their ways. */
export function followUp(clash: Clash, start: number): void {
  react(clash, start);
  if (isOver(clash.battle)) return;
  const next = clash.log.length;
  for (const fighter of clash.battle.fighters.filter(isBloodied)) triggerOnce(clash, fighter, 'wounded');
  changePhases(clash);
  react(clash, next);
}
