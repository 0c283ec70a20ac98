import type { Trait } from '../battle/powers.js';
import { diceFor, shuffled } from '../rolls.js';
import type { Named, Stats, Text } from '../world.js';

export const RANKS = ['fight', 'elite', 'guardian'] as const;
export type Rank = (typeof RANKS)[number];

export const DOOR_KINDS = [...RANKS, 'rest', 'pedlar', 'event'] as const;
export type DoorKind = (typeof DOOR_KINDS)[number];

/** What a rule can take away: a kind of action, the same kind twice running, the same target twice running, or relics. */
export const BANS = ['heal', 'spells', 'guard', 'items', 'repeats', 'same-target', 'relics'] as const;
export type Ban = (typeof BANS)[number];

/** A change to the hero of a run. Every offer, ware, way to rest and choice in an event is one. */
export interface Bargain {
  readonly label?: Text;
  /** What is told once it has been taken. */
  readonly after?: Text;
  readonly obols: number;
  /** Health left, as a percentage of full health. */
  readonly health: number;
  readonly stats: Stats;
  readonly uses?: 'restore' | 'spend';
  /** The grade of a relic that the day deals. */
  readonly relic?: number;
  readonly spell: boolean;
  readonly skill: boolean;
  /** One that the day deals, in place of any that the hero has. */
  readonly companion?: boolean;
  readonly item?: string;
  readonly traits: readonly Trait[];
  /** Costs the relic that was gained last. */
  readonly forfeit: boolean;
  readonly fight?: string;
  readonly gamble?: { readonly chance: number; readonly win: Bargain; readonly lose: Bargain };
}

export interface Encounter extends Named {
  readonly description: Text;
  readonly rank: Rank;
  readonly monsters: readonly string[];
  readonly forbids: readonly Ban[];
  readonly patience?: number;
}

export interface DungeonEvent extends Named {
  readonly text: Text;
  readonly choices: readonly Bargain[];
}

/** Stats as percentages of what they would be, and traits on top. */
export interface Modifier extends Stats {
  readonly traits: readonly Trait[];
}

/** What changes a fight: the quirk of an elite, or the rule of a stratum. */
export interface FightRule extends Named {
  readonly description: Text;
  readonly hero: Modifier;
  readonly monsters: Modifier;
  readonly forbids: readonly Ban[];
  /** A monster that is in every fight. */
  readonly joins?: string;
  readonly patience?: number;
  readonly afterFight?: Bargain;
}

/** What changes a whole run: an omen, a vow, or the rule of a floor of the Deep. */
export interface Rule extends FightRule {
  /** The door that stands in place of each that it closes. */
  readonly opens?: 'rest' | 'pedlar';
  readonly closes: readonly DoorKind[];
  readonly start?: Bargain;
}

/** The rooms from one guardian to the next, with a cast of their own. */
export interface Stratum extends FightRule {
  /** Read on coming into it. */
  readonly text: Text;
  readonly encounters: readonly string[];
  readonly events: readonly string[];
}

/** How a relic or a skill differs in a run: the percentage of its shares of health, and more traits. */
export interface Form {
  readonly health: number;
  readonly traits: readonly Trait[];
}

export const MOST_VOWS = 10;

/** The encounter behind the door of a run's bones. No author can give this id. */
export const BONES = '#bones';

interface Prize {
  readonly gain?: Bargain;
  readonly offers: readonly Bargain[];
}

export interface Deep {
  readonly hero: Modifier;
  /** The monsters of the first floor. */
  readonly monsters: Modifier;
  /** Percentages that each further floor adds to them. */
  readonly growth: Stats;
  /** Which of the strata's encounters come here too. */
  readonly encounters: readonly string[];
}

export interface Descent {
  /** For each room, the kinds of door that may lead to it. */
  readonly rooms: readonly (readonly DoorKind[])[];
  /** What a race starts with, where that is not simply its first level. */
  readonly heroes: ReadonlyMap<string, Stats & { readonly traits: readonly Trait[] }>;
  /** Added to the uses of every spell, since they must last for several fights. */
  readonly extraUses: number;
  /** Percentages that each room adds to the monsters. */
  readonly growth: Stats;
  /** The rounds that a fight may last before its monsters start to grow. */
  readonly patience: number;
  readonly spells: readonly string[];
  /** Monsters of which one joins each small group, so that an encounter is seldom the same twice. */
  readonly strays: readonly string[];
  /** Relics and skills that are never dealt. */
  readonly withheld: readonly string[];
  readonly forms: Readonly<Record<string, Form>>;
  readonly bones?: {
    /** The monster that lends a shade its stats. */
    readonly shade: string;
    readonly phrases: readonly Text[];
    readonly strangers: readonly Text[];
  };
  readonly prizes: Readonly<Record<Rank, Prize>>;
  readonly rest: readonly Bargain[];
  readonly pedlar: readonly Bargain[];
  /** For each room cleared and each level of the player's own hero. */
  readonly reward: { readonly gold: number; readonly experience: number };
  readonly deep?: Deep;
}

/** The Descent's part of a world. */
export interface Dungeons {
  readonly descent?: Descent;
  readonly encounters: ReadonlyMap<string, Encounter>;
  readonly events: ReadonlyMap<string, DungeonEvent>;
  readonly omens: ReadonlyMap<string, Rule>;
  readonly floors: ReadonlyMap<string, Rule>;
  readonly strata: ReadonlyMap<string, Stratum>;
  readonly quirks: ReadonlyMap<string, FightRule>;
  /** In the order in which they open. */
  readonly vows: ReadonlyMap<string, Rule>;
}

/** The omens come in shuffled turns, each with a seed of its own, and none comes two days running. */
export function omenOn({ omens }: Dungeons, day: number, seedOf: (turn: number) => number): string | undefined {
  const { size } = omens;
  const orderOf = (turn: number): string[] => shuffled(diceFor(seedOf(turn), 'omens', 0), [...omens.keys()]);
  // Two omens can only alternate.
  const turn = size > 2 ? Math.floor(day / size) : 0;
  const order = orderOf(turn);
  const isRepeat = size > 2 && day % size === 0 && order[0] === orderOf(turn - 1).at(-1);
  // The middle of the turn is neither yesterday's omen nor tomorrow's.
  return order[isRepeat ? Math.ceil(size / 2) : day % size];
}
