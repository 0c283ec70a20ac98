import type { ApiError } from './errors.js';
import type { Session } from './gateway/session.js';
import type { Interactions } from './interactions.js';
import type { Platform } from './platform.js';

export interface RequestFault {
  /** 400, 429 or a 5xx; `reset` breaks the connection and `hang` never answers. */
  status: number | 'reset' | 'hang';
  /** What Discord says is wrong. */
  error?: ApiError;
  times?: number;
  /** Carry the request out first, so that only the answer is lost. */
  applied?: boolean;
  retryAfterMs?: number;
}

const ENDS_THE_SESSION = [1000, 1001, 4003, 4004, 4005, 4007, 4008, 4010, 4011, 4012, 4013, 4014];

/** The ways in which a test can make Discord misbehave. Those that take a shard hit every shard without one. */
export class Faults {
  readonly #platform: Platform;
  readonly #interactions: Interactions;
  readonly #planned: { pattern: string | RegExp; fault: RequestFault; left: number }[] = [];

  constructor(platform: Platform, interactions: Interactions) {
    this.#platform = platform;
    this.#interactions = interactions;
  }

  duplicateNext(count = 1): void {
    this.#interactions.duplicateNext += count;
  }

  /** Sends the latest interaction once more, to whichever bot is connected now. */
  redeliverLast(): void {
    if (!this.#interactions.last) throw new Error('No interaction has been sent yet');
    this.#interactions.deliver(this.#interactions.last);
  }

  /** The next interaction, with its message as it is then, arrives only when the returned function is called. */
  delayNext(): () => void {
    let release = () => {};
    this.#interactions.delay = new Promise((resolve) => {
      release = resolve;
    });
    return release;
  }

  /** The next interactions reach the bot with their time already up. */
  expireNext(count = 1): void {
    this.#interactions.expireNext += count;
  }

  /** Ends the latest interaction's token now, whether or not it has been answered. */
  expireLast(): void {
    if (!this.#interactions.last) throw new Error('No interaction has been sent yet');
    this.#interactions.last.expired = true;
  }

  /** Cuts the connection without a word. Events wait, and are replayed when the bot resumes. */
  dropSocket(shard?: number): void {
    for (const session of this.#sessions(shard)) session.detach()?.terminate();
  }

  /** Cuts the connection, and lets no resume through until the returned function is called. */
  cutGateway(): () => void {
    let mend = () => {};
    this.#platform.gatewayMended = new Promise((resolve) => {
      mend = resolve;
    });
    this.dropSocket();
    return mend;
  }

  /** Cuts the connection, and resets or answers with 503 each try at a new one, until the returned function is called. */
  refuseGateway(how: 'reset' | 503): () => void {
    this.#platform.gatewayRefusal = how;
    this.dropSocket();
    return () => {
      this.#platform.gatewayRefusal = undefined;
    };
  }

  closeSocket(code: number, shard?: number): void {
    for (const session of this.#sessions(shard)) {
      session.detach()?.close(code);
      if (!ENDS_THE_SESSION.includes(code)) continue;
      session.lose();
      this.#platform.sessions.delete(session);
    }
  }

  /** The pattern is looked for in a line such as `POST /channels/123/messages`. */
  failNext(pattern: string | RegExp, fault: RequestFault): void {
    if (fault.times !== 0) this.#planned.push({ pattern, fault, left: fault.times ?? 1 });
  }

  /** Calls off every fault that has not struck yet. */
  clear(): void {
    this.#planned.length = 0;
    this.#interactions.duplicateNext = 0;
    this.#interactions.expireNext = 0;
    this.#interactions.delay = undefined;
  }

  /** Uses up the fault that is planned for a request, if there is one. */
  take(line: string): RequestFault | undefined {
    const plan = this.#planned.find(({ pattern }) =>
      typeof pattern === 'string' ? line.includes(pattern) : line.search(pattern) >= 0,
    );
    if (!plan) return undefined;
    plan.left -= 1;
    if (plan.left <= 0) this.#planned.splice(this.#planned.indexOf(plan), 1);
    return plan.fault;
  }

  #sessions(shard: number | undefined): Session[] {
    return [...this.#platform.sessions].filter((session) => shard === undefined || session.shard === shard);
  }
}
