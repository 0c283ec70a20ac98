import { eq, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import type { Database } from './database.js';
import { sanctions } from './schema/conduct.js';
import { params, prepared } from './statements.js';

export type Sanction = typeof sanctions.$inferSelect;

const p = params('playerId');
const ofPlayer = prepared((db) => db.select().from(sanctions).where(eq(sanctions.playerId, p.playerId)).prepare());

export function banOf(db: Database, playerId: number): Sanction | undefined {
  return ofPlayer(db)
    .all({ playerId })
    .find(({ kind }) => kind === 'ban');
}

/** Whether a player is muted or banned. Either way, no words of theirs are shown to others, and they ring nobody's phone. */
export function isSilenced(db: Database, playerId: number): boolean {
  return ofPlayer(db).get({ playerId }) !== undefined;
}

/** Keeps banned players off a list. */
export function isNotBanned(player: SQLiteColumn): SQL {
  return sql`${player} not in (select s.player_id from ${sanctions} s where s.player_id > 0 and s.kind = 'ban')`;
}

export function isNotSilenced(player: SQLiteColumn | SQL): SQL {
  return sql`not exists (select 1 from ${sanctions} s where s.player_id = ${player})`;
}
