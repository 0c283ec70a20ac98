import { LRUCache } from 'lru-cache';
import type { Reply } from '../game/request.js';
import type { Answer } from './answer.js';
import { messageOf } from './attachments.js';
import type { UpdateOrder } from './update-order.js';

interface Showing {
  readonly answer: Answer;
  /** Discord does not tell the id of a new answer. */
  readonly messageId: string | undefined;
  readonly shown: Promise<unknown>;
}

/** An interaction's token edits its message for fifteen minutes. */
const EDITABLE_MS = 14 * 60_000;
const MOST_REMEMBERED = 2000;

/**
 * Keeps a thing that players share to one message, by replacing the one that showed it before with a pointer.
 * This only tidies up: a message that is too old to edit, or was sent before a restart, keeps buttons that still work.
 */
export class LiveMessages {
  private readonly latest = new LRUCache<string, Showing>({ max: MOST_REMEMBERED, ttl: EDITABLE_MS });

  constructor(private readonly updates: UpdateOrder) {}

  async follow(answer: Answer, reply: Reply, messageId: string | undefined, shown: Promise<unknown>): Promise<void> {
    const { live } = reply.screen;
    if (!live || reply.screen.private) return;
    const earlier = this.latest.get(live.key);
    this.latest.set(live.key, { answer, messageId, shown });
    if (!earlier) return;
    try {
      await Promise.all([earlier.shown, shown]);
      const earlierId = await earlier.answer.messageId();
      if (messageId === earlierId) return;
      await this.updates.send(earlierId, earlier.answer, async () => {
        // A click on the earlier message may have brought the thing back to it meanwhile.
        if (this.latest.get(live.key)?.messageId !== earlierId)
          await earlier.answer.edit(messageOf({ ...reply, screen: live.moved }));
      });
    } catch {
      // The earlier message is gone, or one of the two never arrived.
    }
  }

  /** The message that shows a thing, if a click on it has lately given the means to edit it. */
  editable(key: string): { answer: Answer; messageId: string } | undefined {
    const { answer, messageId } = this.latest.get(key) ?? {};
    return answer && messageId ? { answer, messageId } : undefined;
  }
}
