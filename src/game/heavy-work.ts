import { refuse } from '../engine/refusal.js';
import { MOST_FILES } from '../workers/pool.js';
import type { Request } from './request.js';

/**
 * The one rule for heavy work. A request passes the rate limit and its checks like any other. Where it needs something
 * that would hold everybody up, it throws this, and is rolled back. The front end defers its answer, the work runs on
 * the pool, and the request is played again from the start, with the result at hand.
 */
export class Postponed extends Error {
  constructor(
    readonly work: () => Promise<unknown>,
    /** It may well be over before the answer has to be deferred. */
    readonly isBrief = false,
  ) {
    super('Postponed for heavy work');
  }
}

/** So that one member cannot fill the queue. */
const MOST_EACH = 5;

/** The member behind each piece of work that is queued or running. */
const waiting: string[] = [];
const outcomes = new WeakMap<Request, Map<string, PromiseSettledResult<unknown>>>();

async function inTurn<T>(userId: string, work: () => Promise<T>): Promise<T> {
  if (waiting.filter((id) => id === userId).length >= MOST_EACH) refuse('own-queue-full', { most: MOST_EACH });
  if (waiting.length >= MOST_FILES) refuse('files-queue-full', { most: MOST_FILES });
  waiting.push(userId);
  try {
    return await work();
  } finally {
    waiting.splice(waiting.indexOf(userId), 1);
  }
}

/**
 * The result of a request's heavy work, such as an upload's check. The work must not use the database. A second piece
 * needs a key, which names whatever it read there, so that it is done again if that has changed meanwhile.
 */
export function heavy<T>(request: Request, work: () => Promise<T>, key = ''): T {
  const done = outcomes.get(request) ?? new Map<string, PromiseSettledResult<unknown>>();
  const outcome = done.get(key);
  if (outcome?.status === 'fulfilled') return outcome.value as T;
  if (outcome) throw outcome.reason;
  throw new Postponed(async () => {
    const [settled] = await Promise.allSettled([inTurn(request.user.id, work)]);
    outcomes.set(request, done.set(key, settled));
  });
}

const forJobs = new Map<string, { work: Promise<unknown>; outcome?: PromiseSettledResult<unknown> }>();
/** A job that has its result comes back for it within a turn of the queue. */
const KEPT_MS = 60_000;

/** The same for a job, which is postponed at each turn until the work with that key is done. */
export function heavyForJob<T>(work: () => Promise<T>, key: string): T {
  const known = forJobs.get(key);
  if (known?.outcome?.status === 'fulfilled') return known.outcome.value as T;
  if (known?.outcome) {
    forJobs.delete(key);
    throw known.outcome.reason;
  }
  const begin = async (): Promise<void> => {
    const [outcome] = await Promise.allSettled([work()]);
    forJobs.set(key, { work: Promise.resolve(), outcome });
    setTimeout(() => forJobs.delete(key), KEPT_MS).unref();
  };
  const begun = known?.work ?? begin();
  forJobs.set(key, { work: begun });
  throw new Postponed(() => begun);
}

/** Looks again as often as the look is postponed. It is for what changes nothing until it has all that it needs. */
export async function awaitingWork<T>(look: () => T): Promise<T> {
  const held: unknown[] = [];
  for (;;) {
    try {
      return look();
    } catch (error) {
      if (!(error instanceof Postponed)) throw error;
      held.push(await error.work());
    }
  }
}
