import type { Blow } from './creature.js';
import type { StatusKind } from './fighter.js';

/** Why a blow did more or less than the formula gives, and by how much. */
export type Adjustment = [why: 'bane' | 'fury' | 'resist' | 'parry' | 'shield', change: number];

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
  | { type: 'guard' | 'guard-broken' | 'parried' | 'stunned' | 'unshaken' | 'cleansed'; who: number }
  | { type: 'fell' | 'faded' | 'fled'; who: number }
  | { type: 'cast'; who: number; spell: string }
  | { type: 'used'; who: number; item: string }
  | { type: 'move' | 'interrupted' | 'fizzled'; who: number; move: string }
  | { type: 'phase'; who: number; phase: number }
  | { type: 'summoned'; who: number; target: number }
  | { type: 'status'; who: number; status: StatusKind; amount: number }
  | { type: 'healed' | 'harmed' | 'bled' | 'revived'; who: number; amount: number; healthLeft: number };
