import { forgetLapsedClaims } from '../db/claims.js';
import { ensureServer } from '../db/players.js';
import type { JobRow } from '../db/queue.js';
import { dueJobs, endAttempt, takeJob } from '../db/queue.js';
import { Postponed } from './heavy-work.js';
import { ServerContext, type Services } from './server-context.js';

/** Work in the queue that needs only the game. What needs Discord is in `discord/outbox.ts`. */
export interface Job {
  readonly name: string;
  /** It runs in a transaction of its own, and returns when it is due again, if it is. */
  run(context: ServerContext): number | undefined;
}

function runJob(services: Services, job: Job, row: JobRow, now: number): void {
  const { db, troubles } = services;
  const trouble = `job ${row.name} ${row.serverId}`;
  const context = new ServerContext(services, ensureServer(db, row.serverId), now);
  const run = (): void => endAttempt(db, row, job.run(context) ?? 'done', now);
  const report = (cause: unknown): void =>
    troubles.error(trouble, 'A job failed', cause, { job: row.name, server: row.serverId });
  try {
    db.$client.transaction(run).immediate();
    troubles.end(trouble);
  } catch (error) {
    // A job whose world is being loaded stays due, and finds it in memory at a later turn.
    if (error instanceof Postponed) error.work().catch(report);
    else report(error);
    endAttempt(db, row, error instanceof Postponed ? now : 'retry', now);
  }
}

/** Runs what is due, on one server or on all. A job that fails changes nothing, and is tried again. */
export function runDueJobs(services: Services, now: number, onServer?: string): void {
  const { db, features } = services;
  for (const job of features.flatMap(({ jobs = [] }) => jobs)) {
    for (const due of dueJobs(db, job.name, now)) {
      const row = due.serverId === (onServer ?? due.serverId) && takeJob(db, due, now);
      if (row) runJob(services, job, row, now);
    }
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
