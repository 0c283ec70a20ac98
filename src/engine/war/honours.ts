import { VETERAN_FRONTS, type War } from './war.js';

/** A member who scored. Lists of them have the best first. */
export interface Helper {
  readonly playerId: number;
  readonly race: string | null;
  readonly score: number;
}

/** A people is scored by its best member, so the banner goes with the best of all. */
export function bearerOf(helpers: readonly Helper[]): Helper | undefined {
  return helpers.find(({ race }) => race !== null);
}

/** The people with the most banners. Of those with as many, the one that won the latest leads. */
export function leadingPeople(banners: readonly string[]): string | undefined {
  const won = (race: string): number => banners.filter((banner) => banner === race).length;
  return banners.toReversed().sort((a, b) => won(b) - won(a))[0];
}

/** A season's helpers: over all of it, and week by week. */
interface SeasonHelpers {
  readonly all: readonly Helper[];
  readonly weeks: readonly (readonly Helper[])[];
}

export function frontsHelped({ weeks }: SeasonHelpers, playerId: number): number {
  return weeks.filter((helpers) => helpers.some((helper) => helper.playerId === playerId)).length;
}

export function titlesEarned({ titles }: War, season: SeasonHelpers, playerId: number): string[] {
  const feats = {
    champion: season.all[0]?.playerId === playerId,
    banner: season.weeks.some((helpers) => bearerOf(helpers)?.playerId === playerId),
    veteran: frontsHelped(season, playerId) >= VETERAN_FRONTS,
  };
  return (['champion', 'banner', 'veteran'] as const).flatMap((feat) => (feats[feat] && titles[feat]) || []);
}
