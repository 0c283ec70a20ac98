import { and, asc, between, desc, eq, inArray, isNotNull, lte, max, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { isInWorld } from '../../db/queries.js';
import { isNotBanned } from '../../db/sanctions.js';
import { NO_LIMIT } from '../../db/statements.js';
import { firstWeekOf } from '../../engine/calendar.js';
import type { Helper } from '../../engine/war/honours.js';
import type { ServerContext } from '../../game/server-context.js';
import { deeds, fronts, seasons } from './tables.js';

export type FrontRow = typeof fronts.$inferSelect;
type DeedRow = typeof deeds.$inferSelect;
export type SeasonRow = typeof seasons.$inferSelect;

export function frontsBetween({ db, server }: ServerContext, world: string, from: number, to: number): FrontRow[] {
  const isAmong = and(isInWorld(fronts, server.id, world), between(fronts.week, from, to));
  return db.select().from(fronts).where(isAmong).orderBy(fronts.week).all();
}

export function findFront(context: ServerContext, world: string, week: number): FrontRow | undefined {
  return frontsBetween(context, world, week, week)[0];
}

export function frontsOfSeason(context: ServerContext, world: string, season: number): FrontRow[] {
  return frontsBetween(context, world, firstWeekOf(season), firstWeekOf(season + 1) - 1);
}

export function updateFront(db: Database, row: FrontRow, changes: Partial<FrontRow>): void {
  db.update(fronts).set(changes).where(eq(fronts.id, row.id)).run();
  Object.assign(row, changes);
}

export function deedsAt(db: Database, front: FrontRow, playerId: number): DeedRow[] {
  const isOwn = and(eq(deeds.frontId, front.id), eq(deeds.playerId, playerId));
  return db.select().from(deeds).where(isOwn).orderBy(deeds.id).all();
}

/** What each day added to a front's bar. */
export function pointsByDay(db: Database, front: FrontRow): { day: number; points: number }[] {
  return db
    .select({ day: deeds.day, points: sql<number>`sum(${deeds.counted})` })
    .from(deeds)
    .where(eq(deeds.frontId, front.id))
    .groupBy(deeds.day)
    .all();
}

/** Those who scored on some fronts, up to a day. The best comes first and, of equals, whoever got there first. */
export function helpersAt(db: Database, rows: readonly FrontRow[], day?: number, most = NO_LIMIT): Helper[] {
  const score = sql<number>`sum(${deeds.scored})`;
  const isThere = inArray(
    deeds.frontId,
    rows.map(({ id }) => id),
  );
  return db
    .select({ playerId: sql<number>`${deeds.playerId}`, race: deeds.race, score })
    .from(deeds)
    .where(
      and(
        isThere,
        isNotNull(deeds.playerId),
        isNotBanned(deeds.playerId),
        day === undefined ? undefined : lte(deeds.day, day),
      ),
    )
    .groupBy(deeds.playerId)
    .orderBy(desc(score), asc(max(deeds.id)))
    .limit(most)
    .all();
}

/** Oldest first, so that a season's place in the list is its number. */
export function seasonsOf({ db, server }: ServerContext, world: string): SeasonRow[] {
  return db
    .select()
    .from(seasons)
    .where(isInWorld(seasons, server.id, world))
    .orderBy(seasons.season)
    .all();
}
