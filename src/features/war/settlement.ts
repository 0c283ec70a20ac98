import { and, eq, gt, gte, inArray, isNotNull, lt, ne } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { ensureServer } from '../../db/players.js';
import { schedule } from '../../db/queue.js';
import { serverDays } from '../../db/server-days.js';
import { mondayOf, seasonOfWeek, weekOfDay } from '../../engine/calendar.js';
import { startIn } from '../../engine/time-zones.js';
import { bearerOf, frontsHelped, leadingPeople, titlesEarned } from '../../engine/war/honours.js';
import type { World } from '../../engine/world.js';
import type { Job } from '../../game/jobs.js';
import { raiseTally, recordBest } from '../../game/members/tallies.js';
import { grantTitle } from '../../game/members/titles.js';
import type { ServerContext } from '../../game/server-context.js';
import { only } from '../../screens/screen.js';
import { companiesIn } from './companies.js';
import { type FrontRow, frontsOfSeason, helpersAt, KEPT_WEEKS, seasonsOf, updateFront } from './fronts.js';
import { endLapsed, WAR_JOB } from './lifecycle.js';
import { storeSiege, weekOfCompany } from './sieges.js';
import { credits, fronts, seasons, sieges, sorties } from './tables.js';

function settleFront(context: ServerContext, world: World, front: FrontRow): void {
  const helpers = helpersAt(context.db, [front]);
  const bearer = bearerOf(helpers);
  // A front that was reopened has paid some of this already.
  const isNewBanner = bearer && bearer.race !== front.banner;
  updateFront(context.db, front, { settled: true, banner: bearer?.race ?? null });
  if (isNewBanner) raiseTally(context, { playerId: bearer.playerId, world: world.id }, 'banners');
}

/** Fixes the new week's strength for each company that fought in the last. */
function beginWeek(context: ServerContext, world: World): void {
  for (const company of world.war ? companiesIn(context, world.id) : []) {
    const week = weekOfCompany(context, world, company);
    if (week?.siege.gathersUntil === null) storeSiege(context, week);
  }
}

function settleSeason(context: ServerContext, world: World, season: number): void {
  const { db, server } = context;
  const fought = frontsOfSeason(context, world.id, season);
  const weeks = fought.map((front) => helpersAt(db, [front]));
  const all = helpersAt(db, fought);
  const people = leadingPeople(only(...fought.map(({ banner }) => banner)));
  const held = fought.filter((front) => front.held).length;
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
  const { db, server } = context;
  const all = db.select().from(fronts).where(eq(fronts.serverId, server.id)).orderBy(fronts.week).all();
  const fought = all.filter(({ days }) => days.length > 0);
  const seasonAt = ({ week }: FrontRow): number => seasonOfWeek(week);
  for (const id of new Set(fought.map(({ world }) => world))) {
    const world = context.findWorld(id);
    if (!world) continue;
    const own = fought.filter((front) => front.world === id);
    for (const front of own) if (!front.settled && front.week < context.week) settleFront(context, world, front);
    if (own.some(({ week }) => week === context.week - 1)) beginWeek(context, world);
    const settled = seasonsOf(context, id).map(({ season }) => season);
    for (const season of new Set(own.map(seasonAt)))
      if (season < context.season && !settled.includes(season)) settleSeason(context, world, season);
  }
  return fought.some((front) => seasonAt(front) === context.season);
}

function forgetOldWeeks({ db, server, week: thisWeek }: ServerContext): void {
  const before = (week: number) =>
    db
      .select({ id: fronts.id })
      .from(fronts)
      .where(and(eq(fronts.serverId, server.id), lt(fronts.week, week)));
  for (const table of [credits, sieges])
    db.delete(table)
      .where(inArray(table.frontId, before(thisWeek - KEPT_WEEKS)))
      .run();
  const past = db
    .select({ id: sieges.id })
    .from(sieges)
    .where(inArray(sieges.frontId, before(thisWeek - 1)));
  db.update(sorties)
    .set({ fight: null })
    .where(and(inArray(sorties.siegeId, past), isNotNull(sorties.fight), ne(sorties.outcome, 'open')))
    .run();
}

export const settlement: Job = {
  name: WAR_JOB,
  run(context) {
    // What was left open on Sunday counts for its own week.
    const isAnyOut = endLapsed(context);
    const isUnderWay = settlePastWeeks(context);
    forgetOldWeeks(context);
    if (isAnyOut) return context.midnight;
    return isUnderWay ? context.startOf(mondayOf(context.week + 1)) : undefined;
  },
};

/** Only a clock that was ahead can have settled a week or a season that is not over. It is settled again at its end,
 * and a week that was only sized is sized again. */
export function reopenUnfinished(db: Database, now: number): void {
  for (const { today, hasServer } of serverDays(db, now)) {
    const week = weekOfDay(today);
    db.delete(fronts)
      .where(and(hasServer(fronts.serverId), gt(fronts.week, week), eq(fronts.days, [])))
      .run();
    const reopened = [
      ...db
        .update(fronts)
        .set({ settled: false })
        .where(and(hasServer(fronts.serverId), gte(fronts.week, week), fronts.settled))
        .returning()
        .all(),
      ...db
        .delete(seasons)
        .where(and(hasServer(seasons.serverId), gte(seasons.season, seasonOfWeek(week))))
        .returning()
        .all(),
    ];
    for (const { serverId } of reopened)
      schedule(db, { serverId, name: WAR_JOB }, startIn(ensureServer(db, serverId).zones, mondayOf(week + 1)));
  }
}
