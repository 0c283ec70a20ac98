import { Worker } from 'node:worker_threads';
import { leaveCheckpointsTo } from '../db/checkpoints.js';
import type { Database } from '../db/database.js';
import { describeError, type Log } from '../game/log.js';

/** A thread that failed, as on a full disk, is replaced after this long. Meanwhile commits do the copying. */
const RETRY_MS = 60_000;

/** Copies the WAL into the database file on a thread of its own, so that no player waits for the disk to do that. */
export class Checkpointer {
  private thread?: { readonly worker: Worker; readonly ended: Promise<void> };
  private isStopped = false;

  constructor(
    private readonly db: Database,
    private readonly log: Log,
  ) {}

  start(): void {
    const client = this.db.$client;
    if (this.isStopped || client.memory) return;
    const worker = new Worker(new URL('./checkpoint-thread.js', import.meta.url), {
      workerData: client.name,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 1 },
    });
    worker.once('message', () => leaveCheckpointsTo(client, 'another'));
    worker.once('error', (error) => {
      this.log.warn({ error: describeError(error) }, 'The checkpoint thread failed');
      leaveCheckpointsTo(client, 'itself');
      setTimeout(() => this.start(), RETRY_MS).unref();
    });
    this.thread = { worker, ended: new Promise((resolve) => worker.once('exit', () => resolve())) };
  }

  /** Settles once the thread has let go of the file, so that the last connection can fold the WAL in. */
  async stop(): Promise<void> {
    this.isStopped = true;
    this.thread?.worker.postMessage('stop');
    await this.thread?.ended;
  }
}
