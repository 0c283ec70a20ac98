import type { Game, RequestOutcome } from '../game/game.js';
import type { Request } from '../game/request.js';

/** Nobody in a batch is answered until all of it is, so it stays short. */
const MOST = 16;

/** A request was not played, since by its turn its answer might have been late or lost. */
export const DOUBTFUL = Symbol('doubtful');

interface Waiting {
  readonly request: Request;
  isDoubtful(): boolean;
  giveOutcome(outcome: RequestOutcome | typeof DOUBTFUL): void;
}

/**
 * Gathers the requests that arrive in one turn of the event loop, so that they share a commit. Nothing waits for
 * company: a quiet bot's batches hold one request, and a busy one's grow as it falls behind.
 */
export class Batches {
  private readonly waiting: Waiting[] = [];

  constructor(private readonly game: Game) {}

  /** Settles after the request's commit. */
  handle(request: Request, isDoubtful = (): boolean => false): Promise<RequestOutcome | typeof DOUBTFUL> {
    return new Promise((giveOutcome) => {
      if (this.waiting.push({ request, isDoubtful, giveOutcome }) === 1) setImmediate(() => this.handleNext());
    });
  }

  private handleNext(): void {
    const batch: Waiting[] = [];
    for (const next of this.waiting.splice(0, MOST)) {
      if (next.isDoubtful()) next.giveOutcome(DOUBTFUL);
      else batch.push(next);
    }
    if (this.waiting.length > 0) setImmediate(() => this.handleNext());
    const outcomes = this.game.handleTogether(batch.map(({ request }) => request));
    for (const [index, { giveOutcome }] of batch.entries()) giveOutcome(outcomes[index]);
  }
}
