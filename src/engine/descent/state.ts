import type { BattleAction } from '../battle/actions.js';
import type { Bout, HeroSheet } from '../battle/fighter.js';
import type { Trait } from '../battle/powers.js';
import type { HeroEntrant } from '../battle/setup.js';
import { find, UnknownId, type World } from '../world.js';
import type { Bargain, Descent, DoorKind, Rule } from './dungeon.js';

/** A bargain, with the relic, spell, skill and companion that the day dealt for it, and how its gamble will fall. */
export interface Deal {
  readonly terms: Bargain;
  readonly relic?: string;
  readonly spell?: string;
  readonly skill?: string;
  readonly companion?: string;
  readonly gamble?: { readonly isWon: boolean; readonly win: Deal; readonly lose: Deal };
}

/** What makes a group differ from the last time that it was met. */
export interface Twists {
  readonly stray?: string;
  readonly quirk?: string;
}

/** What somebody carried when they fell, and which of the world's phrases they left. */
export interface Bones extends Required<HeroSheet> {
  readonly phrase: number;
}

/** `id` is the encounter or the event behind it. */
export interface Door extends Twists {
  readonly kind: DoorKind;
  readonly id?: string;
}

/** The hero of a run, who has nothing to do with any `GameState`. */
export interface Delver extends HeroEntrant {
  readonly healthLeft: number;
  readonly traits: readonly Trait[];
  /** Spells cast and heals used since they were last restored. */
  readonly spent: Readonly<Record<string, number>>;
  readonly pouch: Readonly<Record<string, number>>;
  readonly obols: number;
}

export interface Skirmish extends Bout, Twists {
  readonly kind: 'fight';
  readonly encounter: string;
}

export interface Stall {
  readonly kind: 'spoils' | 'rest' | 'pedlar' | 'event';
  readonly id?: string;
  readonly deals: readonly Deal[];
}

type Stage =
  | { readonly kind: 'doors'; readonly doors: readonly Door[] }
  | Skirmish
  | Stall
  | { readonly kind: 'over'; readonly outcome: 'cleared' | 'fallen' | 'abandoned'; readonly fight?: Skirmish };

/** With the seed, all that a run's rooms follow from. */
export interface Setting {
  /** The floor of the Deep, if that is where it is. */
  readonly floor?: number;
  /** Its omen, or the rule of its floor. */
  readonly rule?: string;
  readonly strata?: readonly string[];
  /** How many vows it is under. */
  readonly vow?: number;
  readonly bones?: Bones;
}

/** One run. It is never changed: each choice gives a new one. It holds no seed, so it may be shown to its player. */
export interface Run extends Setting {
  readonly rooms: number;
  readonly hero: Delver;
  /** For each room cleared, the percentage of health that was left. */
  readonly trail: readonly number[];
  /** The rounds of the fights that were won. */
  readonly rounds: number;
  readonly elites: number;
  readonly hasBeatenGuardian: boolean;
  readonly stage: Stage;
  /** The last choice decided a fight, and the rest of it was spared. */
  readonly isRout?: boolean;
  /** What the last choice brought, outside a fight: each deal, with the health and the relic that it came to. */
  readonly taken: readonly { readonly deal: Deal; readonly health: number; readonly forfeit?: string }[];
}

export type Choice =
  | BattleAction
  | { readonly kind: 'door'; readonly door: Door }
  | { readonly kind: 'deal'; readonly deal: Deal }
  | { readonly kind: 'leave' };

/** Where a run takes place. Every room follows from these two and its position. */
export interface Site {
  readonly world: World;
  readonly seed: number;
}

export function descentOf({ descent }: World): Descent {
  if (!descent) throw new UnknownId('descent');
  return descent;
}

export function ruleOf(world: World, { floor, rule }: Setting): Rule | undefined {
  return rule === undefined ? undefined : find(floor === undefined ? world.omens : world.floors, rule);
}
