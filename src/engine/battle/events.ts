import type { Blow } from './creature.js';
import type { StatusKind } from './fighter.js';

/** The skill or the worn thing that a trait comes from. */
export type TraitSource = { readonly skill: string } | { readonly item: string };

/** Why a blow did more or less than the formula gives, and by how much. */
export type Adjustment = [
  why: 'bane' | 'fury' | 'might' | 'falter' | 'resist' | 'frail' | 'expose' | 'parry' | 'shield',
  change: number,
  source?: TraitSource,
];

export interface BlowEvent extends Blow {
  type: 'blow';
  who: number;
  target: number;
  adjustments: Adjustment[];
  /** Both healths after the blow: the attacker's, then the target's. */
  healths: [number, number];
  /** Struck by a trait, on top of the fighter's turn. */
  extra?: true;
}

/** A line of a battle's log. Fighters are named by their keys. */
export type BattleEvent =
  | BlowEvent
  | { type: 'round'; round: number }
  | { type: 'guard' | 'guard-broken' | 'parried' | 'stunned' | 'unshaken' | 'cleansed' | 'dispelled'; who: number }
  | { type: 'fell' | 'faded' | 'fled' | 'froze'; who: number }
  | { type: 'cast' | 'recalled'; who: number; spell: string }
  /** The next event is this trait's doing. */
  | { type: 'trait'; who: number; source: TraitSource }
  | { type: 'used'; who: number; item: string }
  | { type: 'move' | 'interrupted' | 'fizzled'; who: number; move: string }
  | { type: 'phase'; who: number; phase: number }
  /** A companion does the trick at this place in its list. */
  | { type: 'trick'; who: number; trick: number }
  /** A wild companion's trust has grown, or is gone. */
  | { type: 'trust'; who: number; trust: number }
  | { type: 'summoned'; who: number; target: number }
  | { type: 'status'; who: number; status: StatusKind; amount: number }
  | { type: 'healed' | 'harmed' | 'bled' | 'paid' | 'revived'; who: number; amount: number; healthLeft: number };

/** What a blow comes to, after all that adjusts it. */
export function totalOf({ damage, adjustments }: BlowEvent): number {
  return adjustments.reduce((sum, [, change]) => sum + change, damage);
}
