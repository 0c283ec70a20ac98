import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import type { Answer, Order } from './tasks.js';

const ENTRY = new URL(import.meta.url.endsWith('.ts') ? './tasks-from-source.mjs' : './tasks.js', import.meta.url);

/** What V8 prints when a heap is full. When the host's memory is, Linux kills a process without a word. */
const HEAP_FULL = /out of memory/i;
const MOST_LAST_WORDS = 2000;
/** A terminal or a supervisor that stops the bot signals its workers too. */
const STOPS: readonly unknown[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** A task ran into one of the pool's limits. `busy` is no fault of the task: others were ahead of it. */
export class PoolLimit extends Error {
  constructor(
    readonly limit: 'busy' | 'time' | 'memory',
    message: string,
  ) {
    super(message);
  }
}

interface Terms {
  /** Node's flags for its heap. */
  readonly flags: readonly string[];
  /** It ends after this long without a task. */
  readonly idleMs: number;
}

/**
 * A process that does one task at a time. Unlike a thread, it gives back all of its memory when it ends, that of Skia
 * and SQLite too. It starts with a task, and keeps the bot from exiting only while it has one.
 */
export class WorkerProcess {
  private child: ChildProcess | undefined;
  /** The start of what the process has printed, which only a crash does. */
  private lastWords = '';
  private idle: NodeJS.Timeout | undefined;

  constructor(private readonly terms: Terms) {}

  /** Rejects with a `PoolLimit`, or with whatever the task threw. */
  async run(order: Order, deadlineMs: number): Promise<unknown> {
    clearTimeout(this.idle);
    this.child ??= this.start();
    const { child } = this;
    const over = new AbortController();
    const { signal } = over;
    let isLate = false;
    const deadline = setTimeout(() => {
      isLate = true;
      void this.end();
    }, deadlineMs);
    const died = async (): Promise<never> => {
      const [code, killer] = await once(child, 'close', { signal });
      if (isLate) throw new PoolLimit('time', `A ${order.name} took more than ${deadlineMs} ms`);
      if (child.killed || STOPS.includes(killer)) throw new PoolLimit('busy', 'The bot is stopping');
      if (killer === 'SIGKILL' || HEAP_FULL.test(this.lastWords))
        throw new PoolLimit('memory', `A ${order.name} ran out of memory`);
      throw new Error(`The process for a ${order.name} ended with ${killer ?? code}: ${this.lastWords}`);
    };
    try {
      // A process that cannot be written to has died or never started, and its own event says why.
      child.send?.(order, () => {});
      const [answer] = (await Promise.race([once(child, 'message', { signal }), died()])) as [Answer];
      if ('error' in answer) throw answer.error;
      return answer.result;
    } finally {
      over.abort();
      clearTimeout(deadline);
      this.idle = setTimeout(() => this.end(), this.terms.idleMs).unref();
    }
  }

  /** Settles when the process has gone, with its locks and its memory. */
  async end(): Promise<void> {
    const { child } = this;
    this.child = undefined;
    child?.ref();
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }

  private start(): ChildProcess {
    const child = fork(ENTRY, {
      execArgv: [...this.terms.flags],
      // glibc would otherwise keep large blocks, such as a picture's pixels, after they are freed, and an arena a thread.
      env: { ...process.env, MALLOC_MMAP_THRESHOLD_: '131072', MALLOC_ARENA_MAX: '1' },
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    const forget = (): void => {
      if (this.child === child) this.child = undefined;
    };
    child.on('exit', forget).on('error', forget).unref();
    child.channel?.unref();
    this.lastWords = '';
    (child.stderr as Socket | undefined)?.unref().on('data', (words) => {
      this.lastWords = (this.lastWords + words).slice(0, MOST_LAST_WORDS);
    });
    return child;
  }
}
