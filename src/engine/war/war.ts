import { firstWeekOf, SEASON_WEEKS } from '../calendar.js';
import type { Named, Stats, Text, World } from '../world.js';

/** One week's attack on a region. */
export interface Front extends Named {
  readonly region: string;
  readonly story: Text;
  /** Word from the front, for the news of the week's days. */
  readonly dispatches: readonly Text[];
  readonly held: Text;
  readonly fell: Text;
}

interface Epilogue {
  /** The fewest fronts that the season must have held. */
  readonly held: number;
  readonly text: Text;
}

/** For each level of the player's own hero. */
export interface Wage {
  readonly gold: number;
  readonly experience: number;
}

export interface War {
  /** In the order of the weeks. There is at least one. */
  readonly fronts: ReadonlyMap<string, Front>;
  readonly epilogues: readonly Epilogue[];
  readonly titles: Readonly<Record<'champion' | 'banner' | 'veteran', string | undefined>>;
  /** What each race fights a sortie with, where that is not simply its last level. */
  readonly heroes: ReadonlyMap<string, Stats>;
  readonly pay: Readonly<Record<'sortie' | 'outpost', Wage>>;
}

/** A veteran has helped on at least this many of a season's fronts. */
export const VETERAN_FRONTS = SEASON_WEEKS - 2;

/** The fronts take turns, and a list of six or twelve begins with a season. */
export function frontOf({ fronts }: War, week: number): Front {
  const front = [...fronts.values()][(week - firstWeekOf(0)) % fronts.size];
  if (!front) throw new Error('A war has at least one front');
  return front;
}

/** Whether this week's front or the next calls for a relic. */
export function callFor({ war, armies }: World, relic: string, week: number): 'now' | 'next' | undefined {
  const calls = (each: number): boolean => Boolean(war && armies.get(frontOf(war, each).id)?.relics.includes(relic));
  return calls(week) ? 'now' : calls(week + 1) ? 'next' : undefined;
}

export function epilogueOf({ epilogues }: War, held: number): Text | undefined {
  return epilogues.toSorted((a, b) => b.held - a.held).find((epilogue) => epilogue.held <= held)?.text;
}

/** Dispatches come every other day, from Tuesday. */
export function dispatchOf({ dispatches }: Front, weekday: number): Text | undefined {
  return weekday % 2 === 1 ? dispatches[(weekday - 1) / 2] : undefined;
}

export function latestDispatch(front: Front, weekday: number): Text | undefined {
  return dispatchOf(front, weekday) ?? dispatchOf(front, weekday - 1);
}
