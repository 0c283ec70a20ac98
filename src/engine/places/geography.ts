import type { Named, Text } from '../world.js';

export type Counters = Readonly<Record<string, number>>;

/** A test of one hero's game. Every part that is given must hold. */
export interface Condition {
  readonly has?: readonly string[];
  readonly wearing?: readonly string[];
  /** Items, each with the container or surface that it must be in or on. */
  readonly placed?: Readonly<Record<string, string>>;
  /** Containers whose lid is up. */
  readonly open?: readonly string[];
  readonly flag?: readonly string[];
  readonly atLeast?: Counters;
  readonly atMost?: Counters;
  readonly exactly?: Counters;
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

export const DIRECTIONS = [
  'north',
  'south',
  'east',
  'west',
  'northeast',
  'northwest',
  'southeast',
  'southwest',
  'up',
  'down',
  'in',
  'out',
] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface Exit extends Gated {
  readonly to: string;
  readonly label: Text;
  readonly direction?: Direction;
}

/** An exit that leads nowhere, and says why. It is there while its condition holds. */
export interface DeadEnd {
  /** Unlike any place's. */
  readonly id: string;
  readonly label: Text;
  readonly direction?: Direction;
  readonly when?: Condition;
  readonly refusal: Text;
}

export interface Pickup extends Gated {
  readonly item: string;
  readonly count: number;
  /** The surface that it lies on, worded as the start of a list: "on the table". */
  readonly on?: Text;
  /** The container or surface that holds it. */
  readonly in?: string;
}

/** What makes an item or a piece of scenery a container or a surface. Its condition is its lock. */
export interface Storage extends Gated {
  readonly kind: 'in' | 'on';
  /** It begins shut, and can be opened and closed. */
  readonly lid: boolean;
  /** The only items that it takes. Without any, it takes all but quest items. */
  readonly fits: readonly string[];
  /** The start of a list of its contents: "In the desk". */
  readonly label?: Text;
}

/** Whatever a sentence can name. */
export interface Thing extends Named {
  readonly synonyms?: readonly string[];
  readonly storage?: Storage;
  /** No screen lists it, and a name that also fits something else means that. */
  readonly isDetail?: boolean;
}

export interface Presence {
  readonly id: string;
  readonly when?: Condition;
}

export interface Scenery extends Thing, Presence {
  readonly text: Prose;
}

export interface Consequences {
  readonly set: readonly string[];
  readonly clear: readonly string[];
  readonly add: Counters;
  /** Counters that go back to 0, before any are added to. */
  readonly reset: readonly string[];
  readonly give: Readonly<Record<string, number>>;
  readonly remove: Readonly<Record<string, number>>;
  /** Gained, or paid if negative. */
  readonly gold: number;
  readonly experience: number;
  readonly teleport?: string;
  readonly end?: string;
}

/** What the hero is told, and what changes. */
export interface Result {
  readonly say: Prose;
  readonly effects: Consequences;
}

export interface Riddle {
  readonly answers: readonly string[];
  readonly wrong: Result;
}

/** What makes an action a line of a conversation with its one object. */
interface Topic {
  /** Its id, after those of the topics that it is a choice of. */
  readonly path: readonly string[];
  readonly synonyms: readonly string[];
  /** The answer to raising it while its condition fails. */
  readonly refusal: Prose;
}

/** What a verb does to up to two objects. The first action that fits is the one that happens. */
export interface Action extends Result {
  readonly verb: string;
  readonly objects: readonly string[];
  readonly label?: Text;
  readonly when?: Condition;
  /** The built-in verb does its own work first. */
  readonly proceed?: boolean;
  /** It happens only while the hero cannot see. */
  readonly inDark?: boolean;
  /** No list offers it, so it has to be typed. */
  readonly secret?: boolean;
  /** It happens only for the right answer. */
  readonly riddle?: Riddle;
  readonly topic?: Topic;
  /** Whatever it puts out of reach is meant to be lost. */
  readonly noReturn?: boolean;
}

export interface Ending extends Named {
  readonly won: boolean;
  /** The story ends after any move that leaves this true. */
  readonly when?: Condition;
  readonly text: Prose;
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
  /** While this holds, its things and scenery cannot be seen without a light. */
  readonly dark?: Condition;
  /** Read in the dark. */
  readonly darkness: Prose;
  /** The answer to whatever comes to nothing here. */
  readonly otherwise: Prose;
  readonly exits: readonly Exit[];
  readonly deadEnds: readonly DeadEnd[];
  readonly items: readonly Pickup[];
  readonly scenery: readonly Scenery[];
  readonly people: readonly Presence[];
  readonly monsters: readonly Presence[];
  readonly actions: readonly Action[];
}

export function pickupKey(place: string, item: string): string {
  return `${place}/${item}`;
}

/** Where in `Progress.dropped` a container or surface keeps its contents. No place can have such an id. */
export function pileKey(holder: string): string {
  return `in:${holder}`;
}
