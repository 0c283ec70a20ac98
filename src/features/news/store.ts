import { and, eq, gte, lt, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { CLOCK_SLACK_MS } from '../../db/housekeeping.js';
import { schedule } from '../../db/queue.js';
import { jobs } from '../../db/schema/jobs.js';
import { type ServerDay, serverDays } from '../../db/server-days.js';
import type { ServerContext } from '../../game/server-context.js';
import { newsChannels, newsPosts } from './tables.js';

export type NewsChannel = typeof newsChannels.$inferSelect;

export const NEWS_JOB = 'news';
export const REVIEW_JOB = 'news-review';

export function newsChannelOf(db: Database, serverId: string): NewsChannel | undefined {
  return db.select().from(newsChannels).where(eq(newsChannels.serverId, serverId)).get();
}

/** The first digest is today's, after midnight. One that is already owed stays owed. */
export function openNewsChannel(
  db: Database,
  chosen: Pick<NewsChannel, 'serverId' | 'channel' | 'adminId'>,
  today: number,
): void {
  const set = { ...chosen, status: 'on' as const, refusal: null };
  db.insert(newsChannels)
    .values({ ...set, day: today - 1 })
    .onConflictDoUpdate({ target: newsChannels.serverId, set })
    .run();
  schedule(db, { serverId: chosen.serverId, name: NEWS_JOB });
}

export function updateNewsChannel(db: Database, serverId: string, changes: Partial<NewsChannel>): void {
  db.update(newsChannels).set(changes).where(eq(newsChannels.serverId, serverId)).run();
  if (changes.status === 'on') schedule(db, { serverId, name: NEWS_JOB });
}

export type NewsPost = typeof newsPosts.$inferSelect;

export function notePost(db: Database, post: typeof newsPosts.$inferInsert): void {
  db.insert(newsPosts)
    .values(post)
    .onConflictDoUpdate({ target: [newsPosts.serverId, newsPosts.day], set: post })
    .run();
}

export function postsOn(db: Database, serverId: string): NewsPost[] {
  return db.select().from(newsPosts).where(eq(newsPosts.serverId, serverId)).all();
}

/** Has each of a server's recent posts compared with what the news would say now. */
export function reviewPosts({ db, server }: ServerContext): void {
  for (const { day } of postsOn(db, server.id))
    schedule(db, { serverId: server.id, name: REVIEW_JOB, key: String(day) });
}

/** One that is still to be reviewed stays. */
export function forgetOldPosts(db: Database, { today, hasServer }: ServerDay, daysKept: number): void {
  const underReview = sql`(select server_id, cast(key as integer) from ${jobs} where name = ${REVIEW_JOB})`;
  db.delete(newsPosts)
    .where(
      and(
        hasServer(newsPosts.serverId),
        lt(newsPosts.day, today - daysKept),
        sql`(server_id, day) not in ${underReview}`,
      ),
    )
    .run();
}

/** Only a clock that was ahead can have posted a day that is not over. The news takes up again from today. */
export function resumeAfterWrongClock(db: Database, now: number): void {
  const ahead = serverDays(db, now + CLOCK_SLACK_MS).flatMap(({ today, hasServer }) =>
    db
      .update(newsChannels)
      .set({ day: today - 1 })
      .where(and(hasServer(newsChannels.serverId), gte(newsChannels.day, today)))
      .returning()
      .all(),
  );
  for (const { serverId } of ahead) schedule(db, { serverId, name: NEWS_JOB });
}
