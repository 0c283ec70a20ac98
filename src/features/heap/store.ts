import { and, count, desc, eq, isNotNull, lte, max, ne, type SQL, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { countRows } from '../../db/queries.js';
import { isNotBanned } from '../../db/sanctions.js';
import { activities, participants } from '../../db/schema/activities.js';
import { heroes } from '../../db/schema/heroes.js';
import { players } from '../../db/schema/people.js';
import { NO_LIMIT } from '../../db/statements.js';
import { otherSide } from '../../engine/battle/fighter.js';
import { type HeapGame, seatToMove } from '../../engine/heap/heap.js';
import type { Activity } from '../../game/activities/store.js';
import { hasParticipant } from '../../game/activities/store.js';
import type { Context } from '../../game/context.js';
import type { Standing } from '../../game/members/boards.js';
import { withRanks } from '../../game/members/boards.js';
import { heapDailies } from './tables.js';

/** Whoever starts a game has the activity's first seat, and moves second. Without another participant, PEN plays. */
export interface HeapState {
  readonly game: HeapGame;
  /** The player left its start to the game. */
  readonly dealt: boolean;
  /** Its number on the ladder. */
  readonly puzzle: number | null;
  /** The day whose puzzle it is. */
  readonly day: number | null;
  /** It counts on a board: it is a day's first try, or its win earned a point. */
  readonly ranked: boolean;
  /** In a slow match, how many moves had been made when somebody was last told that time runs short. */
  readonly warnedAt?: number;
  /** At an open table: its channel, and the activity's seat of whoever made each of MAN's moves. */
  readonly table?: { readonly channel: string; readonly movers: readonly number[] };
}

export type HeapRow = Activity<HeapState>;

export const HEAP_KIND = 'nim';
export const SLOW_KIND = 'nim-slow';

/** Or against one of its pupils. */
export function isAgainstPen({ participants, table }: HeapRow): boolean {
  return table !== undefined || participants.length === 1;
}

/** The activity's seat of whoever is waited for. An offer waits for the one who would move first. */
export function awaited({ game }: HeapRow): number {
  return otherSide(seatToMove(game));
}

/** How often the player had tried a puzzle lately, this game included. */
export function triesUpTo({ db, player }: Context, { id, puzzle }: HeapRow): number {
  if (puzzle === null) return 1;
  const isOwn = and(eq(activities.kind, HEAP_KIND), hasParticipant(eq(participants.playerId, player.id)));
  return countRows(
    db,
    activities,
    and(isOwn, sql`${activities.state} ->> 'puzzle' = ${puzzle}`, lte(activities.id, id)),
  );
}

export function isTryOf(playerId: number, day: number): SQL | undefined {
  return and(eq(heapDailies.playerId, playerId), eq(heapDailies.day, day));
}

export function findTry(db: Database, playerId: number, day: number): typeof heapDailies.$inferSelect | undefined {
  return db.select().from(heapDailies).where(isTryOf(playerId, day)).get();
}

export interface Solver extends Standing {
  readonly seconds: number;
}

/** How many tried a day's puzzle, how many solved it, and who, the quickest first. */
export function dailyResults(
  db: Database,
  serverId: string,
  day: number,
  most = NO_LIMIT,
): { tried: number; solved: number; solvers: Solver[] } {
  const { playerId, seconds, startedAt } = heapDailies;
  const isThen = and(eq(heapDailies.serverId, serverId), eq(heapDailies.day, day), isNotBanned(playerId));
  const counts = db
    .select({ tried: count(), solved: count(seconds) })
    .from(heapDailies)
    .where(isThen)
    .get();
  const { tried = 0, solved = 0 } = counts ?? {};
  if (solved === 0) return { tried, solved, solvers: [] };
  const quickest = db
    .select({ playerId: players.id, name: players.name, seconds: sql<number>`${seconds}` })
    .from(heapDailies)
    .innerJoin(players, eq(players.id, playerId))
    .where(and(isThen, isNotNull(seconds)))
    .orderBy(seconds, startedAt)
    .limit(most)
    .all();
  const solvers = withRanks(quickest, (solver) => [solver.seconds]);
  return { tried, solved, solvers };
}

/** Other members whom the game knows, those whose heroes moved last first. */
export function possibleOpponents(
  { db, player }: Context,
  most: number,
): { playerId: number; userId: string; name: string }[] {
  return db
    .select({ playerId: players.id, userId: players.userId, name: players.name })
    .from(players)
    .leftJoin(heroes, eq(heroes.playerId, players.id))
    .where(and(eq(players.serverId, player.serverId), ne(players.id, player.id), isNotBanned(players.id)))
    .groupBy(players.id)
    .orderBy(desc(max(heroes.movedAt)), desc(players.id))
    .limit(most)
    .all();
}
