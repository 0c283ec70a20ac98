import type { Achievement } from './achievements/achievements.js';
import type { Amount, Effect, Move, Path, Skill, Spell, Trait } from './battle/powers.js';
import type { Companion } from './companions/companion.js';
import type { Dungeons } from './descent/dungeon.js';
import type { Action, Condition, Ending, Place, Prose, Thing, Verb } from './places/geography.js';
import type { Army, Leaving } from './war/army.js';
import type { War } from './war/war.js';

/** An author's words by language. The engine passes them along and never reads them. */
export type Text = Readonly<Record<string, string>>;

export interface Named {
  readonly id: string;
  readonly name: Text;
}

interface Portrayed extends Named {
  /** A name from game-icons.net. */
  readonly icon?: string | undefined;
}

export interface Stats {
  readonly health: number;
  readonly offence: number;
  readonly defence: number;
}

export interface Goods {
  readonly gold: number;
  readonly items: Readonly<Record<string, number>>;
}

export const SLOTS = ['weapon', 'shield', 'helmet', 'armour', 'boots', 'ring', 'amulet'] as const;
export const RELIC_SLOTS = ['relic-1', 'relic-2', 'relic-3'] as const;
export const ALL_SLOTS = [...SLOTS, ...RELIC_SLOTS] as const;
export type Slot = (typeof ALL_SLOTS)[number];

