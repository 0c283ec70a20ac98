import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, RateLimitError, type RawFile, REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { hasCode } from './failures.js';

/** How long Discord waits for the first answer to an interaction. */
export const CALLBACK_MS = 3000;
/** It doubles at each failure, which puts a sixth try at two and a half seconds. */
const FIRST_PAUSE_MS = 80;
/** A try that has heard nothing for this long counts as failed. It stays open beside the next, as it may only be slow. */
const SILENCE_MS = 1000;
const SILENCE = Symbol('silence');

/** Nothing if a try succeeds. Its timer is then cleared, or it would wake a quiet bot once more for each command. */
function failureOf(attempt: Promise<void>): Promise<unknown> {
  return new Promise((settle) => {
    const timer = setTimeout(settle, SILENCE_MS, SILENCE);
    attempt.then(settle, settle).then(() => clearTimeout(timer));
  });
}

/** Sends first answers. It does its own retrying, since it has to know a first try from a second, and when to stop. */
export class Callbacks {
  private readonly rest: REST;
  private failedAt = Number.NEGATIVE_INFINITY;
  /** A try has failed, and Discord has taken none that was sent since, so the next answer may not be shown either. */
  isFailing = false;

  constructor(apiUrl?: string) {
    this.rest = new REST({ retries: 0, rejectOnRateLimit: () => true, ...(apiUrl && { api: apiUrl }) });
  }

  /** `deadline` is by `performance.now()`. */
  async send(
    { id, token }: { id: string; token: string },
    body: object,
    deadline: number,
    files?: RawFile[],
  ): Promise<void> {
    let mayHaveArrived = false;
    const post = async (): Promise<void> => {
      const sentAt = performance.now();
      await this.rest.post(Routes.interactionCallback(id, token), { body, files, auth: false }).catch((error) => {
        // If a try whose answer was lost got through, what follows it is still due.
        if (!mayHaveArrived || !hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
      });
      if (sentAt >= this.failedAt) this.isFailing = false;
    };
    const tries: Promise<void>[] = [];
    for (let pause = FIRST_PAUSE_MS; ; pause *= 2) {
      tries.push(post());
      const taken = Promise.any(tries).catch(({ errors }: AggregateError) => Promise.reject(errors.at(-1)));
      const failure = await failureOf(taken);
      if (!failure) return;
      this.isFailing = true;
      this.failedAt = performance.now();
      let wait = failure === SILENCE ? 0 : pause;
      if (failure instanceof RateLimitError) wait = failure.retryAfter;
      else if (!(failure instanceof DiscordAPIError)) mayHaveArrived = true;
      if (failure instanceof DiscordAPIError || this.failedAt + wait > deadline) return taken;
      await sleep(wait);
    }
  }
}
