import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Answer } from './answer.js';
import { CALLBACK_MS } from './callbacks.js';

/** An update that has waited this long for earlier ones is deferred, since it has three seconds of its own to meet. */
const PATIENCE_MS = 1500;

/**
 * It is given the address of the thumbnail that a recent update left in the message, which is empty for none, and
 * returns that of its own. A click that crossed such an update on its way tells of the one before.
 */
type Update = (thumbnail: string | undefined) => Promise<string | undefined> | Promise<void>;

const endsWithin = (work: Promise<unknown>, milliseconds: number): Promise<unknown> =>
  Promise.race([Promise.allSettled([work]), sleep(milliseconds, false, { ref: false })]);

/**
 * Sends the updates of one message in the order in which the game decided them. Side by side they could overtake
 * each other, and a raid that several players click at once would be left showing a round that is over.
 */
export class UpdateOrder {
  private readonly latest = new Map<string, Promise<void>>();
  private readonly thumbnails = new LRUCache<string, string>({ max: 4096, ttl: 15_000 });

  async send(messageId: string, answer: Answer, update: Update): Promise<void> {
    const sending = this.sendAfter(this.latest.get(messageId), messageId, answer, update);
    this.latest.set(messageId, sending);
    try {
      await sending;
    } finally {
      if (this.latest.get(messageId) === sending) this.latest.delete(messageId);
    }
  }

  private async sendAfter(
    earlier: Promise<void> | undefined,
    id: string,
    answer: Answer,
    update: Update,
  ): Promise<void> {
    if (earlier && !(await endsWithin(earlier, PATIENCE_MS)))
      await Promise.all([answer.defer('in-place'), endsWithin(earlier, CALLBACK_MS)]);
    const thumbnail = this.thumbnails.get(id);
    // Until Discord has taken the update, nobody knows what the message holds.
    this.thumbnails.set(id, '');
    this.thumbnails.set(id, (await update(thumbnail)) ?? '');
  }
}
