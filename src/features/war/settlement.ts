import { and, eq, gte, inArray, lt } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { schedule } from '../../db/queue.js';
import { dayOf, SEASON_WEEKS, seasonOf, startOfWeek, weekOf } from '../../engine/calendar.js';
import { bearerOf, frontsHelped, leadingPeople, titlesEarned } from '../../engine/war/honours.js';
import { isHeld } from '../../engine/war/target.js';
import type { World } from '../../engine/world.js';
import type { Job } from '../../game/jobs.js';
import { raiseTally, recordBest } from '../../game/members/tallies.js';
import { grantTitle } from '../../game/members/titles.js';
import type { ServerContext } from '../../game/server-context.js';
import { only } from '../../screens/screen.js';
import { grantFind } from '../relics/finds.js';
import { SETTLE_JOB, storedFront } from './front.js';
import { type FrontRow, frontsOfSeason, helpersAt, seasonsOf, updateFront } from './store.js';
import { deeds, fronts, seasons } from './tables.js';

/** Who did what is kept for this long. How each front and season ended is kept for good. */
const DEEDS_KEPT_WEEKS = 2 * SEASON_WEEKS;

function settleFront(context: ServerContext, world: World, front: FrontRow): void {
  const helpers = helpersAt(context.db, [front]);
  const bearer = bearerOf(helpers);
  // A front that was reopened has paid some of this already.
  const isNewBanner = bearer && bearer.race !== front.banner;
  updateFront(context.db, front, { settled: true, banner: bearer?.race ?? null });
  if (isNewBanner) raiseTally(context, { playerId: bearer.playerId, world: world.id }, 'banners');
  for (const { playerId } of isHeld(front) ? helpers : []) {
    const isPaidNow = grantFind(context, playerId, world, `front:${front.week}`, dayOf(context.now));
    if (isPaidNow || world.relics.size === 0) raiseTally(context, { playerId, world: world.id }, 'fronts-held');
  }
}

function settleSeason(context: ServerContext, world: World, season: number): void {
  const { db, server } = context;
  const fought = frontsOfSeason(context, world.id, season);
  const weeks = fought.map((front) => helpersAt(db, [front]));
  const all = helpersAt(db, fought);
  const people = leadingPeople(only(...fought.map(({ banner }) => banner)));
  const held = fought.filter(isHeld).length;
  db.insert(seasons)
    .values({ serverId: server.id, world: world.id, season, held, people, championId: all[0]?.playerId })
    .run();
  for (const { playerId } of all) {
    const owner = { playerId, world: world.id };
    const earned = world.war ? titlesEarned(world.war, { all, weeks }, playerId) : [];
    for (const title of earned) grantTitle(context, owner, title);
    recordBest(context, owner, 'season-fronts', frontsHelped({ all, weeks }, playerId));
  }
}

/**
 * Settles every week and season that is over, however many have gone by, and tells whether any is still to come.
 * Each is marked in the transaction that pays it, so calling this again does nothing.
 */
function settlePastWeeks(context: ServerContext): boolean {
  const { db, server, now } = context;
  const all = db.select().from(fronts).where(eq(fronts.serverId, server.id)).orderBy(fronts.week).all();
  const fought = all.filter(({ days }) => days.length > 0);
  const seasonAt = ({ week }: FrontRow): number => seasonOf(startOfWeek(week));
  for (const id of new Set(fought.map(({ world }) => world))) {
    const world = context.findWorld(id);
    if (!world) continue;
    const own = fought.filter((front) => front.world === id);
    for (const front of own) if (!front.settled && front.week < weekOf(now)) settleFront(context, world, front);
    if (own.some(({ week }) => week === weekOf(now) - 1)) storedFront(context, id);
    const settled = seasonsOf(context, id).map(({ season }) => season);
    for (const season of new Set(own.map(seasonAt)))
      if (season < seasonOf(now) && !settled.includes(season)) settleSeason(context, world, season);
  }
  return fought.some((front) => seasonAt(front) === seasonOf(now));
}

export const settlement: Job = {
  name: SETTLE_JOB,
  run(context) {
    const { db, server, now } = context;
    const isUnderWay = settlePastWeeks(context);
    const isOld = and(eq(fronts.serverId, server.id), lt(fronts.week, weekOf(now) - DEEDS_KEPT_WEEKS));
    db.delete(deeds)
      .where(inArray(deeds.frontId, db.select({ id: fronts.id }).from(fronts).where(isOld)))
      .run();
    return isUnderWay ? startOfWeek(weekOf(now) + 1) : undefined;
  },
};

/** Only a clock that was ahead can have settled a week or a season that is not over. It is settled again at its end. */
export function reopenUnfinished(db: Database, now: number): void {
  const week = weekOf(now);
  const reopened = [
    ...db
      .update(fronts)
      .set({ settled: false })
      .where(and(gte(fronts.week, week), fronts.settled))
      .returning()
      .all(),
    ...db
      .delete(seasons)
      .where(gte(seasons.season, seasonOf(now)))
      .returning()
      .all(),
  ];
  for (const { serverId } of reopened) schedule(db, { serverId, name: SETTLE_JOB }, startOfWeek(week + 1));
}
