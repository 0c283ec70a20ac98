import type { World } from '../world.js';
import { HEAL } from './actions.js';
import {
  type Battle,
  enemiesOf,
  type Fighter,
  isLeader,
  isStanding,
  monsterOf,
  type StatusKind,
  servantsOf,
} from './fighter.js';

/*
 * A guess at how well a battle stands for a hero, in shares of the hero's full health: what they have, less what
 * finishing the fight will cost. It knows statuses and servants, but no trait or companion: those show when a round is played.
 */

/** What a round is worth even against a harmless enemy, so that nobody dawdles. */
const TEMPO = 0.025;
/** The worth of a charge and of an unused spell, in plain blows. */
const CHARGE_BLOWS = 0.22;
const SPELL_BLOWS = 0.2;
/** The rounds for which a servant without a term is counted on. */
const SERVICE = 4;
const LOST = -10;

export function pending({ statuses }: Fighter, kind: StatusKind): number {
  const status = statuses[kind];
  return status ? status.amount * (status.rounds ?? 1) : 0;
}

/** The damage that it would take to fell a fighter for good, once its wound has run its course. */
export function staying(fighter: Fighter): number {
  const revived = (fighter.health * pending(fighter, 'revive')) / 100;
  return Math.max(1, fighter.healthLeft + 0.8 * pending(fighter, 'shield') + revived - 0.9 * pending(fighter, 'wound'));
}

export function blowOf(attacker: Fighter, target: Fighter): number {
  return Math.max(attacker.offence - target.defence, attacker.offence / 10, 1);
}

/** The turns that a fighter's statuses will gain it or, below zero, lose it. */
export function turnsGained(fighter: Fighter, target: Fighter): number {
  const lost = Number(!fighter.armed) + Number('stun' in fighter.statuses);
  return (0.7 * (pending(fighter, 'rage') - pending(fighter, 'weaken') + pending(target, 'expose'))) / 100 - lost;
}

/** `thrift` is what each unused spell or heal is still worth after the fight, and `threatOf` what a foe does in a round. */
export function outlook(world: World, battle: Battle, hero: Fighter, thrift: number, threatOf = blowOf): number {
  if (!isStanding(hero)) return LOST + battle.round / 100;
  let spent = 0;
  for (const id of hero.hero?.spellbook ?? []) spent += hero.counts[id] ?? 0;
  const heals = hero.counts[HEAL] ?? 0;
  const kept = -thrift * (spent + 2 * heals) - TEMPO * battle.round;
  const foes = enemiesOf(battle, hero).map((foe) => ({
    foe,
    work: staying(foe) / blowOf(hero, foe),
    threat: threatOf(foe, hero) / hero.health,
  }));
  const leaders = foes.filter(({ foe }) => isLeader(foe)).sort((a, b) => b.threat / b.work - a.threat / a.work);
  const first = leaders[0]?.foe;
  if (!first) return kept + 0.1 + hero.healthLeft / hero.health;

  let work = 0;
  let cost = 0;
  let pressure = TEMPO;
  for (const leader of leaders) {
    work += leader.work;
    cost += leader.threat * work + TEMPO * leader.work;
    pressure += leader.threat;
  }
  for (const { foe, threat, work: own } of foes) {
    cost += threat * turnsGained(foe, hero);
    if (!isLeader(foe)) cost += Math.min(threat * work, own * (pressure + threat));
  }
  let help = turnsGained(hero, first) + CHARGE_BLOWS * pending(hero, 'charge');
  let health = staying(hero) / hero.health;
  for (const servant of servantsOf(battle, hero)) {
    help += (0.8 * Math.min(servant.term ?? SERVICE, work) * blowOf(servant, first)) / blowOf(hero, first);
    if (servant.foe && monsterOf(world, servant.foe).protects) health += (0.5 * servant.healthLeft) / hero.health;
  }
  // The last of one's health is worth more than the first.
  const danger = Math.max(0, Math.min(0.6, 2 * pressure) - health);
  return (
    kept + health - 2 * danger - cost + pressure * (Math.min(help, 0.8 * work) - SPELL_BLOWS * spent) - 0.05 * heals
  );
}
