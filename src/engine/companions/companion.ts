import type { Deed } from '../battle/fighter.js';
import type { AttackMethod, Circumstance } from '../battle/powers.js';
import type { Condition } from '../places/geography.js';
import type { Named, Pattern, Text } from '../world.js';

/** What a companion can wait for: one of a hero's deeds or, with `new`, any other than the last. */
export type Signal = Deed | 'new';
export const SIGNALS = ['plain', 'cast', 'guard', 'heal', 'use', 'new'] as const satisfies readonly Signal[];

/** What stands for no companion in a command. */
export const NOBODY = 'none';

/** A round that a companion answers: the hero does one of some things, or anything if none is named, while `if` holds. */
export interface Cue {
  readonly do: readonly Signal[];
  readonly if?: Circumstance;
}

/** A move that a companion makes right after its hero's. Whatever helps, and any price, goes to the hero. */
export interface Trick extends Cue, Omit<AttackMethod, 'id'> {
  /** What it does, in place of the wording from its data. */
  readonly description: Text;
  readonly tell: Text;
  /** The rounds for which it does nothing first. */
  readonly rest: number;
  /** It casts the hero's last spell. */
  readonly echo: boolean;
  /** It parries for the hero, and takes the plain blows that are meant for them. */
  readonly covers: boolean;
}

export interface TamingStep extends Cue {
  /** It must be about to make one of these moves, if any are named. */
  readonly at: Pattern;
  readonly say?: Text;
}

/** A monster that can be tamed. The world has a monster of the same id, which is how it fights until then. */
export interface Companion extends Named {
  readonly emoji: string;
  /** Where it lives. */
  readonly at: string;
  readonly when?: Condition;
  readonly hint: { readonly from: string; readonly say: Text };
  readonly taming: readonly TamingStep[];
  /** What loses all of its trust, unless it is the step that is due. */
  readonly spooks: readonly Signal[];
  readonly tricks: readonly Trick[];
  /** Its offence, as a percentage of its hero's. */
  readonly strength: number;
  readonly tamed?: Text;
  readonly spooked?: Text;
  /** By place. */
  readonly remarks: Readonly<Record<string, Text>>;
}
