import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { finishErasures, hasUnfinishedErasures, listErasures } from '../db/erasures.js';
import { expiredCopies } from '../db/safety-copies.js';
import { dayOf, nextMidnight } from '../engine/calendar.js';
import type { Game } from '../game/game.js';
import type { Translator } from '../i18n/catalogue.js';
import { pool } from '../workers/pool.js';
import type { Settings } from './settings.js';

const HOUR_MS = 3_600_000;
const TURN_MS = 500;
/** After writing the file anew, players have it for this many times as long, however often somebody erases. */
const PLAY_SHARE = 10;
const RETRY_MS = 10_000;
/** A file of this size is written anew in about a second. */
const QUICK_BYTES = 64 * 2 ** 20;
const UNFINISHED = 'What was erased may still be in the file';

/** Looks after the files, on the pool: the day's backup, the copies that expire, and erasures that are unfinished. */
export class FileKeeper {
  private readonly path: string;
  private backUpAt = 0;
  private rewriteAt = 0;

  constructor(
    private readonly t: Translator,
    private readonly settings: Settings,
    private readonly game: Game,
    private readonly stop: AbortSignal,
  ) {
    this.path = settings.DATABASE_PATH;
  }

  async run(): Promise<void> {
    // One process is enough, and every set of processes has one with the first shard.
    if (this.game.services.db.$client.memory || this.settings.SHARDS?.includes(0) === false) return;
    while (!this.stop.aborted) {
      if (performance.now() >= this.rewriteAt) await this.finishErasures();
      if (this.game.clock() >= this.backUpAt && !this.stop.aborted) await this.backUp();
      await sleep(TURN_MS, undefined, { ref: false });
    }
  }

  /**
   * For a stop. A large file is left for the next start, since a stop must be quick. The erasures are listed either
   * way, so no restore can undo them.
   */
  finishAtOnce(): void {
    const { db } = this.game.services;
    try {
      if (!hasUnfinishedErasures(db)) return;
      listErasures(db);
      if (statSync(this.path).size <= QUICK_BYTES) this.tell(finishErasures(this.path));
      else this.game.services.log.warn({}, 'What was erased leaves the file at the next start');
    } catch (error) {
      this.game.services.troubles.error('erasing', UNFINISHED, error);
    }
  }

  private async finishErasures(): Promise<void> {
    const { db, troubles } = this.game.services;
    const since = performance.now();
    try {
      if (!hasUnfinishedErasures(db)) return;
      listErasures(db);
      this.tell(await this.game.pauseFor(pool.run('erasures', this.path, HOUR_MS)));
    } catch (error) {
      if (!this.stop.aborted) troubles.error('erasing', UNFINISHED, error);
    }
    const retryMs = troubles.has('erasing') ? RETRY_MS : 0;
    this.rewriteAt = performance.now() + retryMs + PLAY_SHARE * (performance.now() - since);
  }

  private tell(failure: ReturnType<typeof finishErasures>): void {
    const { log, troubles } = this.game.services;
    if (failure) troubles.error('erasing', UNFINISHED, undefined, { reason: this.t(failure.code, failure.facts) });
    else {
      log.info({}, 'Whatever was erased is gone from the file');
      troubles.end('erasing');
    }
  }

  /** A failure or a stop only makes the backup late: it is tried again in an hour. */
  private async backUp(): Promise<void> {
    const { path, game } = this;
    const { db, log, troubles } = game.services;
    const [now, kept] = [game.clock(), this.settings.BACKUPS_KEPT];
    this.backUpAt = Math.min(now + HOUR_MS, nextMidnight(now));
    try {
      const { made, failure } = kept > 0 ? await pool.run('backup', { path, kept, now }, HOUR_MS) : {};
      if (made) log.info({ path: made }, 'The daily backup is made and verified');
      if (failure) {
        troubles.error('backup', 'The daily backup failed', undefined, { reason: this.t(failure.code, failure.facts) });
        return;
      }
      const expired = expiredCopies(db, dayOf(now));
      const dropped =
        expired.length > 0 ? await pool.run('expiry', { path, expired, hasBackup: kept > 0 }, HOUR_MS) : [];
      for (const copy of dropped) log.info({ path: copy }, 'A copy from before a migration or a restore has expired');
      troubles.end('backup');
    } catch (error) {
      if (!this.stop.aborted) troubles.error('backup', 'The daily backup failed', error);
    }
  }
}
