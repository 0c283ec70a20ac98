import { refuse } from '../refusal.js';

export interface Attackable {
  healthLeft: number;
}

export interface Defendable {
  defence: number;
  armed: boolean;
}

export interface Healable {
  health: number;
  healthLeft: number;
}

export interface Creature extends Attackable, Defendable, Healable {
  offence: number;
  level: number;
}

/** The arithmetic of one blow, before traits. */
export interface Blow {
  offence: number;
  bonus: number;
  defence: number;
  damage: number;
}

export function engarde(creature: { armed: boolean }): void {
  creature.armed = true;
}

export function ensureArmed(creature: { armed: boolean }): void {
  if (!creature.armed) refuse('unarmed');
}

/** The one rule for a blow, in every kind of fight. `bonus` is the damage of the attack method, if one is used. */
export function attack(attacker: Pick<Creature, 'offence' | 'armed'>, target: Defendable, bonus = 0): Blow {
  ensureArmed(attacker);
  const defence = target.armed ? target.defence : 0;
  return { offence: attacker.offence, bonus, defence, damage: Math.max(0, attacker.offence + bonus - defence) };
}

/** Returns the health really lost. */
export function takeDamage(target: Attackable, damage: number): number {
  const lost = Math.min(target.healthLeft, damage);
  target.healthLeft -= lost;
  return lost;
}

/** Returns the health really gained. */
export function heal(target: Healable, amount: number): number {
  const gained = Math.min(target.health - target.healthLeft, amount);
  target.healthLeft += gained;
  return gained;
}
