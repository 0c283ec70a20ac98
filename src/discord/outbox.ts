import { setTimeout as sleep } from 'node:timers/promises';
import type { REST } from 'discord.js';
import { DM_JOB, findMessage } from '../db/mail.js';
import type { JobResult, JobRow } from '../db/queue.js';
import { dueJobs, endAttempt, LEASE_MS, nextDue, onScheduled, renewLease, takeJob } from '../db/queue.js';
import { ROLE_JOB } from '../features/achievements/store.js';
import { ANNOUNCEMENT_JOB } from '../features/events/lifecycle.js';
import { NEWS_JOB, REVIEW_JOB } from '../features/news/store.js';
import type { Game } from '../game/game.js';
import { runDueJobs } from '../game/jobs.js';
import { announceEvent } from './announcements.js';
import { sendDm } from './dms.js';
import { mendPost, postDigest } from './news-posts.js';
import { giveRole } from './roles.js';

/** A job that needs Discord. */
export type Errand = (rest: REST, game: Game, job: JobRow) => Promise<JobResult>;

const ERRANDS: Readonly<Record<string, Errand>> = {
  [ANNOUNCEMENT_JOB]: announceEvent,
  [DM_JOB]: sendDm,
  [NEWS_JOB]: postDigest,
  [REVIEW_JOB]: mendPost,
  [ROLE_JOB]: giveRole,
};

/** Discord publishes no limit for DMs, but blocks bots that open many quickly. */
const PACE_MS = 250;
/** Nothing wakes this process when another adds a job, so it looks this often even when nothing is due. */
const LONGEST_SLEEP_MS = 5000;
/** An interaction's token lasts 15 minutes. */
const RECEIPT_MS = 14 * 60_000;

/** Works the queue, one job at a time, and sleeps until the next is due. Processes can share it. */
export class Outbox {
  private isStopping = false;
  private alarm = new AbortController();
  private rounds?: Promise<void>;
  private readonly watchers = new Map<number, { until: number; tell: () => Promise<void> }>();

  constructor(
    private readonly rest: REST,
    private readonly game: Game,
  ) {}

  start(): void {
    onScheduled(this.game.services.db, () => this.wake());
    this.rounds ??= this.makeRounds();
  }

  async stop(): Promise<void> {
    this.isStopping = true;
    this.wake();
    await this.rounds;
  }

  wake(): void {
    this.alarm.abort();
  }

  /** Calls back once a message has gone by DM or been left in the inbox, whichever process tried it. */
  whenTried(id: number, tell: () => Promise<void>): void {
    this.watchers.set(id, { until: this.game.clock() + RECEIPT_MS, tell });
    this.wake();
  }

  private async makeRounds(): Promise<void> {
    const { troubles } = this.game.services;
    while (!this.isStopping) {
      this.alarm = new AbortController();
      let pause = LEASE_MS;
      try {
        pause = await this.makeRound();
        troubles.end('outbox');
      } catch (error) {
        troubles.warn('outbox', 'The outbox could not be worked', error);
      }
      await sleep(pause, undefined, { signal: this.alarm.signal }).catch(() => undefined);
    }
  }

  /** Returns how long to sleep. */
  private async makeRound(): Promise<number> {
    const { game } = this;
    const { db } = game.services;
    await game.pause;
    // The game's own come first, since the news tells of what they did.
    game.inBackground('jobs', () => runDueJobs(game.services, game.clock()));
    // One of each kind in turn, so that a server's thousand roles hold up nobody's DM.
    const due = Object.entries(ERRANDS).flatMap(([name, errand]) =>
      dueJobs(db, name, game.clock(), 1).map((job) => ({ job, errand })),
    );
    for (const { job, errand } of due) if (!this.isStopping) await this.run(errand, takeJob(db, job, game.clock()));
    this.tellWatchers();
    if (due.some(({ job }) => job.name === DM_JOB)) await sleep(PACE_MS);
    if (due.length > 0) return 0;
    return Math.max(PACE_MS, Math.min(nextDue(db) - game.clock(), this.watchers.size > 0 ? 0 : LONGEST_SLEEP_MS));
  }

  private async run(errand: Errand, job: JobRow | undefined): Promise<void> {
    if (!job) return;
    const { game } = this;
    const { db } = game.services;
    const renewal = setInterval(
      () => game.inBackground('leases', () => renewLease(db, job, game.clock())),
      LEASE_MS / 2,
    );
    const result = await errand(this.rest, game, job).catch((error): JobResult => {
      game.services.troubles.warn(`job ${job.name}`, 'A job failed', error);
      return 'retry';
    });
    clearInterval(renewal);
    if (result !== 'retry') game.services.troubles.end(`job ${job.name}`);
    endAttempt(db, job, result, game.clock());
  }

  private tellWatchers(): void {
    for (const [id, { until, tell }] of this.watchers) {
      const isWaiting = findMessage(this.game.services.db, id)?.delivery === 'waiting';
      if (!isWaiting)
        tell().catch((error) => this.game.services.troubles.warn('answers', 'A receipt was not shown', error));
      if (!isWaiting || this.game.clock() > until) this.watchers.delete(id);
    }
  }
}
