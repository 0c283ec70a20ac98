export const DAY_MS = 86_400_000;

/**
 * Days since the epoch, in UTC, by which the host's own affairs go. A server's day is its `today`. Either follows from
 * the clock, so downtime skips none and repeats none.
 */
export function dayOf(now: number): number {
  return Math.floor(now / DAY_MS);
}

export function startOfDay(day: number): number {
  return day * DAY_MS;
}

export function nextMidnight(now: number): number {
  return startOfDay(dayOf(now) + 1);
}

export const WEEK_DAYS = 7;
export const SEASON_WEEKS = 6;

/** The epoch fell on a Thursday. */
const DAYS_FROM_MONDAY = 3;
/** Makes a season begin on 28 December 2026. */
const WEEKS_FROM_SEASON = 2;

/** Weeks begin on Monday. */
export function weekOfDay(day: number): number {
  return Math.floor((day + DAYS_FROM_MONDAY) / WEEK_DAYS);
}

/** Monday is 0. */
export function weekdayOf(day: number): number {
  return (day + DAYS_FROM_MONDAY) % WEEK_DAYS;
}

export function mondayOf(week: number): number {
  return week * WEEK_DAYS - DAYS_FROM_MONDAY;
}

export function seasonOfWeek(week: number): number {
  return Math.floor((week + WEEKS_FROM_SEASON) / SEASON_WEEKS);
}

export function firstWeekOf(season: number): number {
  return season * SEASON_WEEKS - WEEKS_FROM_SEASON;
}

export function firstDayOf(season: number): number {
  return mondayOf(firstWeekOf(season));
}
