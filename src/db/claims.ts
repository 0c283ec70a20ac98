import type { SQL } from 'drizzle-orm';
import { and, eq, gte, inArray, isNull, like, lt, lte, or, sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import { DAY_MS, dayOf } from '../engine/calendar.js';
import type { Database } from './database.js';
import type { Account, PlayerRow, Server } from './players.js';
import { insertPlayer } from './players.js';
import { countRows } from './queries.js';
import { claims, erasedClaims, players } from './schema/people.js';
import { accountDigest } from './secrets.js';

/*
 * A claim is something that a player may have only once. It belongs to the player, so no undo and no new hero gives it
 * again. One that concerns a world is named `kind:world` or `kind:world:…`, and goes when that world is removed.
 */

/** How long an erased player's claims are remembered. */
const ERASED_MS = 30 * DAY_MS;

/**
 * Takes a claim, and tells whether it was still there to take. With a day, it lapses once that day is over, and a later
 * day takes it anew.
 */
export function claim(db: Database, playerId: number, what: string, day: number | null = null): boolean {
  const isNewDay = day === null ? sql`0` : or(isNull(claims.day), lt(claims.day, day));
  const { changes } = db
    .insert(claims)
    .values({ playerId, what, day })
    .onConflictDoUpdate({ target: [claims.playerId, claims.what], set: { day }, setWhere: isNewDay })
    .run();
  return changes === 1;
}

/** With a day, a claim from an earlier one does not count. */
export function hasClaimed(db: Database, playerId: number, what: string, day?: number): boolean {
  const isCurrent = day === undefined ? undefined : gte(claims.day, day);
  return countRows(db, claims, and(eq(claims.playerId, playerId), eq(claims.what, what), isCurrent)) > 0;
}

/** Keeps the claims of a player who is about to be erased. */
export function setClaimsAside(db: Database, server: Server, { id, userId }: PlayerRow, erasedAt: number): void {
  const digest = accountDigest(db, server, userId);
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

/** Makes a player's row. Somebody who was erased and has come back gets their claims again. */
export function enrol(db: Database, server: Server, account: Account, locale?: string): PlayerRow {
  const player = insertPlayer(db, server.id, account, locale);
  const isTheirs = and(
    eq(erasedClaims.serverId, server.id),
    eq(erasedClaims.digest, accountDigest(db, server, account.id)),
  );
  for (const { what, day } of db.select().from(erasedClaims).where(isTheirs).all()) claim(db, player.id, what, day);
  return player;
}

export function forgetClaimsIn(db: Database, serverId: string, world: string): void {
  const members = db.select({ id: players.id }).from(players).where(eq(players.serverId, serverId));
  const isOfWorld = (what: SQLiteColumn): SQL => like(sql`substr(${what}, instr(${what}, ':')) || ':'`, `:${world}:%`);
  db.delete(claims)
    .where(and(inArray(claims.playerId, members), isOfWorld(claims.what)))
    .run();
  db.delete(erasedClaims)
    .where(and(eq(erasedClaims.serverId, serverId), isOfWorld(erasedClaims.what)))
    .run();
}

export function forgetLapsedClaims(db: Database, now: number): void {
  db.delete(claims)
    .where(lt(claims.day, dayOf(now)))
    .run();
  db.delete(erasedClaims)
    .where(or(lt(erasedClaims.day, dayOf(now)), lte(erasedClaims.erasedAt, now - ERASED_MS)))
    .run();
}
