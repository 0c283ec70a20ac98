import type { Trait } from '../battle/powers.js';
import type { Ban, Modifier } from '../descent/dungeon.js';
import type { Named, Stats, Text } from '../world.js';

/** A change to a sortie. It is always told from the hero's side, so one wording serves a power, a boon and a gift. */
export interface SortieRule extends Modifier {
  readonly forbids: readonly Ban[];
  /** A monster that fights beside the hold's own. */
  readonly joins?: string;
  /** A companion that fights beside the hero's own. */
  readonly companion?: string;
  readonly casts: number;
  readonly rounds: number;
}

export const NO_RULE: SortieRule = {
  health: 100,
  offence: 100,
  defence: 100,
  traits: [],
  forbids: [],
  casts: 0,
  rounds: 0,
};

/** A leader with escorts. The leader's health is one member's share of a week's work. */
export interface Hold extends Named {
  readonly description: Text;
  readonly leader: string;
  readonly escorts: readonly string[];
  /** What holds in every sortie against it. */
  readonly rule: SortieRule;
  /** For monsters that were made for other fights. */
  readonly stats?: { readonly leader: Stats; readonly escort: Stats };
}

export interface Outpost extends Hold {
  /** In sorties against the commander, while it stands. */
  readonly power: SortieRule;
  /** In every sortie, once it is taken. */
  readonly boon: SortieRule;
  readonly taken: Text;
}

/** Something that works against a whole army, or that does not. */
export interface Trend extends SortieRule {
  readonly text: Text;
}

/** Those who attack on one front. */
export interface Army {
  readonly works: Trend;
  readonly fails: Trend;
  /** The relics that it calls for. */
  readonly relics: readonly string[];
  readonly commander: Hold;
  /** A small company meets only the first few. */
  readonly outposts: readonly Outpost[];
  /** The percentage of the commander's health that such a company meets. */
  readonly small: number;
}

/** What a hero can leave at a hold for the next sortie there. */
export interface Leaving extends Named, SortieRule {
  readonly description: Text;
  readonly race?: string;
}

/** The ids of the two holds that no author names. */
export const COMMANDER = 'commander';
export const STRAGGLERS = 'stragglers';

export const OUTPOSTS = { small: 3, most: 5 } as const;

export function ruleWith(...traits: Trait[]): SortieRule {
  return { ...NO_RULE, traits };
}
