import { and, eq, gt, lte, or, type SQL, sql } from 'drizzle-orm';
import type { Database } from './database.js';
import { jobs } from './schema/jobs.js';
import { limitParam, NO_LIMIT, params, prepared } from './statements.js';

export type JobRow = typeof jobs.$inferSelect;
type JobId = Pick<typeof jobs.$inferInsert, 'serverId' | 'name' | 'key' | 'playerId'>;

/** A job that is taken is hidden from other processes for this long, so only a crash lets its lease run out. */
export const LEASE_MS = 4000;
/** The one retry rule: the wait after a failure doubles from two seconds up to this. */
const LONGEST_RETRY_MS = 60_000;

const sleepers = new WeakMap<Database, () => void>();

/** Has a process's own new jobs wake whoever works the queue. */
export function onScheduled(db: Database, wake: () => void): void {
  sleepers.set(db, wake);
}

/** Makes a job due at a time, by default at once, unless it is due sooner already. */
export function schedule(db: Database, job: JobId, dueAt = 0): void {
  const target = [jobs.serverId, jobs.name, jobs.key];
  db.insert(jobs)
    .values({ ...job, dueAt })
    .onConflictDoUpdate({ target, set: { dueAt, attempts: 0 }, setWhere: gt(jobs.dueAt, dueAt) })
    .run();
  sleepers.get(db)?.();
}

const p = params('name', 'now');
/** No lease or retry is longer, so a job that waits longer for one dates from before the clock was set back. */
const isStranded = and(gt(jobs.attempts, 0), gt(jobs.dueAt, sql`${p.now} + ${2 * LONGEST_RETRY_MS}`));
const queries = prepared((db) => ({
  due: db
    .select()
    .from(jobs)
    .where(and(eq(jobs.name, p.name), or(lte(jobs.dueAt, p.now), isStranded)))
    .orderBy(jobs.dueAt, sql`rowid`)
    .limit(limitParam('most'))
    .prepare(),
  next: db.select({ dueAt: jobs.dueAt }).from(jobs).orderBy(jobs.dueAt).prepare(),
}));

/** The jobs of one name that are due, the longest due first. */
export function dueJobs(db: Database, name: string, now: number, most = NO_LIMIT): JobRow[] {
  return queries(db).due.all({ name, now, most });
}

export function nextDue(db: Database): number {
  return queries(db).next.get()?.dueAt ?? Number.POSITIVE_INFINITY;
}

/** The job as it was read: another process has not taken it, and it has not been scheduled anew. */
function isStill({ serverId, name, key, attempts }: JobRow): SQL | undefined {
  return and(eq(jobs.serverId, serverId), eq(jobs.name, name), eq(jobs.key, key), eq(jobs.attempts, attempts));
}

/** Takes a job that is due, unless another process has been quicker. */
export function takeJob(db: Database, job: JobRow, now: number): JobRow | undefined {
  const lease = { dueAt: now + LEASE_MS, attempts: job.attempts + 1 };
  return db
    .update(jobs)
    .set(lease)
    .where(and(isStill(job), eq(jobs.dueAt, job.dueAt)))
    .returning()
    .get();
}

export function renewLease(db: Database, job: JobRow, now: number): void {
  db.update(jobs)
    .set({ dueAt: now + LEASE_MS })
    .where(isStill(job))
    .run();
}

/** A job is done, has failed for a passing reason, or is next due at a time. */
export type JobResult = 'done' | 'retry' | number;

export function endAttempt(db: Database, job: JobRow, result: JobResult, now: number): void {
  const retryAt = now + Math.min(1000 * 2 ** job.attempts, LONGEST_RETRY_MS);
  const next = typeof result === 'number' ? { dueAt: result, attempts: 0 } : { dueAt: retryAt };
  if (result === 'done') db.delete(jobs).where(isStill(job)).run();
  else db.update(jobs).set(next).where(isStill(job)).run();
}
