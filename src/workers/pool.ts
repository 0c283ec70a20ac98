import { unpackResult } from '../world/packing.js';
import { Lane } from './lane.js';
import { smallHeap } from './memory.js';
import type { Input, Output, TaskName } from './tasks.js';
import { PoolLimit, WorkerProcess } from './worker-process.js';

/** How long a task may run. A process that is still at it then is ended. */
const DEADLINE_MS = 20_000;
/** Uploads, downloads, exports and audits, running and waiting together. All end well within an interaction's 15 minutes. */
export const MOST_FILES = 20;
/** The heap in which an upload is checked: what a host with 256 MB has left beside the bot. */
const CHECK_MEGABYTES = 112;
/** Any other task's, since what a release has stored must open, however large it is. */
const MEGABYTES = 1024;
/** A new process takes several times as long over its first picture. */
const IDLE_MS = { painter: 600_000, other: 60_000 };

/** Processes for heavy work. */
export class Pool {
  private readonly routes: Record<TaskName, readonly [Lane, WorkerProcess]>;
  /** Of the workers that players wait for, only one lives at a time, so that their memory never adds up. */
  private readonly takingTurns: readonly WorkerProcess[];
  private readonly turn = new Lane(1, Number.POSITIVE_INFINITY);
  private closings = 0;

  constructor(checkMegabytes = CHECK_MEGABYTES) {
    const flags = smallHeap(MEGABYTES);
    const painter = new WorkerProcess({ flags, idleMs: IDLE_MS.painter });
    const checker = new WorkerProcess({ flags: smallHeap(checkMegabytes), idleMs: IDLE_MS.other });
    const reader = new WorkerProcess({ flags, idleMs: IDLE_MS.other });
    this.takingTurns = [painter, checker, reader];
    // Files ask for their turn one at a time, so that a picture or a world waits for one of them at most.
    const files = new Lane(1, MOST_FILES);
    // These may take minutes, so they run beside the others, and end at once.
    const aside = (own: string[] = []): [Lane, WorkerProcess] => [
      new Lane(1, 1),
      new WorkerProcess({ flags: own, idleMs: 0 }),
    ];
    const copies = aside(flags);
    this.routes = {
      picture: [new Lane(16, 16), painter],
      world: [new Lane(8, 64), reader],
      upload: [files, checker],
      change: [files, checker],
      removal: [files, reader],
      verdict: [files, reader],
      download: [files, reader],
      export: [files, reader],
      reading: [files, reader],
      backup: copies,
      expiry: copies,
      erasures: copies,
      descent: aside(),
      deep: aside(),
      vows: aside(),
      sieges: aside(),
      sorties: aside(),
    };
  }

  /** Rejects with a `PoolLimit`, or with whatever the task threw. A large input can be fetched when its turn comes. */
  async run<Name extends TaskName>(
    name: Name,
    input: Input<Name> | (() => Input<Name>),
    deadlineMs = DEADLINE_MS,
  ): Promise<Output<Name>> {
    const [lane, worker] = this.routes[name];
    if (lane.isFull) throw new PoolLimit('busy', `The queue for a ${name} is full (${lane.most})`);
    const { closings, takingTurns } = this;
    const perform = (): Promise<unknown> => {
      if (closings !== this.closings) throw new PoolLimit('busy', 'The bot is stopping');
      return worker.run({ name, input: typeof input === 'function' ? input() : input }, deadlineMs);
    };
    const performAlone = async (): Promise<unknown> => {
      for (const other of takingTurns) if (other !== worker) await other.end();
      return perform();
    };
    return lane.run(async () => {
      const result = await (takingTurns.includes(worker) ? this.turn.run(performAlone) : perform());
      return unpackResult(result as Output<Name>);
    });
  }

  /** Ends the processes, and with them every unfinished task. A later task starts a new one. */
  async close(): Promise<void> {
    this.closings++;
    await Promise.all(Object.values(this.routes).map(([, worker]) => worker.end()));
  }
}

/** The one pool of the process. */
export const pool = new Pool();
