import { and, between, eq, isNull, ne, or, sql } from 'drizzle-orm';
import { hasClaimed } from '../../db/claims.js';
import type { Database } from '../../db/database.js';
import { isNotBanned } from '../../db/sanctions.js';
import { mondayOf, WEEK_DAYS, weekdayOf } from '../../engine/calendar.js';
import { refuse } from '../../engine/refusal.js';
import { armyAt } from '../../engine/war/levy.js';
import { type Battlefield, beginSiege, isGathering, withMember } from '../../engine/war/siege.js';
import type { Front } from '../../engine/war/war.js';
import type { World } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import type { ServerContext } from '../../game/server-context.js';
import { maySortie } from './allowance.js';
import { type CompanyRow, companyOf, ownCompany, takeSeat, UNSTORED } from './companies.js';
import { type FrontRow, findFront, storyOf, warOf } from './fronts.js';
import { fronts, sieges, sorties } from './tables.js';

export type SiegeRow = typeof sieges.$inferSelect;

/** One company's siege as it stands today, with the army that it is against. */
export interface CompanyWeek extends Battlefield, SiegeRow {
  readonly story: Front;
  readonly company: CompanyRow;
  readonly week: number;
  readonly weekday: number;
}

function findSiege(db: Database, front: FrontRow | undefined, company: CompanyRow): SiegeRow | undefined {
  const isIt = front && and(eq(sieges.frontId, front.id), eq(sieges.companyId, company.id));
  return isIt && db.select().from(sieges).where(isIt).get();
}

export function siegeWithId(db: Database, id: number): SiegeRow & { front: FrontRow } {
  const found = db
    .select()
    .from(sieges)
    .innerJoin(fronts, eq(fronts.id, sieges.frontId))
    .where(eq(sieges.id, id))
    .get();
  if (!found) throw new Error(`There is no siege ${id}`);
  return { ...found.sieges, front: found.fronts };
}

export function siegesAt(db: Database, front: FrontRow): SiegeRow[] {
  return db.select().from(sieges).where(eq(sieges.frontId, front.id)).all();
}

const isEnded = ne(sorties.outcome, 'open');
const MADE = sql<number>`count(*) filter (where not ${sorties.givenBack})`;

/** How many sorties a member has made in a week, with any company. */
export function madeIn(db: Database, playerId: number, world: string, week: number): number {
  const monday = mondayOf(week);
  const isTheirs = and(
    eq(sorties.playerId, playerId),
    eq(sorties.world, world),
    between(sorties.day, monday, monday + WEEK_DAYS - 1),
  );
  return db.select({ made: MADE }).from(sorties).where(and(isTheirs, isEnded)).get()?.made ?? 0;
}

/** How many sorties each member has made in a siege. All who have been erased count as one. */
export function turnoutIn(db: Database, siegeId: number): { playerId: number | null; made: number }[] {
  return db
    .select({ playerId: sorties.playerId, made: MADE })
    .from(sorties)
    .where(and(eq(sorties.siegeId, siegeId), isEnded, or(isNull(sorties.playerId), isNotBanned(sorties.playerId))))
    .groupBy(sorties.playerId)
    .all();
}

/** This week's siege, which follows from last week's until it has a row. A world without monsters has none. */
export function weekOfCompany(context: ServerContext, world: World, company: CompanyRow): CompanyWeek | undefined {
  const { db } = context;
  const [week, weekday] = [context.week, weekdayOf(context.today)];
  const front = findFront(context, world.id, week);
  const story = storyOf(warOf(world), week, front);
  const army = armyAt(world, story);
  if (!army) return undefined;
  const unstored = (): SiegeRow => {
    const last = findSiege(db, findFront(context, world.id, week - 1), company);
    const made = last ? turnoutIn(db, last.id).flatMap(({ made }) => made || []) : [];
    const siege = beginSiege({ world, army }, company.rank, made, weekday);
    return { id: UNSTORED, frontId: front?.id ?? UNSTORED, companyId: company.id, siege, flag: null, flaggedBy: null };
  };
  return { ...(findSiege(db, front, company) ?? unstored()), world, army, story, company, week, weekday };
}

export function ownWeek(context: Context, company = ownCompany(context)): CompanyWeek {
  return weekOfCompany(context, context.world, company) ?? refuse('no-war');
}

/** The claim by which a player counts towards a week's strength once. */
export function musterClaim({ world, week }: CompanyWeek): string {
  return `muster:${world.id}:${week}`;
}

/** The player's week as their next sortie will meet it: with the share that they will add, if they have yet to join. */
export function weekAsMet(context: Context): CompanyWeek & { readonly isJoining: boolean } {
  const week = ownWeek(context);
  const { siege, weekday } = week;
  const mayAdd = siege.members > 0 && isGathering(siege, weekday) && maySortie(context);
  const isNew = mayAdd && !hasClaimed(context.db, context.player.id, musterClaim(week));
  const met = isNew ? withMember(week, siege, weekday) : siege;
  return { ...week, siege: met, isJoining: met !== siege };
}

/** Fixes a siege's strength, so that no later ban, erasure or choice of rank changes it. */
export function storeSiege({ db, server }: ServerContext, current: CompanyWeek): CompanyWeek {
  const { id, world, week, story, companyId, siege } = current;
  if (id !== UNSTORED) return current;
  const front = { serverId: server.id, world: world.id, week, story: story.id };
  const frontId = current.frontId || db.insert(fronts).values(front).returning().get().id;
  return { ...current, ...db.insert(sieges).values({ frontId, companyId, siege }).returning().get() };
}

/** The player's siege, for a change to it. That seats them if need be, but only a sortie keeps a seat warm. */
export function storedWeek(context: Context): CompanyWeek {
  return storeSiege(context, ownWeek(context, companyOf(context, context.player.id) ?? takeSeat(context)));
}

export function updateSiege(db: Database, id: number, changes: Partial<SiegeRow>): void {
  db.update(sieges).set(changes).where(eq(sieges.id, id)).run();
}
