import { and, between, count, eq, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import { startIn } from '../engine/time-zones.js';
import type { Database } from './database.js';
import type { Server } from './players.js';
import { heroes } from './schema/heroes.js';
import { players } from './schema/people.js';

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

/** Whether a column names one of a server's players. */
export function isPlayerOn(column: SQLiteColumn, serverId: string): SQL {
  return sql`${column} in (select id from ${players} where server_id = ${serverId})`;
}

/** Like `isInWorld`, for a table that knows its server only through its player. */
export function isOfPlayersIn(
  table: Record<'playerId' | 'world', SQLiteColumn>,
  serverId: string,
  world: string,
): SQL | undefined {
  return and(isPlayerOn(table.playerId, serverId), eq(table.world, world));
}

/** Whether a time falls on one of a server's days. */
export function isOnDay(column: SQLiteColumn, { zones }: Server, day: number): SQL {
  return between(column, startIn(zones, day), startIn(zones, day + 1) - 1);
}
