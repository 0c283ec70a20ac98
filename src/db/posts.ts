import { and, eq, lte, sql } from 'drizzle-orm';
import { dayOf, nextMidnight } from '../engine/calendar.js';
import type { Database } from './database.js';
import { newsChannels } from './schema/posts.js';
import { params, prepared } from './statements.js';

export type NewsChannel = typeof newsChannels.$inferSelect;

export function newsChannelOf(db: Database, serverId: string): NewsChannel | undefined {
  return db.select().from(newsChannels).where(eq(newsChannels.serverId, serverId)).get();
}

/** The first digest is today's, after midnight. One that is already owed stays owed. */
export function openNewsChannel(
  db: Database,
  chosen: Pick<NewsChannel, 'serverId' | 'channel' | 'adminId'>,
  now: number,
): void {
  const set = { ...chosen, status: 'on' as const };
  db.insert(newsChannels)
    .values({ ...set, day: dayOf(now) - 1, dueAt: nextMidnight(now) })
    .onConflictDoUpdate({ target: newsChannels.serverId, set })
    .run();
}

export function updateNewsChannel(db: Database, serverId: string, changes: Partial<NewsChannel>): void {
  db.update(newsChannels).set(changes).where(eq(newsChannels.serverId, serverId)).run();
}

const p = params('now');
const isDue = and(sql`${newsChannels.status} = 'on'`, lte(newsChannels.dueAt, p.now));
const firstDue = prepared((db) => db.select().from(newsChannels).where(isDue).orderBy(newsChannels.dueAt).prepare());

/** Takes the next server whose news is due, hiding it from other processes until `leaseUntil`. */
export function leaseNextPost(db: Database, now: number, leaseUntil: number): NewsChannel | undefined {
  const due = firstDue(db).get({ now });
  if (!due) return undefined;
  const isUntaken = and(eq(newsChannels.serverId, due.serverId), eq(newsChannels.dueAt, due.dueAt));
  return db.update(newsChannels).set({ dueAt: leaseUntil }).where(isUntaken).returning().get();
}
