import { and, eq, isNull, lt, lte, type SQL, sql } from 'drizzle-orm';
import { dayOf, nextMidnight } from '../engine/calendar.js';
import type { Database } from './database.js';
import { newsChannels, newsPosts } from './schema/posts.js';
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
  const set = { ...chosen, status: 'on' as const, refusal: null };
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

export type NewsPost = typeof newsPosts.$inferSelect;

export function notePost(db: Database, post: typeof newsPosts.$inferInsert): void {
  db.insert(newsPosts)
    .values(post)
    .onConflictDoUpdate({ target: [newsPosts.serverId, newsPosts.day], set: post })
    .run();
}

/** Has each of a server's recent posts compared with what the news would say now. */
export function reviewPosts(db: Database, serverId: string): void {
  db.update(newsPosts).set({ dueAt: 0 }).where(eq(newsPosts.serverId, serverId)).run();
}

const firstToReview = prepared((db) =>
  db.select().from(newsPosts).where(lte(newsPosts.dueAt, p.now)).orderBy(newsPosts.dueAt).prepare(),
);
const isPost = ({ serverId, day }: NewsPost): SQL | undefined =>
  and(eq(newsPosts.serverId, serverId), eq(newsPosts.day, day));

/** Takes the next post to review, and puts it off until `leaseUntil`. */
export function leaseNextReview(db: Database, now: number, leaseUntil: number): NewsPost | undefined {
  const due = firstToReview(db).get({ now });
  return due && db.update(newsPosts).set({ dueAt: leaseUntil }).where(isPost(due)).returning().get();
}

/** Another review that was asked for meanwhile stays due. */
export function endReview(db: Database, post: NewsPost, checksum: number): void {
  db.update(newsPosts)
    .set({ checksum, dueAt: sql`nullif(${newsPosts.dueAt}, ${post.dueAt})` })
    .where(isPost(post))
    .run();
}

/** One that is still to be reviewed stays. */
export function forgetPostsBefore(db: Database, day: number): void {
  db.delete(newsPosts)
    .where(and(lt(newsPosts.day, day), isNull(newsPosts.dueAt)))
    .run();
}
