import { Piscina } from 'piscina';
import { unpackResult } from '../world/packing.js';
import { Lane } from './lane.js';
import type { Input, Output, TaskName } from './tasks.js';

/** How long a task may run. A thread that is still at it then is replaced. */
const DEADLINE_MS = 20_000;
/** The heap of each thread. */
const MEGABYTES = 1024;
/** Uploads, downloads, exports and audits, running and waiting together. All end well within an interaction's 15 minutes. */
export const MOST_FILES = 20;

/** A spare thread ends after this long without work. The first is kept, as a new one starts cold. */
const IDLE_MS = 60_000;
const ENTRY = new URL(import.meta.url.endsWith('.ts') ? './tasks-from-source.mjs' : './tasks.js', import.meta.url);

/** A task ran into one of the pool's limits. `busy` is no fault of the task: others were ahead of it. */
export class PoolLimit extends Error {
  constructor(
    readonly limit: 'busy' | 'time' | 'memory',
    message: string,
    cause?: unknown,
  ) {
    super(message, { cause });
  }
}

/** Threads for heavy work. They start with the first task, and hold the process only while one is unfinished. */
export class Pool {
  /** Each kind of work has threads to itself, so that a picture never waits for an upload. */
  private readonly lanes: Record<TaskName, Lane>;
  private threads: Piscina | undefined;
  /** Why a thread with no task failed, as when it cannot start. Those who wait for it would only see a delay. */
  private idleFailure: unknown;

  constructor(private readonly megabytes = MEGABYTES) {
    const files = new Lane(1, MOST_FILES);
    const copies = new Lane(1, 1);
    this.lanes = {
      picture: new Lane(2, 16),
      world: new Lane(1, 64),
      verdict: files,
      upload: files,
      change: files,
      download: files,
      export: files,
      audit: files,
      backup: copies,
      expiry: copies,
      erasures: copies,
      descent: new Lane(1, 1),
      deep: new Lane(1, 1),
    };
  }

  /** Rejects with a `PoolLimit`, or with whatever the task threw. A large input can be fetched when its turn comes. */
  async run<Name extends TaskName>(
    name: Name,
    input: Input<Name> | (() => Input<Name>),
    deadlineMs = DEADLINE_MS,
  ): Promise<Output<Name>> {
    const lane = this.lanes[name];
    if (lane.isFull) throw new PoolLimit('busy', `The queue for a ${name} is full (${lane.most})`);
    this.threads ??= this.start();
    const { threads } = this;
    return lane.run(async () => {
      if (threads !== this.threads) throw new PoolLimit('busy', 'The pool was closed');
      const deadline = new AbortController();
      const timer = setTimeout(() => deadline.abort(), deadlineMs);
      try {
        return await unpackResult<Output<Name>>(
          await threads.run(
            { name, input: typeof input === 'function' ? input() : input },
            { signal: deadline.signal },
          ),
        );
      } catch (error) {
        if (deadline.signal.aborted)
          throw new PoolLimit('time', `A ${name} took more than ${deadlineMs} ms`, this.idleFailure);
        if (error instanceof Error && 'code' in error && error.code === 'ERR_WORKER_OUT_OF_MEMORY')
          throw new PoolLimit('memory', `A ${name} needed more than ${this.megabytes} MB`);
        throw error;
      } finally {
        clearTimeout(timer);
      }
    });
  }

  /** Ends the threads, and with them every unfinished task. A later task starts new ones. */
  async close(): Promise<void> {
    const { threads } = this;
    this.threads = undefined;
    await threads?.destroy();
  }

  private start(): Piscina {
    return new Piscina({
      filename: ENTRY.href,
      minThreads: 1,
      maxThreads: [...new Set(Object.values(this.lanes))].reduce((sum, { width }) => sum + width, 0),
      idleTimeout: IDLE_MS,
      stricterFIFO: true,
      resourceLimits: { maxOldGenerationSizeMb: this.megabytes },
      // A thread that sleeps on atomics never turns its event loop, which is where native memory is freed.
      atomics: 'disabled',
      // The parent's flags are left behind, as some (--input-type) stop a thread from starting.
      execArgv: [],
      recordTiming: false,
    }).on('error', (error) => {
      this.idleFailure = error;
    });
  }
}

/** The one pool of the process. */
export const pool = new Pool();
