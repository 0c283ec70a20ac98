import { existsSync, readFileSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { drawnAhead, fileNameOf } from '../pictures/files.js';
import type { Picture } from '../pictures/picture.js';
import { pool } from './pool.js';

/** Each takes about 10 KB. */
const MOST_PORTRAITS = 200;
/** A portrait holds up a move. Any other picture was asked for, and may have to wait for an upload's check. */
const WAIT_MS = { portrait: 2000, other: 15_000 };

/** Has pictures drawn for players, who would rather have text than a long wait. */
export class Painter {
  private readonly portraits = new LRUCache<string, Buffer>({ max: MOST_PORTRAITS });

  constructor(
    /** Told of each drawing: why it came back as null, or nothing if it did not. */
    private readonly report: (error?: unknown) => void,
    private readonly waits = WAIT_MS,
  ) {}

  /** A portrait that has been drawn before, here or by the build. */
  ready(picture: Picture): Buffer | undefined {
    if (picture.kind !== 'portrait') return undefined;
    const name = fileNameOf(picture);
    if (!this.portraits.has(name) && existsSync(drawnAhead(name)))
      this.portraits.set(name, readFileSync(drawnAhead(name)));
    return this.portraits.get(name);
  }

  /** Gives the picture's file, or null when the caller should fall back to text. */
  async paint(picture: Picture): Promise<Buffer | null> {
    const waitMs = this.waits[picture.kind === 'portrait' ? 'portrait' : 'other'];
    let timer: NodeJS.Timeout | undefined;
    // Only the waiting stops. To stop the task would end its process, and the next would start cold and be late too.
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error(`A picture took more than ${waitMs} ms`)), waitMs);
    });
    try {
      const bytes = await Promise.race([this.draw(picture), late]);
      this.report();
      return bytes;
    } catch (error) {
      this.report(error);
      return null;
    } finally {
      clearTimeout(timer);
    }
  }

  private async draw(picture: Picture): Promise<Buffer> {
    const bytes = Buffer.from(await pool.run('picture', picture));
    if (picture.kind === 'portrait') this.portraits.set(fileNameOf(picture), bytes);
    return bytes;
  }
}
