import { setTimeout as sleep } from 'node:timers/promises';
import { IN_MEMORY } from '../db/database.js';
import { describeError, type Log } from '../game/log.js';
import type { Translator } from '../i18n/catalogue.js';
import { pool } from '../workers/pool.js';
import type { Settings } from './settings.js';

const HOUR_MS = 3_600_000;

/** Sees to the day's backup at once and then hourly, on a thread, so a failure or a stop only makes it late. */
export async function keepBackups(t: Translator, settings: Settings, log: Log, stop: AbortSignal): Promise<void> {
  const { DATABASE_PATH: path, BACKUPS_KEPT: kept, SHARDS } = settings;
  // One process is enough, and every set of processes has one with the first shard.
  if (kept === 0 || path === IN_MEMORY || SHARDS?.includes(0) === false) return;
  while (!stop.aborted) {
    try {
      const { made, failure } = await pool.run('backup', { path, kept, now: Date.now() }, HOUR_MS);
      if (made) log.info({ path: made }, 'The daily backup is made and verified');
      if (failure) log.error({ reason: t(failure.code, failure.facts) }, 'The daily backup failed');
    } catch (error) {
      if (!stop.aborted) log.error({ error: describeError(error) }, 'The daily backup failed');
    }
    await sleep(HOUR_MS, undefined, { ref: false });
  }
}
