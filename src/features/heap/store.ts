import { and, eq, lte, or, type SQL } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { isLive, isOnOffer, playingFirst } from '../../db/matches.js';
import type { PlayerRow } from '../../db/players.js';
import { countRows } from '../../db/queries.js';
import { daysOffBetween } from '../../db/running-days.js';
import { isNotBanned } from '../../db/sanctions.js';
import { heapDailies, heapGames, heapRecords } from '../../db/schema/heap.js';
import { players } from '../../db/schema/people.js';
import { params, prepared } from '../../db/statements.js';
import { streakOn } from '../../engine/heap/record.js';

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

export type RecordRow = typeof heapRecords.$inferSelect;

export function recordOf(db: Database, { id, serverId }: PlayerRow): RecordRow {
  const blank = { points: 0, solved: [], dailiesSolved: 0, dailyStreak: 0, bestDailyStreak: 0, lastSolvedDay: 0 };
  return (
    db.select().from(heapRecords).where(eq(heapRecords.playerId, id)).get() ?? { playerId: id, serverId, ...blank }
  );
}

export function dailyStreakOf(db: Database, record: RecordRow, day: number): number {
  return streakOn(record, day, daysOffBetween(db, record.lastSolvedDay, day));
}

export function saveRecord(db: Database, record: RecordRow): void {
  db.insert(heapRecords).values(record).onConflictDoUpdate({ target: heapRecords.playerId, set: record }).run();
}

/** How often the player had tried a puzzle lately, this game included. */
export function triesUpTo(db: Database, { id, playerId, puzzle }: HeapRow): number {
  if (puzzle === null) return 1;
  return countRows(
    db,
    heapGames,
    and(eq(heapGames.playerId, playerId), eq(heapGames.puzzle, puzzle), lte(heapGames.id, id)),
  );
}

export function isTryOf(playerId: number, day: number): SQL | undefined {
  return and(eq(heapDailies.playerId, playerId), eq(heapDailies.day, day));
}

export function findTry(db: Database, playerId: number, day: number): typeof heapDailies.$inferSelect | undefined {
  return db.select().from(heapDailies).where(isTryOf(playerId, day)).get();
}

export interface Solver {
  readonly playerId: number;
  readonly name: string;
  readonly seconds: number;
}

/** How many tried a day's puzzle, and who solved it, the quickest first. */
export function dailyResults(db: Database, serverId: string, day: number): { tried: number; solvers: Solver[] } {
  const tries = db
    .select({ playerId: players.id, name: players.name, seconds: heapDailies.seconds })
    .from(heapDailies)
    .innerJoin(players, eq(players.id, heapDailies.playerId))
    .where(and(eq(heapDailies.serverId, serverId), eq(heapDailies.day, day), isNotBanned(heapDailies.playerId)))
    .orderBy(heapDailies.seconds, heapDailies.startedAt)
    .all();
  return { tried: tries.length, solvers: tries.filter((row): row is Solver => row.seconds !== null) };
}
