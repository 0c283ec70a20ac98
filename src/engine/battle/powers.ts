import { percentOf } from '../numbers.js';
import type { Text } from '../world.js';

/** A flat number plus a share of some base. Which base depends on the use: offence for harm, health for help. */
export interface Amount {
  readonly flat: number;
  readonly percent: number;
}

export function amountOf(amount: Amount, base: number): number {
  return amount.flat + percentOf(amount.percent, base);
}

export const BARE_EFFECTS = ['breakGuard', 'stun', 'cleanse', 'dispel', 'recall', 'rally', 'sacrifice'] as const;

/** The one set of effects behind every spell, skill, relic, potion and monster move. */
export type Effect =
  | { readonly kind: (typeof BARE_EFFECTS)[number] }
  | { readonly kind: 'harm' | 'heal' | 'shield' | 'pay'; readonly amount: Amount }
  | { readonly kind: 'wound' | 'fester'; readonly amount: Amount; readonly rounds: number }
  | { readonly kind: 'drain' | 'revive' | 'rupture' | 'bash'; readonly percent: number }
  | { readonly kind: 'weaken' | 'rage' | 'expose'; readonly percent: number; readonly rounds: number }
  | { readonly kind: 'charge'; readonly count: number }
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
  /** Hits every enemy instead of one. */
  readonly sweep: boolean;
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

export const MOVE_REACHES = ['enemy', 'allies', 'everyone'] as const;

/** A monster's special move, announced a round ahead. */
export interface Move extends AttackMethod {
  readonly tell: Text;
  readonly answer: Answer;
  /** With `allies`, it helps its whole side. With `everyone`, it harms its own side as well. */
  readonly to: (typeof MOVE_REACHES)[number];
  /** It is a fallen hero's spell, and sets off what casting does. */
  readonly isSpell?: true;
}

export const OCCASIONS = [
  'start',
  'attack',
  'plain',
  'cast',
  'guard',
  'parry',
  'heal',
  'use',
  'round',
  'wounded',
  'struck',
  'summon',
  'loss',
  'mourn',
  'kill',
  'break',
  'announce',
  'foil',
] as const;
export type Occasion = (typeof OCCASIONS)[number];

export const CIRCUMSTANCES = [
  'low',
  'hale',
  'shielded',
  'bare',
  'bleeding',
  'raging',
  'charged',
  'served',
  'alone',
  'outnumbered',
  'after-plain',
  'after-cast',
  'after-guard',
  'foe-low',
  'foe-bleeding',
  'foe-weak',
  'foe-open',
  'foe-preparing',
  'foe-idle',
] as const;
/** What must be so for a trait to act. */
export type Circumstance = (typeof CIRCUMSTANCES)[number];

export const REACHES = ['enemy', 'all', 'self', 'allies'] as const;
export type BlowKind = 'plain' | 'spell';

/** The ways in which a fighter does damage: two kinds of blow, wounds, damage that is no blow, and servants' blows. */
export const DAMAGE_KINDS = ['plain', 'spell', 'wound', 'harm', 'servant'] as const;
export type DamageKind = (typeof DAMAGE_KINDS)[number];

export interface Trigger {
  readonly kind: 'trigger';
  readonly on: Occasion;
  /** With `cast`: only this spell. */
  readonly of?: string;
  readonly if?: Circumstance;
  readonly every: number;
  /** The most times that it acts in one fight. */
  readonly times?: number;
  /** Uses up its owner's charges, and multiplies its amounts by their number. */
  readonly spend?: boolean;
  readonly to?: (typeof REACHES)[number];
  readonly strike: boolean;
  readonly effects: readonly Effect[];
}

export type Trait =
  | { readonly kind: 'bane'; readonly against: string; readonly percent: number }
  | { readonly kind: 'fury'; readonly percent: number }
  /** Less or more damage from the blows that its owner takes. */
  | { readonly kind: 'resist' | 'frail'; readonly percent: number; readonly if?: Circumstance }
  /** More or less damage from the blows that its owner strikes, or from one kind of damage. */
  | {
      readonly kind: 'might' | 'falter';
      readonly percent: number;
      readonly if?: Circumstance;
      readonly with?: DamageKind;
    }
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
  readonly path?: string;
  readonly traits: readonly Trait[];
  readonly spells: readonly string[];
}

/** A branch of a race's skills. Learning any skill of one closes the race's others. */
export interface Path {
  readonly id: string;
  readonly name: Text;
  readonly description: Text;
  readonly emoji: string;
}
