import { and, desc, eq, gt, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import type { Database } from '../../db/database.js';
import { countRows, type Rows } from '../../db/queries.js';
import { isNotBanned } from '../../db/sanctions.js';
import { only } from '../../screens/screen.js';
import type { Context } from '../context.js';

export interface Standing {
  readonly rank: number;
  readonly playerId: number;
  readonly name: string;
  readonly score: number;
}

/** Who is on a board, and the columns that order them. The first is the score, and a second breaks ties. */
export interface Ranking {
  readonly rows: Rows;
  readonly playerId: SQLiteColumn;
  readonly name: SQLiteColumn | SQL;
  readonly order: readonly [SQLiteColumn, SQLiteColumn?];
}

/** A page of `/top`, worded by the catalogue's `board-…` and `score-…`. */
export interface Board {
  readonly id: string;
  ranking(context: Context): Ranking;
}

const TOP = 10;

/** Ranks rows that have the best first. Equal scores share a rank. */
export function withRanks<Row>(rows: readonly Row[], scoreOf: (row: Row) => number[]): (Row & { rank: number })[] {
  const scores = rows.map((row) => scoreOf(row).join());
  return rows.map((row) => ({ ...row, rank: scores.indexOf(scoreOf(row).join()) + 1 }));
}

/** The first ten and, wherever they stand, the asker. It wants an index in the board's order. */
export function standings(db: Database, { rows, playerId, name, order }: Ranking, askerId: number): Standing[] {
  const [table, entered] = rows;
  const among = and(entered, isNotBanned(playerId));
  const [score, tiebreak = sql`0`] = order;
  const fields = {
    playerId: sql<number>`${playerId}`,
    name: sql<string>`${name}`,
    score: sql<number>`${score}`,
    tiebreak: sql<number>`${tiebreak}`,
  };
  const leaders = db
    .select(fields)
    .from(table)
    .where(among)
    .orderBy(...only(...order).map(desc))
    .limit(TOP)
    .all();
  const top = withRanks(leaders, (row) => [row.score, row.tiebreak]);
  if (top.some((row) => row.playerId === askerId)) return top;
  const own = db
    .select(fields)
    .from(table)
    .where(and(among, eq(playerId, askerId)))
    .get();
  if (!own) return top;
  const isAhead = order[1] ? sql`(${score}, ${tiebreak}) > (${own.score}, ${own.tiebreak})` : gt(score, own.score);
  return [...top, { ...own, rank: countRows(db, table, and(among, isAhead)) + 1 }];
}

export function medalFor(rank: number): string {
  return ['🥇', '🥈', '🥉'][rank - 1] ?? `#${rank}`;
}
