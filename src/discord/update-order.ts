import { setTimeout as sleep } from 'node:timers/promises';

/** An update waits no longer than this for earlier ones, since it has three seconds of its own to meet. */
const PATIENCE_MS = 1500;

/**
 * Sends the updates of one message in the order in which the game decided them. Side by side they could overtake
 * each other, and a raid that several players click at once would be left showing a round that is over.
 */
export class UpdateOrder {
  private readonly latest = new Map<string, Promise<void>>();

  /** An update is told if it had to follow another, for then the message is no longer as its click saw it. */
  async send(messageId: string, update: (isLate: boolean) => Promise<void>): Promise<void> {
    const earlier = this.latest.get(messageId);
    const sending = earlier
      ? Promise.race([earlier.catch(() => undefined), sleep(PATIENCE_MS, undefined, { ref: false })]).then(() =>
          update(true),
        )
      : update(false);
    this.latest.set(messageId, sending);
    try {
      await sending;
    } finally {
      if (this.latest.get(messageId) === sending) this.latest.delete(messageId);
    }
  }
}
