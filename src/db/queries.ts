import type { SQL } from 'drizzle-orm';
import { and, count, eq, sql } from 'drizzle-orm';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Database } from './database.js';
import { heroes } from './schema/heroes.js';

/** The rows of one table that a condition picks. */
export type Rows = readonly [table: SQLiteTable, where: SQL | undefined];

export function countRows(db: Database, ...[table, where]: Rows): number {
  return db.select({ total: count() }).from(table).where(where).get()?.total ?? 0;
}

/** Whether a column names one of a player's heroes, in any world. */
export function isHeroOf(column: SQLiteColumn, playerId: number | SQL): SQL {
  return sql`${column} in (select id from ${heroes} where player_id = ${playerId})`;
}

/** Whether a row belongs to one world on one server. */
export function isInWorld(
  table: Record<'serverId' | 'world', SQLiteColumn>,
  serverId: string,
  world: string,
): SQL | undefined {
  return and(eq(table.serverId, serverId), eq(table.world, world));
}
