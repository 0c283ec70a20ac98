import { LRUCache } from 'lru-cache';
import type { Picture } from '../pictures/picture.js';
import { pool } from './pool.js';

/** Each takes about 10 KB. */
const MOST_PORTRAITS = 500;

/** Has pictures drawn for players, who would rather have text than a long wait. */
export class Painter {
  private readonly portraits = new LRUCache<string, Buffer>({ max: MOST_PORTRAITS });

  constructor(
    /** Told of each drawing: why it came back as null, or nothing if it did not. */
    private readonly report: (error?: unknown) => void,
    private readonly waitMs = 2000,
  ) {}

  /** A portrait that has been drawn before. */
  ready(picture: Picture): Buffer | undefined {
    return this.portraits.get(JSON.stringify(picture));
  }

  /** Gives a PNG, or null when the caller should fall back to text. */
  async paint(picture: Picture): Promise<Buffer | null> {
    if (picture.kind !== 'portrait') return this.draw(picture);
    const png = this.ready(picture) ?? (await this.draw(picture));
    if (png) this.portraits.set(JSON.stringify(picture), png);
    return png;
  }

  private async draw(picture: Picture): Promise<Buffer | null> {
    let timer: NodeJS.Timeout | undefined;
    // Only the waiting stops. To stop the task would end its thread, and the next would start cold and be late too.
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error(`A picture took more than ${this.waitMs} ms`)), this.waitMs);
    });
    try {
      const png = await Promise.race([pool.run('picture', picture), late]);
      this.report();
      return Buffer.from(png);
    } catch (error) {
      this.report(error);
      return null;
    } finally {
      clearTimeout(timer);
    }
  }
}
