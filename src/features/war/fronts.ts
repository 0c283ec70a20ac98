import { and, asc, between, desc, eq, inArray, max, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { isInWorld } from '../../db/queries.js';
import { isNotBanned } from '../../db/sanctions.js';
import { firstWeekOf, mondayOf, SEASON_WEEKS } from '../../engine/calendar.js';
import { refuse } from '../../engine/refusal.js';
import type { Helper } from '../../engine/war/honours.js';
import { type Front, frontOf, type War } from '../../engine/war/war.js';
import type { World } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import { recordBest } from '../../game/members/tallies.js';
import type { ServerContext } from '../../game/server-context.js';
import { credits, fronts, seasons } from './tables.js';

/* The war as the whole server has it: its weeks, its members' credit, and its seasons. */

export type FrontRow = typeof fronts.$inferSelect;
export type SeasonRow = typeof seasons.$inferSelect;

/** Who did what is kept for this long. How each front and season ended is kept for good. */
export const KEPT_WEEKS = 2 * SEASON_WEEKS;

/** Until when what was claimed for a week stands. A sortie may be ended long after its week, if the bot was down. */
export function lastClaimDay(week: number): number {
  return mondayOf(week + KEPT_WEEKS);
}

export function warOf({ war }: World): War {
  return war ?? refuse('no-war');
}

export function storyOf(war: War, week: number, row?: Pick<FrontRow, 'story'>): Front {
  return war.fronts.get(row?.story ?? '') ?? frontOf(war, week);
}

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

export function addCredit(context: ServerContext, front: FrontRow, { playerId, race, score }: Helper): void {
  const { credit } = context.db
    .insert(credits)
    .values({ frontId: front.id, playerId, race, credit: score, at: context.now })
    .onConflictDoUpdate({
      target: [credits.frontId, credits.playerId],
      set: { credit: sql`${credits.credit} + ${score}`, ...(score > 0 && { at: context.now }) },
    })
    .returning()
    .get();
  recordBest(context, { playerId, world: front.world }, 'front-score', credit);
}

/** Those who fought on some fronts, the best first. */
export function helpersAt(db: Database, rows: readonly FrontRow[]): Helper[] {
  const score = sql<number>`sum(${credits.credit})`;
  const isThere = inArray(
    credits.frontId,
    rows.map(({ id }) => id),
  );
  return db
    .select({ playerId: credits.playerId, race: credits.race, score })
    .from(credits)
    .where(and(isThere, isNotBanned(credits.playerId)))
    .groupBy(credits.playerId)
    .orderBy(desc(score), asc(max(credits.at)))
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

export interface SeasonWeek {
  readonly story: Front;
  readonly state: 'held' | 'fell' | 'unfought' | 'now' | 'ahead';
  readonly banner: string | null;
}

/** The season's weeks, as they have gone so far. A week for which nobody came has no outcome. */
export function seasonWeeks(context: Context): SeasonWeek[] {
  const { world } = context;
  const rows = frontsOfSeason(context, world.id, context.season);
  return Array.from({ length: SEASON_WEEKS }, (_, index) => {
    const week = firstWeekOf(context.season) + index;
    const row = rows.find((front) => front.week === week);
    const past = row?.settled ? (row.held ? 'held' : 'fell') : 'unfought';
    const state = week < context.week ? past : week === context.week ? 'now' : 'ahead';
    return { story: storyOf(warOf(world), week, row), state, banner: (row?.settled && row.banner) || null };
  });
}
