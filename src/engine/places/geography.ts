import type { Named, Text } from '../world.js';

/** A test of one hero's game. Every part that is given must hold. */
export interface Condition {
  readonly has?: readonly string[];
  readonly flag?: readonly string[];
  readonly killed?: readonly string[];
  readonly visited?: readonly string[];
  /** Quests under way or awaiting their reward. */
  readonly quest?: readonly string[];
  /** Quests whose reward was paid. */
  readonly done?: readonly string[];
  readonly at?: string;
  readonly race?: string;
  readonly level?: number;
  readonly gold?: number;
  readonly not?: Condition;
  readonly any?: readonly Condition[];
  readonly all?: readonly Condition[];
}

/** A text that changes with the hero's state: the first version whose condition holds is the one read. */
export type Prose = readonly { readonly when?: Condition; readonly text: Text }[];

/** While its condition fails, a thing with a refusal is seen but refused, and one without is hidden. */
export interface Gated {
  readonly when?: Condition;
  readonly refusal?: Text;
}

export interface Exit extends Gated {
  readonly to: string;
  readonly label: Text;
}

export interface Pickup extends Gated {
  readonly item: string;
  readonly count: number;
  /** The surface that it lies on, worded as the start of a list: "on the table". */
  readonly on?: Text;
}

export interface Presence {
  readonly id: string;
  readonly when?: Condition;
}

export interface Scenery extends Named, Presence {
  readonly text: Prose;
}

export interface Consequences {
  readonly set: readonly string[];
  readonly clear: readonly string[];
  readonly give: Readonly<Record<string, number>>;
  readonly remove: Readonly<Record<string, number>>;
  /** Gained, or paid if negative. */
  readonly gold: number;
  readonly experience: number;
  readonly teleport?: string;
}

/** What a verb does to up to two objects. The first action that fits is the one that happens. */
export interface Action {
  readonly verb: string;
  readonly objects: readonly string[];
  readonly label?: Text;
  readonly when?: Condition;
  readonly effects: Consequences;
  readonly say: Text;
}

export interface Verb extends Named {
  readonly synonyms: readonly string[];
  readonly otherwise?: Text;
  /** Actions that work in any place. */
  readonly actions: readonly Action[];
}

export interface Place extends Named {
  readonly region?: string;
  readonly town: boolean;
  readonly enter: Prose;
  readonly look: Prose;
  /** Read on looking once nothing is left to take. */
  readonly empty: Prose;
  readonly exits: readonly Exit[];
  readonly items: readonly Pickup[];
  readonly scenery: readonly Scenery[];
  readonly people: readonly Presence[];
  readonly monsters: readonly Presence[];
  readonly actions: readonly Action[];
}
