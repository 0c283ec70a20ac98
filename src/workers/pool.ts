import { Piscina } from 'piscina';
import { type Input, type Output, TASKS, type TaskName } from './tasks.js';

const LIMITS = {
  threads: 2,
  /** Running and waiting together. Piscina's `maxQueue` does not count tasks that have a deadline. */
  unfinished: 16,
  /** The heap of each thread. */
  megabytes: 1024,
};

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
  private readonly limits: typeof LIMITS;
  private threads: Piscina | undefined;
  private unfinished = 0;
  /** Why a thread with no task failed, as when it cannot start. Those who wait for it would only see a delay. */
  private idleFailure: unknown;

  constructor(limits: Partial<typeof LIMITS> = {}) {
    this.limits = { ...LIMITS, ...limits };
  }

  /** Rejects with a `PoolLimit`, or with whatever the task threw. */
  async run<Name extends TaskName>(
    name: Name,
    input: Input<Name>,
    deadlineMs: number = TASKS[name].deadlineMs,
  ): Promise<Output<Name>> {
    const { threads, unfinished, megabytes } = this.limits;
    if (this.unfinished >= unfinished) throw new PoolLimit('busy', `The queue of tasks is full (${unfinished})`);
    this.threads ??= this.start();
    const mustWait = this.unfinished++ >= threads;
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), deadlineMs);
    try {
      return await this.threads.run({ name, input }, { signal: deadline.signal });
    } catch (error) {
      if (deadline.signal.aborted)
        throw new PoolLimit(mustWait ? 'busy' : 'time', `A ${name} took more than ${deadlineMs} ms`, this.idleFailure);
      if (error instanceof Error && 'code' in error && error.code === 'ERR_WORKER_OUT_OF_MEMORY')
        throw new PoolLimit('memory', `A ${name} needed more than ${megabytes} MB`);
      throw error;
    } finally {
      clearTimeout(timer);
      this.unfinished--;
    }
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
      maxThreads: this.limits.threads,
      idleTimeout: IDLE_MS,
      stricterFIFO: true,
      resourceLimits: { maxOldGenerationSizeMb: this.limits.megabytes },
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
