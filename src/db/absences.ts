import { and, eq, isNotNull, isNull, or, sql } from 'drizzle-orm';
import { DAY_MS, dayOf } from '../engine/calendar.js';
import type { Database } from './database.js';
import { noteErasure } from './erasures.js';
import { daysRunAfter } from './running-days.js';
import { servers } from './schema/people.js';

/** Removing the bot is a clear word. Silence is none, from a server that never had it or had another application's. */
const DAYS_KEPT = { removed: 30, silent: 365 };

/** Starts the countdown to a server's erasure, unless it has already begun. */
export function noteAbsent(db: Database, serverId: string, now: number): void {
  db.update(servers)
    .set({ removedAt: now })
    .where(and(eq(servers.id, serverId), isNull(servers.removedAt)))
    .run();
}

/** Stops the countdown, and notes which bot is on the server, if any. */
export function notePresent(db: Database, serverId: string, botId: string | null): void {
  const isNews = or(isNotNull(servers.removedAt), sql`${servers.botId} is not ${botId}`);
  db.update(servers)
    .set({ removedAt: null, botId })
    .where(and(eq(servers.id, serverId), isNews))
    .run();
}

export interface Countdown {
  readonly id: string;
  readonly name: string;
  readonly cause: keyof typeof DAYS_KEPT;
  /** Days on which the bot runs. With none left, the server is due to be erased. */
  readonly daysLeft: number;
}

/** If the bot's id is not known, any bot that a server had is taken for it. */
export function countdowns(db: Database, now: number, ownId?: string): Countdown[] {
  const absent = db.select().from(servers).where(isNotNull(servers.removedAt)).all();
  return absent.map(({ id, name, botId, removedAt }) => {
    const cause = botId !== null && botId === (ownId ?? botId) ? 'removed' : 'silent';
    const since = removedAt ?? now;
    const passed = Math.min(daysRunAfter(db, dayOf(since)), Math.floor((now - since) / DAY_MS));
    return { id, name, cause, daysLeft: Math.max(0, DAYS_KEPT[cause] - Math.max(0, passed)) };
  });
}

/** Every table hangs from a server by foreign keys, so this one deletion erases all of its data. */
export function eraseServer(db: Database, serverId: string): void {
  db.transaction(() => {
    db.delete(servers).where(eq(servers.id, serverId)).run();
    noteErasure(db);
  });
}

export function knownServers(db: Database): string[] {
  return db
    .select({ id: servers.id })
    .from(servers)
    .all()
    .map(({ id }) => id);
}
