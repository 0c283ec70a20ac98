import { and, gt, inArray, lt, sql } from 'drizzle-orm';
import { dayOf } from '../engine/calendar.js';
import type { Database } from './database.js';
import { runningDays } from './schema/host.js';
import { requests } from './schema/people.js';
import { prepared } from './statements.js';

/** Discord gives up on an interaction after 15 minutes, so no repeat of one can matter after this. */
const REQUEST_MS = 20 * 60_000;
const BATCH = 2000;

const oldestRequest = prepared((db) => db.select({ at: requests.at }).from(requests).orderBy(requests.id).prepare());

/** Forgets a batch of old request ids, oldest first. A batch is more than a process can answer in a second. */
export function forgetRequests(db: Database, now: number): void {
  const first = oldestRequest(db).get();
  // Reading takes no lock, so an idle bot never waits for one.
  if (!first || first.at >= now - REQUEST_MS) return;
  const oldest = db.select({ id: requests.id }).from(requests).orderBy(requests.id).limit(BATCH);
  db.delete(requests)
    .where(and(inArray(requests.id, oldest), lt(requests.at, now - REQUEST_MS)))
    .run();
}

/** The columns that say when something happened and decide when it expires. The ledger and snapshots only show theirs. */
const DATED = sql`
  select t.name as "table", c.name as "column" from pragma_table_list t, pragma_table_info(t.name) c
  where t.schema = 'main' and t.name not in ('ledger', 'snapshots')
    and c.name in ('at', 'removed_at', 'erased_at', 'started_at', 'dm_refused_at')
`;
/** More than the clocks of two processes differ. */
export const CLOCK_SLACK_MS = 3_600_000;

/** Brings back whatever a clock that was ahead dated in the future, where it would wait or linger until that date. */
export function mendFutureDates(db: Database, now: number): void {
  for (const { table, column } of db.all<Record<'table' | 'column', string>>(DATED)) {
    const date = sql.identifier(column);
    db.run(sql`update ${sql.identifier(table)} set ${date} = ${now} where ${date} > ${now + CLOCK_SLACK_MS}`);
  }
  const tomorrow = dayOf(now) + 1;
  db.delete(runningDays).where(gt(runningDays.day, tomorrow)).run();
}
