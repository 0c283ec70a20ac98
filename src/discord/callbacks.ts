import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, RateLimitError, type RawFile, REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { hasCode } from './failures.js';

/** How long Discord waits for the first answer to an interaction. */
export const CALLBACK_MS = 3000;
const MOST_TRIES = 4;

/** Sends first answers. It does its own retrying, since it has to know a first try from a second, and when to stop. */
export class Callbacks {
  private readonly rest: REST;
  /** The last one met a rate limit that it could not wait out, so the next may not be shown either. */
  isBarred = false;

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
    for (let tries = 1; ; tries++) {
      try {
        await this.rest.post(Routes.interactionCallback(id, token), { body, files, auth: false });
        this.isBarred = false;
        return;
      } catch (error) {
        // If a try whose answer was lost got through, what follows it is still due.
        if (mayHaveArrived && hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) return;
        if (error instanceof RateLimitError) {
          this.isBarred = performance.now() + error.retryAfter > deadline;
          if (this.isBarred) throw error;
          await sleep(error.retryAfter);
        } else if (error instanceof DiscordAPIError || tries >= MOST_TRIES) throw error;
        else mayHaveArrived = true;
      }
    }
  }
}
