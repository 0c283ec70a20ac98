import { sum } from '../numbers.js';

/** One thing that a member did for a front. Of several with one kind and subject, only the best counts. */
export interface Deed {
  readonly kind: 'run' | 'raid' | 'supplies';
  /** A run's day, a raid's boss, or the number of a delivery. */
  readonly subject: string;
  readonly worth: number;
}

export const BEST_RUNS = 4;
export const SUPPLY_CAP = 60;
export const POINTS = { run: 10, room: 5, raid: 10, tier: 5 } as const;

export function runDeed(day: number, rooms: number): Deed {
  return { kind: 'run', subject: String(day), worth: POINTS.run + POINTS.room * rooms };
}

export function raidDeed(boss: string, tier: number): Deed {
  return { kind: 'raid', subject: boss, worth: POINTS.raid + POINTS.tier * tier };
}

export function supplyDeed(earlier: readonly Deed[], worth: number): Deed {
  return { kind: 'supplies', subject: String(earlier.length), worth };
}

/** The worth of each subject of a kind, highest first. */
function bests(deeds: readonly Deed[], kind: Deed['kind']): number[] {
  const rising = deeds.filter((deed) => deed.kind === kind).sort((a, b) => a.worth - b.worth);
  return [...new Map(rising.map(({ subject, worth }) => [subject, worth])).values()].sort((a, b) => b - a);
}

/** What counts of one member's week. */
export function partsOf(deeds: readonly Deed[]): { runs: number[]; raids: number; supplies: number } {
  return {
    runs: bests(deeds, 'run').slice(0, BEST_RUNS),
    raids: sum(bests(deeds, 'raid')),
    supplies: Math.min(SUPPLY_CAP, sum(bests(deeds, 'supplies'))),
  };
}

export function scoreOf(deeds: readonly Deed[]): number {
  const { runs, raids, supplies } = partsOf(deeds);
  return sum(runs) + raids + supplies;
}

/** How many of a supply the front still has a use for. */
export function suppliesWanted(deeds: readonly Deed[], worth: number): number {
  return Math.ceil((SUPPLY_CAP - partsOf(deeds).supplies) / worth);
}
