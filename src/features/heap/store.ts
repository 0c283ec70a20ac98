import type { SQL } from 'drizzle-orm';
import { and, eq, or } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { isLive, isOnOffer, playingFirst } from '../../db/matches.js';
import { heapGames } from '../../db/schema/heap.js';
import { params, prepared } from '../../db/statements.js';

export type HeapRow = typeof heapGames.$inferSelect;

export function findHeapGame(db: Database, id: number): HeapRow | undefined {
  return db.select().from(heapGames).where(eq(heapGames.id, id)).get();
}

/** A player's one game. Merely being challenged does not count, or anyone could keep anyone busy. */
export function liveHeapGameOf(db: Database, playerId: number, now: number): HeapRow | undefined {
  const started = and(eq(heapGames.playerId, playerId), isLive(heapGames, now));
  const accepted = and(eq(heapGames.opponentId, playerId), eq(heapGames.status, 'playing'));
  return db.select().from(heapGames).where(or(started, accepted)).get();
}

export function heapChallenge(db: Database, from: number, to: number, now: number): HeapRow | undefined {
  const pair = and(eq(heapGames.playerId, from), eq(heapGames.opponentId, to));
  return db
    .select()
    .from(heapGames)
    .where(and(pair, isOnOffer(heapGames, now)))
    .get();
}

export function insertHeapGame(db: Database, values: typeof heapGames.$inferInsert): HeapRow {
  return db.insert(heapGames).values(values).returning().get();
}

export function involvesPlayer(playerId: number | SQL): SQL | undefined {
  return or(eq(heapGames.playerId, playerId), eq(heapGames.opponentId, playerId));
}

const p = params('playerId', 'now');

/** What waits for a player, a challenge that they have yet to answer included. */
export const waitingHeapGame = prepared((db) =>
  db
    .select({ id: heapGames.id })
    .from(heapGames)
    .where(and(involvesPlayer(p.playerId), isLive(heapGames, p.now)))
    .orderBy(...playingFirst(heapGames))
    .prepare(),
);
