import { and, desc, eq, gt, lt, ne, or, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import { DAY_MS } from '../engine/calendar.js';
import { type MatchProgress, OFFER_MS } from '../engine/deadlines.js';
import type { Database } from './database.js';

/** A table with the columns of `matchProgress`. */
export type MatchTable = SQLiteTable & Record<'id' | 'status' | 'at', SQLiteColumn>;
export type MatchRow = MatchProgress & { readonly id: number };

/** For this long, the buttons of a finished trade or match still show how it ended, and the news can tell of it. */
export const FINISHED_MS = 11 * DAY_MS;

export function isOnOffer(table: MatchTable, now: number | SQL): SQL | undefined {
  return and(eq(table.status, 'offered'), gt(table.at, sql`${now} - ${OFFER_MS}`));
}

export function isLive(table: MatchTable, now: number | SQL): SQL | undefined {
  return or(eq(table.status, 'playing'), isOnOffer(table, now));
}

/** The order in which matches want a player's attention: one being played, and then the newest offer. */
export function playingFirst(table: MatchTable): SQL[] {
  return [desc(eq(table.status, 'playing')), desc(table.id)];
}

export function updateMatch<Row extends MatchRow>(
  db: Database,
  table: MatchTable,
  row: Row,
  changes: Partial<Row> | Partial<MatchProgress>,
): Row {
  db.update(table).set(changes).where(eq(table.id, row.id)).run();
  return { ...row, ...changes };
}

/** A match that is still being played stays, however long it has been left. */
export function dropFinished(db: Database, table: MatchTable, now: number): void {
  db.delete(table)
    .where(and(lt(table.at, now - FINISHED_MS), ne(table.status, 'playing')))
    .run();
}
