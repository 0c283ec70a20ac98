import { and, eq, gt, lte } from 'drizzle-orm';
import { forgetLapsedClaims } from '../db/claims.js';
import { ensureServer } from '../db/players.js';
import { jobs } from '../db/schema/jobs.js';
import { params, prepared } from '../db/statements.js';
import { Postponed } from './heavy-work.js';
import { ServerContext, type Services } from './server-context.js';

/** Work that no player asks for. Each server has at most one row for it, with the time at which it is due. */
export interface Job {
  readonly name: string;
  /** Returns when it is due again, if it is. */
  run(context: ServerContext): number | undefined;
}

const RETRY_MS = 60_000;

const p = params('now');
const dueJobs = prepared((db) => db.select().from(jobs).where(lte(jobs.dueAt, p.now)).orderBy(jobs.dueAt).prepare());

/** Makes a job due at a time, unless it is due sooner already. */
export function schedule({ db, server }: Pick<ServerContext, 'db' | 'server'>, name: string, dueAt: number): void {
  db.insert(jobs)
    .values({ serverId: server.id, name, dueAt })
    .onConflictDoUpdate({ target: [jobs.serverId, jobs.name], set: { dueAt }, setWhere: gt(jobs.dueAt, dueAt) })
    .run();
}

/** The row is taken in the job's own transaction, so two processes never run the same one. */
function runJob(services: Services, serverId: string, name: string, now: number): void {
  const { db, features, troubles } = services;
  const trouble = `job ${name} ${serverId}`;
  const job = features.flatMap((feature) => feature.jobs ?? []).find((known) => known.name === name);
  const isDue = and(eq(jobs.serverId, serverId), eq(jobs.name, name), lte(jobs.dueAt, now));
  const run = db.$client.transaction(() => {
    if (db.delete(jobs).where(isDue).run().changes === 0) return;
    const context = new ServerContext(services, ensureServer(db, serverId), now);
    const next = job?.run(context);
    if (next !== undefined) schedule(context, name, next);
  });
  try {
    run.immediate();
    troubles.end(trouble);
  } catch (error) {
    const report = (cause: unknown): void =>
      troubles.error(trouble, 'A job failed', cause, { job: name, server: serverId });
    // It is still due, and finds its world in memory at a later turn.
    if (error instanceof Postponed) return void error.work().catch(report);
    report(error);
    db.update(jobs)
      .set({ dueAt: now + RETRY_MS })
      .where(isDue)
      .run();
  }
}

/** Runs what is due, on one server or on all. A job that fails changes nothing, and is tried again in a minute. */
export function runDueJobs(services: Services, now: number, onServer?: string): void {
  for (const { serverId, name } of dueJobs(services.db).all({ now })) {
    if (serverId === (onServer ?? serverId)) runJob(services, serverId, name, now);
  }
}

/** Drops whatever has served its purpose, on every server. */
export function cleanUp({ db, features }: Services, now: number): void {
  db.$client
    .transaction(() => {
      for (const feature of features) feature.cleanUp?.(db, now);
      forgetLapsedClaims(db, now);
    })
    .immediate();
}
