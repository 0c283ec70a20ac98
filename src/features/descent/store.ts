import { and, asc, desc, eq, inArray, isNotNull, lt, ne, notInArray, type SQL, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import type { Hero } from '../../db/heroes.js';
import { isInWorld } from '../../db/queries.js';
import { isNotBanned } from '../../db/sanctions.js';
import { heroes } from '../../db/schema/heroes.js';
import { players } from '../../db/schema/people.js';
import { NO_LIMIT, params, prepared } from '../../db/statements.js';
import { DAY_MS } from '../../engine/calendar.js';
import type { Run } from '../../engine/descent/state.js';
import type { World } from '../../engine/world.js';
import { withRanks } from '../../game/members/boards.js';
import { talliesOf } from '../../game/members/tallies.js';
import type { ServerContext } from '../../game/server-context.js';
import { descents } from './tables.js';

export type RunRow = typeof descents.$inferSelect;
export type RunKind = RunRow['kind'];
/** A row whose run has not been dropped. An open one always is. */
export type LiveRow = RunRow & { readonly run: Run };

/** The days for which a finished run can be shown and replayed, and for which its score is kept. */
export const REPLAY_DAYS = 7;
const SCORE_DAYS = 366;
/** Practice and the Deep are unlimited, so only a player's last few of them are kept. */
const UNRATIONED_KEPT = 20;

export function hasRun(row: RunRow | undefined): row is LiveRow {
  return Boolean(row?.run);
}

export function isOwn(playerId: number, world: string): SQL | undefined {
  return and(eq(descents.playerId, playerId), eq(descents.world, world));
}

export function findRun(db: Database, id: number): RunRow | undefined {
  return db.select().from(descents).where(eq(descents.id, id)).get();
}

const p = params('playerId');

const openOfPlayer = prepared((db) =>
  db
    .select({ id: descents.id, world: descents.world, kind: descents.kind, day: descents.day })
    .from(descents)
    .where(and(eq(descents.playerId, p.playerId), eq(descents.finished, false)))
    .orderBy(desc(descents.at), desc(descents.id))
    .prepare(),
);

/** At most one of each kind, the last played first. */
export function openRuns(db: Database, playerId: number, world: string): Pick<RunRow, 'id' | 'kind' | 'day'>[] {
  return openOfPlayer(db)
    .all({ playerId })
    .filter((row) => row.world === world);
}

export function dailyRun(db: Database, playerId: number, world: string, day: number): RunRow | undefined {
  const isThatDay = and(isOwn(playerId, world), eq(descents.kind, 'daily'), eq(descents.day, day));
  return db.select().from(descents).where(isThatDay).get();
}

export function historyOf(db: Database, playerId: number, world: string) {
  const { kind, day, depth, finished } = descents;
  return db
    .select({ kind, day, depth, finished })
    .from(descents)
    .where(isOwn(playerId, world))
    .orderBy(descents.id)
    .all();
}

export function insertRun(db: Database, values: typeof descents.$inferInsert & { run: Run }): LiveRow {
  const unrationed = and(isOwn(values.playerId, values.world), ne(descents.kind, 'daily'), eq(descents.finished, true));
  const kept = db.select({ id: descents.id }).from(descents).where(unrationed).orderBy(desc(descents.id));
  db.delete(descents)
    .where(and(unrationed, notInArray(descents.id, kept.limit(UNRATIONED_KEPT - 1))))
    .run();
  return { ...db.insert(descents).values(values).returning().get(), run: values.run };
}

export function updateRun(db: Database, row: LiveRow, changes: Partial<LiveRow>): LiveRow {
  const next = { ...changes, version: row.version + 1 };
  db.update(descents).set(next).where(eq(descents.id, row.id)).run();
  return { ...row, ...next };
}

function isRankedOn(serverId: string, world: string, day: number): SQL | undefined {
  const { playerId, ranked } = descents;
  return and(isInWorld(descents, serverId, world), eq(descents.day, day), eq(ranked, true), isNotBanned(playerId));
}

/** How many of a day's ranked runs are under way, and how many are over. */
export function turnoutOn(
  { db, server }: ServerContext,
  world: World,
  day: number,
): Record<'open' | 'finished', number> {
  const countOf = (condition: SQL) => sql<number>`count(*) filter (where ${condition})`;
  const [turnout = { open: 0, finished: 0 }] = db
    .select({
      open: countOf(sql`not finished`),
      finished: countOf(sql`finished`),
    })
    .from(descents)
    .where(isRankedOn(server.id, world.id, day))
    .all();
  return turnout;
}

export function runsInPlay(db: Database, serverId: string, world: string): LiveRow[] {
  const isOpen = and(isInWorld(descents, serverId, world), eq(descents.finished, false));
  return db.select().from(descents).where(isOpen).all().filter(hasRun);
}

export function trimRuns(db: Database, now: number): void {
  const isOld = (days: number): SQL => lt(descents.at, now - days * DAY_MS);
  db.delete(descents).where(isOld(SCORE_DAYS)).run();
  db.update(descents)
    .set({ run: null, choices: [] })
    .where(and(isOld(REPLAY_DAYS + 1), eq(descents.finished, true), isNotNull(descents.run)))
    .run();
}

export function deepestFloor(db: Database, hero: Hero): number {
  return talliesOf(db, hero).get('deep-floor') ?? 0;
}

/** A daily run waits for the next hero, but a floor of the Deep is one hero's own. */
export function forgetFloors(db: Database, { playerId, world }: Hero): void {
  db.delete(descents)
    .where(and(isOwn(playerId, world), eq(descents.kind, 'deep')))
    .run();
}

/** A day's finished runs, the best first, under the names that their players have now. */
export function standingsOn({ db, server }: ServerContext, world: World, day: number, most = NO_LIMIT) {
  const { id, playerId, race, depth, rounds, health, fellTo, vow } = descents;
  const bestFirst = [desc(depth), asc(rounds), desc(health), asc(id)];
  const isDone = and(isRankedOn(server.id, world.id, day), eq(descents.finished, true));
  const best = db
    .select({ id })
    .from(descents)
    .where(isDone)
    .orderBy(...bestFirst)
    .limit(most);
  const name = sql<string>`coalesce(${heroes.name}, ${players.name})`;
  const done = db
    .select({ id, playerId, race, depth, rounds, health, fellTo, vow, name })
    .from(descents)
    .innerJoin(players, eq(players.id, playerId))
    .leftJoin(heroes, and(eq(heroes.playerId, playerId), eq(heroes.world, descents.world)))
    .where(inArray(id, best))
    .orderBy(...bestFirst)
    .all();
  return withRanks(done, (run) => [run.depth, run.rounds, run.health]);
}

export type RankedRun = ReturnType<typeof standingsOn>[number];
