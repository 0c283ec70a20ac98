import { and, between, eq, inArray, isNull, like, lt, lte, not, or, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import { DAY_MS, dayOf } from '../engine/calendar.js';
import { MOST_AHEAD_MS } from '../engine/time-zones.js';
import type { Database } from './database.js';
import { type Account, insertPlayer, type PlayerRow, type Server } from './players.js';
import { countRows, isPlayerOn } from './queries.js';
import { adminLog, reports, sanctions } from './schema/conduct.js';
import { claims, erasedClaims } from './schema/people.js';
import { accountDigest } from './secrets.js';
import { serverDays } from './server-days.js';
import { entriesOf, params, prepared } from './statements.js';

/*
 * A claim is something that a player may have only once. It belongs to the player, so no undo and no new hero gives it
 * again. One that concerns a world is named `kind:world` or `kind:world:…`, and goes when that world is removed.
 */

/** How long an erased player's claims are remembered. */
const ERASED_MS = 30 * DAY_MS;

const standsOn = (day: number): SQL => between(claims.day, day, day + 1);

/**
 * Takes a claim, and tells whether it was still there to take. With a day, it lapses once that day is over, and a later
 * day takes it anew. One that lies more than a day beyond was dated by a wrong clock, and does not stand.
 */
export function claim(db: Database, playerId: number, what: string, day: number | null = null): boolean {
  const isNewDay = day === null ? sql`0` : or(isNull(claims.day), not(standsOn(day)));
  const { changes } = db
    .insert(claims)
    .values({ playerId, what, day })
    .onConflictDoUpdate({ target: [claims.playerId, claims.what], set: { day }, setWhere: isNewDay })
    .run();
  return changes === 1;
}

/** With a day, a claim from an earlier one does not count. */
export function hasClaimed(db: Database, playerId: number, what: string, day?: number): boolean {
  const isCurrent = day === undefined ? undefined : standsOn(day);
  return countRows(db, claims, and(eq(claims.playerId, playerId), eq(claims.what, what), isCurrent)) > 0;
}

const p = params('playerId', 'names');
const among = prepared((db) =>
  db
    .select({ what: claims.what })
    .from(claims)
    .where(and(eq(claims.playerId, p.playerId), sql`${claims.what} in ${entriesOf(p.names)}`))
    .prepare(),
);

/** Those of some claims that have been taken. */
export function claimsAmong(db: Database, playerId: number, names: readonly string[]): string[] {
  return among(db)
    .all({ playerId, names: JSON.stringify(names) })
    .map(({ what }) => what);
}

/** Gives claims back, so that they can be taken again. */
export function release(db: Database, playerId: number, names: readonly string[]): void {
  db.delete(claims)
    .where(and(eq(claims.playerId, playerId), inArray(claims.what, [...names])))
    .run();
}

interface Allowance {
  readonly most: number;
  readonly withinMs: number;
}

/**
 * Takes one use of something that is limited in time, and tells whether one was left. Each use is a claim named by its
 * moment, so that erasing resets no limit. Uses from the future, made before the clock was set back, do not count.
 */
export function claimUse(db: Database, playerId: number, what: string, limit: Allowance, now: number): boolean {
  const at = (time: number): string => `${what}@${String(time).padStart(14, '0')}`;
  const isRecent = between(claims.what, at(now - limit.withinMs + 1), at(now + 1));
  const used = countRows(db, claims, and(eq(claims.playerId, playerId), isRecent));
  if (used < limit.most) claim(db, playerId, `${at(now)}/${used}`, dayOf(now + limit.withinMs + MOST_AHEAD_MS));
  return used < limit.most;
}

/** Takes what two players may have once a day. Each holds it by the other's digest, so erasing neither brings it back. */
export function claimAsPair(
  db: Database,
  server: Server,
  [one, other]: readonly [PlayerRow, PlayerRow],
  what: string,
  day: number,
): boolean {
  const claimFor = (holder: PlayerRow, { userId }: PlayerRow): boolean =>
    claim(db, holder.id, `${what}/${accountDigest(server, userId)}`, day);
  return [claimFor(one, other), claimFor(other, one)].every(Boolean);
}

/** Whether a row is filed under an account's digest. */
export function isOfAccount(
  table: Record<'serverId' | 'digest', SQLiteColumn>,
  { serverId, digest }: { readonly serverId: string; readonly digest: string },
): SQL | undefined {
  return and(eq(table.serverId, serverId), eq(table.digest, digest));
}

/** Keeps the claims of a player who is about to be erased. */
export function setClaimsAside(db: Database, server: Server, { id, userId }: PlayerRow, erasedAt: number): void {
  const digest = accountDigest(server, userId);
  for (const { what, day } of db.select().from(claims).where(eq(claims.playerId, id)).all()) {
    db.insert(erasedClaims)
      .values({ serverId: server.id, digest, what, day, erasedAt })
      .onConflictDoUpdate({
        target: [erasedClaims.serverId, erasedClaims.digest, erasedClaims.what],
        set: { day, erasedAt },
      })
      .run();
  }
}

/** Makes a player's row. Somebody who was erased and has come back gets their claims and their records again. */
export function enrol(db: Database, server: Server, account: Account, locale?: string): PlayerRow {
  const player = insertPlayer(db, server.id, account, locale);
  const filed = { serverId: server.id, digest: accountDigest(server, account.id) };
  for (const { what, day } of db.select().from(erasedClaims).where(isOfAccount(erasedClaims, filed)).all())
    claim(db, player.id, what, day);
  for (const table of [sanctions, reports, adminLog])
    db.update(table).set({ playerId: player.id }).where(isOfAccount(table, filed)).run();
  return player;
}

export function forgetClaimsIn(db: Database, serverId: string, world: string): void {
  const isOfWorld = (what: SQLiteColumn): SQL => like(sql`substr(${what}, instr(${what}, ':')) || ':'`, `:${world}:%`);
  db.delete(claims)
    .where(and(isPlayerOn(claims.playerId, serverId), isOfWorld(claims.what)))
    .run();
  db.delete(erasedClaims)
    .where(and(eq(erasedClaims.serverId, serverId), isOfWorld(erasedClaims.what)))
    .run();
}

export function forgetLapsedClaims(db: Database, now: number): void {
  for (const { today, hasServer, hasPlayer } of serverDays(db, now)) {
    db.delete(claims)
      .where(and(lt(claims.day, today), hasPlayer(claims.playerId)))
      .run();
    const isOver = or(lt(erasedClaims.day, today), lte(erasedClaims.erasedAt, now - ERASED_MS));
    db.delete(erasedClaims)
      .where(and(isOver, hasServer(erasedClaims.serverId)))
      .run();
  }
}
