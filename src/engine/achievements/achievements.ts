import type { GameState } from '../game-state.js';
import { sum } from '../numbers.js';
import { holds } from '../places/conditions.js';
import type { Condition } from '../places/geography.js';
import { type Named, SLOTS, type Text, type World } from '../world.js';
import { type Career, killed, progressTowardsEvery } from './career.js';

export const ACHIEVEMENT_GROUPS = [
  'story',
  'explore',
  'fight',
  'build',
  'descent',
  'trade',
  'together',
  'heap',
] as const;
export type AchievementGroup = (typeof ACHIEVEMENT_GROUPS)[number];

export interface Achievement extends Named {
  readonly description: Text;
  readonly group: AchievementGroup;
  readonly when?: Condition;
  /** A measure or a tally, which must reach `least`. */
  readonly count?: string;
  readonly least: number;
  readonly title?: string;
  /** The first on a server to earn it is in the news. */
  readonly news: boolean;
}

export function bossesBeaten(state: GameState, world: World): number {
  return killed(state).filter((id) => world.monsters.get(id)?.boss).length;
}

/** What can be counted in a hero's game as it stands. */
export const MEASURES: Readonly<Record<string, (state: GameState, world: World) => number>> = {
  level: ({ player }) => player.level,
  gold: ({ player }) => player.gold,
  places: ({ progress }) => progress.visited.length,
  quests: ({ player }) => player.rewardedQuests.length,
  kills: ({ progress }) => sum(Object.values(progress.kills)),
  monsters: (state) => killed(state).length,
  bosses: bossesBeaten,
  spells: ({ player }) => player.spellbook.length,
  skills: ({ player }) => player.skills.length,
  gear: ({ player }) => SLOTS.filter((slot) => player.equipment[slot]).length,
};

export function progressTowards(career: Career, { id, count, least }: Achievement): number {
  const { world, state } = career;
  if (count === undefined) return 0;
  // An add-on's own achievement was written with its additions in mind.
  const ofEvery = world.additions?.has(`achievements/${id}`) ? undefined : progressTowardsEvery(career, count, least);
  return ofEvery ?? (state && MEASURES[count]?.(state, world)) ?? career.tallies.get(count) ?? 0;
}

export function isDeserved(career: Career, achievement: Achievement): boolean {
  const { when, count, least } = achievement;
  const isCounted = count === undefined || progressTowards(career, achievement) >= least;
  return isCounted && (!when || (career.state !== undefined && holds(career.state, when)));
}

/** The achievements on which a change to a hero's game bears. */
export function touchedBy(world: World, before: GameState, after: GameState): Achievement[] {
  const changed = Object.keys(MEASURES).filter(
    (name) => MEASURES[name]?.(before, world) !== MEASURES[name]?.(after, world),
  );
  return [...world.achievements.values()].filter(
    ({ when, count = '' }) => changed.includes(count) || (when && holds(after, when) && !holds(before, when)),
  );
}
