import { and, gt, lt, min } from 'drizzle-orm';
import type { Database } from './database.js';
import { countRows } from './queries.js';
import { runningDays } from './schema/host.js';

export function noteRunning(db: Database, today: number): void {
  db.insert(runningDays).values({ day: today }).onConflictDoNothing().run();
}

/** On how many days after one the bot has run. Whatever expires into a loss counts these, and not the calendar's. */
export function daysRunAfter(db: Database, day: number): number {
  return countRows(db, runningDays, gt(runningDays.day, day));
}

/** The days between two on which nobody could play. There are none before the bot first ran, as in the terminal. */
export function daysOffBetween(db: Database, after: number, before: number): number {
  const first =
    db
      .select({ day: min(runningDays.day) })
      .from(runningDays)
      .get()?.day ?? before;
  const from = Math.max(after, first);
  const run = countRows(db, runningDays, and(gt(runningDays.day, from), lt(runningDays.day, before)));
  return Math.max(0, before - from - 1) - run;
}