/** The kinds that an author gives to items. A relic's items are made from its definition. */
export const PLAIN_KINDS = [...SLOTS, 'potion', 'tome', 'charm', 'trophy', 'quest', 'thing'] as const;
export const ITEM_KINDS = [...PLAIN_KINDS, 'relic'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

export interface Item extends Thing, Stats {
  readonly description: Text;
  readonly kind: ItemKind;
  readonly price: number;
  readonly spells: readonly string[];
  /** It can be worn without taking a slot. */
  readonly wearable?: boolean;
  /** While this holds, it lights a dark place. */
  readonly light?: Condition;
  /** What using it up does. */
  readonly effects: readonly Effect[];
  /** What it is worth to the front, or 0 if it is no supply. */
  readonly supply: number;
  /** What a supply does in a sortie. */
  readonly aid?: readonly Effect[];
  /** What wearing it does. */
  readonly traits: readonly Trait[];
  /** The relic that it is a grade of, counted from 1. */
  readonly relic?: { readonly id: string; readonly family: string; readonly grade: number };
}

export interface Relic extends Named {
  readonly description: Text;
  readonly family: string;
  /** A game-icons name. */
  readonly icon?: string;
  /** Its items, from the lowest grade up. The first has the relic's own id. */
  readonly grades: readonly string[];
}

export interface Family extends Named {
  readonly description: Text;
  readonly emoji: string;
  readonly colour: number;
  /** For enshrining all of its relics. */
  readonly title?: string;
}

/** The terms on which heroes shape themselves. */
export interface Builds {
  /** The level at which each relic slot opens. */
  readonly slots: readonly number[];
  /** The gold for fusing relics into the second grade, and into the third. */
  readonly fuse: readonly number[];
  /** So many relics are exchanged for one. */
  readonly exchange: number;
  /** The gold for resetting skills, for each level of the hero. */
  readonly reset: number;
}

/** A recipe goes by the id of the item that it makes. The people whose own it is get twice as much from it. */
export interface Recipe {
  readonly id: string;
  readonly count: number;
  readonly cost: Goods;
  readonly race?: string;
}

/** Stats at the first level, and what each level adds. */
export interface GrowingStats extends Stats {
  readonly growth: Stats;
}

export interface Race extends Named, GrowingStats {
  readonly class: Text;
  readonly description: Text;
  readonly emoji: string;
  readonly emblem: string;
  readonly colour: number;
  /** Its stats in an even duel, since those that suit fights with monsters need not be fair between heroes. */
  readonly even?: GrowingStats;
  readonly healing?: { readonly amount: Amount; readonly uses: number };
  readonly traits: readonly Trait[];
  readonly spells: readonly string[];
}

/** Moves by id, repeated for ever; `null` is a plain blow. */
export type Pattern = readonly (string | null)[];

interface Phase {
  /** Begins when health falls below this percentage. */
  readonly below: number;
  readonly say: Text;
  readonly pattern: Pattern;
  readonly effects: readonly Effect[];
}

export interface Loot {
  readonly gold: readonly [least: number, most: number];
  readonly items: readonly { readonly item: string; readonly chance: number }[];
}

export interface Monster extends Portrayed, Stats {
  readonly description: Text;
  readonly kind: string;
  readonly level: number;
  readonly boss: boolean;
  readonly unaware: boolean;
  /** As a summoned servant, it takes the plain blows meant for its master. */
  readonly protects: boolean;
  /** It takes the plain blows meant for the other monsters of its side. */
  readonly shields: boolean;
  /** It stands still in a round in which a hero aims a blow or a spell at it. */
  readonly shy: boolean;
  readonly pattern: Pattern;
  readonly phases: readonly Phase[];
  readonly traits: readonly Trait[];
  readonly loot: Loot;
}

export type Boss = Monster & { readonly boss: true };

export interface Person extends Portrayed, Thing {
  readonly description: Text;
  readonly talk: Prose;
  /** Every topic and choice, each followed by its own choices. */
  readonly topics: readonly Action[];
  /** The answer to a question that no topic fits. */
  readonly otherwise: Prose;
  readonly sells: readonly string[];
  readonly buys: readonly ItemKind[];
}

export type Merchant = Person;
export type QuestGiver = Person;

export type Goal =
  | { readonly kind: 'kill'; readonly monster: string; readonly count: number }
  | { readonly kind: 'bring'; readonly item: string; readonly count: number }
  | { readonly kind: 'reach'; readonly place: string }
  | { readonly kind: 'flag'; readonly flag: string; readonly place: string };

export interface Quest extends Named {
  readonly giver: string;
  readonly offer: Text;
  readonly thanks: Text;
  readonly hint?: Text;
  /** The scenery that the hint is about, if it stands elsewhere than the puzzle. */
  readonly clue?: string;
  readonly when?: Condition;
  readonly goal: Goal;
  readonly reward: Goods;
  readonly experience: number;
  /** Rewarding it ends the story. */
  readonly ending?: Text;
}

interface Region extends Named {
  readonly colour: number;
  /** Its last boss, whose first defeat gives a find. */
  readonly boss?: string;
}

/** The parts that random monsters are made of. A form's stats are percentages of an even match. */
export interface Arena {
  readonly names: ReadonlyMap<string, Named>;
  readonly forms: ReadonlyMap<string, Portrayed & Stats & { readonly kind: string; readonly moves: readonly string[] }>;
}

/** A raid boss's stats are percentages of an even match for the party. Rewards are per level of the hero. */
export interface RaidBoss extends Stats {
  readonly id: string;
  readonly gold: number;
  readonly experience: number;
  readonly items: Readonly<Record<string, number>>;
}

export interface Start {
  readonly place: string;
  readonly gold: number;
  readonly items: Goods['items'];
  readonly wears: readonly string[];
  readonly intro?: Text;
}

/** What a list shows of a world. */
export interface WorldHeading extends Named {
  readonly description: Text;
}

export interface World extends WorldHeading, Dungeons {
  readonly languages: readonly string[];
  readonly start: Start;
  readonly bagLimit: number;
  /** One move takes a hero through any number of places already visited. */
  readonly longWalks: boolean;
  /** Rewards are per level of the hunted monster. */
  readonly bounty?: { readonly kills: number; readonly gold: number; readonly experience: number };
  readonly replies: ReadonlyMap<string, Text>;
  /** Its answers hold no words but its author's. */
  readonly bare: boolean;
  /** Its own words for built-in verbs, directions and the small words of a sentence. */
  readonly words: ReadonlyMap<string, readonly string[]>;
  /** Actions that work in any place. */
  readonly actions: readonly Action[];
  readonly endings: ReadonlyMap<string, Ending>;
  readonly counters: readonly string[];
  readonly kinds: ReadonlyMap<string, Portrayed & { readonly colour: number }>;
  readonly achievements: ReadonlyMap<string, Achievement>;
  readonly titles: ReadonlyMap<string, Named>;
  readonly regions: ReadonlyMap<string, Region>;
  readonly places: ReadonlyMap<string, Place>;
  readonly verbs: ReadonlyMap<string, Verb>;
  readonly items: ReadonlyMap<string, Item>;
  readonly recipes: ReadonlyMap<string, Recipe>;
  readonly people: ReadonlyMap<string, Person>;
  readonly quests: ReadonlyMap<string, Quest>;
  readonly races: ReadonlyMap<string, Race>;
  readonly skills: ReadonlyMap<string, Skill>;
  readonly paths: ReadonlyMap<string, Path>;
  readonly families: ReadonlyMap<string, Family>;
  readonly relics: ReadonlyMap<string, Relic>;
  readonly builds: Builds;
  readonly spells: ReadonlyMap<string, Spell>;
  readonly moves: ReadonlyMap<string, Move>;
  readonly monsters: ReadonlyMap<string, Monster>;
  readonly companions: ReadonlyMap<string, Companion>;
  readonly raids: ReadonlyMap<string, RaidBoss>;
  readonly arena?: Arena;
  readonly war?: War;
  /** By the id of their front. */
  readonly armies: ReadonlyMap<string, Army>;
  readonly leavings: ReadonlyMap<string, Leaving>;
  /** What its add-ons define, each as `section/id`. */
  readonly additions?: ReadonlySet<string>;
}

/** A hero's game names something that its world no longer has. */
export class UnknownId extends Error {
  constructor(readonly id: string) {
    super(`The world has no "${id}"`);
  }
}

/** Looks up an id that a checked world is known to have. A miss is a fault, not a player's mistake. */
export function find<T>(definitions: ReadonlyMap<string, T>, id: string): T {
  const definition = definitions.get(id);
  if (definition === undefined) throw new UnknownId(id);
  return definition;
}

/** Does some work, or something else if that meets an id which the world has lost. */
export function unlessUnknown<T>(work: () => T, otherwise: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof UnknownId) return otherwise();
    throw error;
  }
}
