import type { Text } from '../world.js';

/** A flat number plus a share of some base. Which base depends on the use: offence for harm, health for help. */
export interface Amount {
  readonly flat: number;
  readonly percent: number;
}

export function amountOf(amount: Amount, base: number): number {
  return amount.flat + percentOf(amount.percent, base);
}

export function percentOf(percent: number, base: number): number {
  return Math.round((base * percent) / 100);
}

/** The one set of effects behind every spell, skill, potion and monster move. */
export type Effect =
  | { readonly kind: 'breakGuard' | 'stun' | 'cleanse' }
  | { readonly kind: 'harm' | 'heal' | 'shield'; readonly amount: Amount }
  | { readonly kind: 'wound'; readonly amount: Amount; readonly rounds: number }
  | { readonly kind: 'drain' | 'revive'; readonly percent: number }
  | { readonly kind: 'weaken' | 'rage'; readonly percent: number; readonly rounds: number }
  | Summon;

export interface Summon {
  readonly kind: 'summon';
  readonly monster: string;
  /** How many of this monster the summoner can keep at once. */
  readonly most: number;
  readonly rounds?: number;
  /** Stats as percentages of the summoner's, so that a servant grows with its master. */
  readonly share?: { readonly health: number; readonly offence: number; readonly defence: number };
}

/** Any way to attack other than a plain blow. */
export interface AttackMethod {
  readonly id: string;
  readonly name: Text;
  /** Blows struck. With none, the method is only its effects. */
  readonly strikes: number;
  readonly damage: Amount;
  readonly effects: readonly Effect[];
}

export interface Spell extends AttackMethod {
  readonly description: Text;
  readonly level: number;
  readonly uses: number;
}

/**
 * What defeats an announced move: raising the guard, striking its user with a spell, or not striking at all.
 */
export type Answer = 'guard' | 'spell' | 'hold' | 'none';

/** A monster's special move, announced a round ahead. */
export interface Move extends AttackMethod {
  readonly tell: Text;
  readonly answer: Answer;
  /** Hits every enemy instead of one. */
  readonly sweep: boolean;
}

export type Occasion = 'start' | 'attack' | 'cast' | 'parry' | 'heal' | 'wounded';

export interface Trigger {
  readonly kind: 'trigger';
  readonly on: Occasion;
  readonly every: number;
  readonly strike: boolean;
  readonly effects: readonly Effect[];
}

export type Trait =
  | { readonly kind: 'bane'; readonly against: string; readonly percent: number }
  | { readonly kind: 'resist' | 'fury'; readonly percent: number }
  /** More uses per fight of one spell, or of `heal`. */
  | { readonly kind: 'uses'; readonly of: string; readonly more: number }
  | Trigger;

export interface Skill {
  readonly id: string;
  readonly name: Text;
  readonly description: Text;
  readonly race: string;
  readonly level: number;
  readonly requires?: string;
  readonly traits: readonly Trait[];
  readonly spells: readonly string[];
}
