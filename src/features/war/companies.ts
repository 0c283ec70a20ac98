import { and, eq, gt, type SQL, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import type { Hero } from '../../db/heroes.js';
import { isInWorld } from '../../db/queries.js';
import { isNotBanned } from '../../db/sanctions.js';
import { WEEK_DAYS } from '../../engine/calendar.js';
import { type Kit, kitOf } from '../../engine/war/kit.js';
import type { Context } from '../../game/context.js';
import { kennelOf } from '../../game/members/kennels.js';
import type { ServerContext } from '../../game/server-context.js';
import { companies, seats } from './tables.js';

export type CompanyRow = typeof companies.$inferSelect;
type SeatRow = typeof seats.$inferSelect;

export const MOST_MEMBERS = 12;
/** Whoever makes no sortie for this long frees their seat. */
const SEAT_DAYS = 2 * WEEK_DAYS;
/** The id of a company or a siege that has no row until somebody does something in it. */
export const UNSTORED = 0;

function isSeated(today: number): SQL | undefined {
  return and(gt(seats.day, today - SEAT_DAYS - 1), isNotBanned(seats.playerId));
}

function seatOf({ db, world }: Context, playerId: number): SeatRow | undefined {
  return db
    .select()
    .from(seats)
    .where(and(eq(seats.playerId, playerId), eq(seats.world, world.id)))
    .get();
}

export function updateSeat({ db, world, player }: Context, changes: Partial<SeatRow>): void {
  db.insert(seats)
    .values({ playerId: player.id, world: world.id, ...changes })
    .onConflictDoUpdate({ target: [seats.playerId, seats.world], set: changes })
    .run();
}

export function kitFor(context: Context, hero: Hero): Kit {
  const kit = kitOf(context.world, hero.state.player, seatOf(context, hero.playerId));
  return { ...kit, companion: kennelOf(context, hero).called };
}

export function membersOf({ db, today }: ServerContext, company: CompanyRow): number[] {
  const isIn = and(eq(seats.companyId, company.id), isSeated(today));
  return db
    .select({ playerId: seats.playerId })
    .from(seats)
    .where(isIn)
    .all()
    .map(({ playerId }) => playerId);
}

/** A world's companies, each with the seats that are taken. */
export function companiesIn({ db, server, today }: ServerContext, world: string): (CompanyRow & { size: number })[] {
  return db
    .select({ company: companies, size: sql<number>`count(${seats.playerId})` })
    .from(companies)
    .leftJoin(seats, and(eq(seats.companyId, companies.id), isSeated(today)))
    .where(isInWorld(companies, server.id, world))
    .groupBy(companies.number)
    .all()
    .map(({ company, size }) => ({ ...company, size }));
}

/** The company that a member has a seat in now. */
export function companyOf({ db, today, world }: Context, playerId: number): CompanyRow | undefined {
  return db
    .select({ company: companies })
    .from(seats)
    .innerJoin(companies, eq(companies.id, seats.companyId))
    .where(and(eq(seats.playerId, playerId), eq(seats.world, world.id), isSeated(today)))
    .get()?.company;
}

/**
 * The company that the player would set out with. Without a seat, that is their old one if it has room, or else the
 * smallest that has. One that everybody has left comes last, so that a server that has shrunk plays as one again.
 */
export function ownCompany(context: Context): CompanyRow {
  const { server, world, player } = context;
  const seated = companyOf(context, player.id);
  if (seated) return seated;
  const all = companiesIn(context, world.id);
  const open = all.filter(({ size }) => size < MOST_MEMBERS);
  const [lively, old] = [open.filter(({ size }) => size > 0), seatOf(context, player.id)?.companyId];
  const choices = (lively.length > 0 ? lively : open).sort((a, b) => a.size - b.size);
  const founded = { id: UNSTORED, serverId: server.id, world: world.id, number: all.length + 1, rank: 1, highest: 1 };
  return choices.find(({ id }) => id === old) ?? choices[0] ?? founded;
}

/** Gives the player a seat in a company, or keeps theirs warm. */
export function takeSeat(context: Context, { id, ...company } = ownCompany(context)): CompanyRow {
  const stored = id === UNSTORED ? context.db.insert(companies).values(company).returning().get() : { ...company, id };
  updateSeat(context, { companyId: stored.id, day: context.today });
  return stored;
}

export function updateCompany(db: Database, id: number, changes: { rank?: number; highest: number }): void {
  db.update(companies)
    .set({ ...changes, highest: sql`max(${companies.highest}, ${changes.highest})` })
    .where(eq(companies.id, id))
    .run();
}
