import { and, eq, inArray, isNotNull, isNull, lt } from 'drizzle-orm';
import { DAY_MS } from '../engine/calendar.js';
import type { Database } from './database.js';
import { requests, servers } from './schema/people.js';
import { prepared } from './statements.js';

/** Discord gives up on an interaction after 15 minutes, so no repeat of one can matter after this. */
const REQUEST_MS = 20 * 60_000;
export const REMOVED_SERVER_MS = 30 * DAY_MS;
const BATCH = 2000;

const oldestRequest = prepared((db) => db.select({ at: requests.at }).from(requests).orderBy(requests.id).prepare());

/** Forgets a batch of old request ids, oldest first. It is cheap enough to run several times a second. */
export function forgetRequests(db: Database, now: number): void {
  const first = oldestRequest(db).get();
  // Reading takes no lock, so an idle bot never waits for one.
  if (!first || first.at >= now - REQUEST_MS) return;
  const oldest = db.select({ id: requests.id }).from(requests).orderBy(requests.id).limit(BATCH);
  db.delete(requests)
    .where(and(inArray(requests.id, oldest), lt(requests.at, now - REQUEST_MS)))
    .run();
}

/** Starts the countdown to a server's deletion, unless it has already begun. */
export function noteRemoved(db: Database, serverId: string, now: number): void {
  db.update(servers)
    .set({ removedAt: now })
    .where(and(eq(servers.id, serverId), isNull(servers.removedAt)))
    .run();
}

export function notePresent(db: Database, serverId: string): void {
  db.update(servers)
    .set({ removedAt: null })
    .where(and(eq(servers.id, serverId), isNotNull(servers.removedAt)))
    .run();
}

/** Every table hangs from a server by foreign keys, so this one deletion erases all of its data. */
export function eraseServer(db: Database, serverId: string): void {
  db.delete(servers).where(eq(servers.id, serverId)).run();
}

export function knownServers(db: Database): { id: string; removedAt: number | null }[] {
  return db.select({ id: servers.id, removedAt: servers.removedAt }).from(servers).all();
}
