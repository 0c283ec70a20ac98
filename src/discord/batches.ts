import type { Game } from '../game/game.js';
import type { Reply, Request } from '../game/request.js';

/** Nobody in a batch is answered until all of it is, so it stays short. */
const MOST = 16;

/**
 * Gathers the requests that arrive in one turn of the event loop, so that they share a commit. Nothing waits for
 * company: a quiet bot's batches hold one request, and a busy one's grow as it falls behind.
 */
export class Batches {
  private readonly waiting: { request: Request; settle: (reply: Reply | undefined) => void }[] = [];

  constructor(private readonly game: Game) {}

  /** Settles after the request's commit. */
  handle(request: Request): Promise<Reply | undefined> {
    return new Promise((settle) => {
      if (this.waiting.push({ request, settle }) === 1) setImmediate(() => this.handleNext());
    });
  }

  private handleNext(): void {
    const batch = this.waiting.splice(0, MOST);
    if (this.waiting.length > 0) setImmediate(() => this.handleNext());
    const replies = this.game.handleTogether(batch.map(({ request }) => request));
    for (const [index, { settle }] of batch.entries()) settle(replies[index]);
  }
}
