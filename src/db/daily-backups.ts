import { existsSync, rmSync, statfsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { Refusal, refuse } from '../engine/refusal.js';
import { backUp } from './backups.js';
import { filesBeside, removeLeftovers } from './files.js';

const MEBIBYTE = 2 ** 20;
/** What a backup leaves free, so that it is never the reason why a move cannot be written. */
const SPARE_BYTES = 64 * MEBIBYTE;

export interface DailyBackup {
  readonly path: string;
  readonly kept: number;
  readonly now: number;
}

export interface Outcome {
  readonly made?: string;
  readonly failure?: Pick<Refusal, 'code' | 'facts'>;
}

function ensureRoom(path: string): void {
  const { bavail, bsize } = statfsSync(path);
  const sizes = [path, `${path}-wal`].map((part) => statSync(part, { throwIfNoEntry: false })?.size ?? 0);
  const [free, needed] = [bavail * bsize, sizes.reduce((sum, size) => sum + size, SPARE_BYTES)];
  if (free < needed)
    refuse('backup-no-room', { free: Math.floor(free / MEBIBYTE), needed: Math.ceil(needed / MEBIBYTE) });
}

/** Oldest first. */
export function dailyBackupsOf(path: string): string[] {
  return filesBeside(path, /^\.daily-\d{4}-\d\d-\d\d$/).sort();
}

/** One that is dated after today was made under a wrong clock, and goes first. */
function dropOldest(path: string, today: string, kept: number): void {
  const newestFirst = dailyBackupsOf(path).reverse();
  const earlier = newestFirst.filter((file) => basename(file) < basename(today));
  const misdated = newestFirst.filter((file) => basename(file) > basename(today));
  for (const file of [...earlier, ...misdated].slice(kept - 1)) rmSync(file, { force: true });
}

/** Makes the day's backup beside the database, unless it is there. No earlier one goes until that is verified. */
export function backUpDaily({ path, kept, now }: DailyBackup): Outcome {
  const today = `${path}.daily-${new Date(now).toISOString().slice(0, 10)}`;
  const isDue = !existsSync(today);
  removeLeftovers(path);
  try {
    if (isDue) {
      ensureRoom(path);
      backUp(path, today, now);
    }
  } catch (error) {
    if (error instanceof Refusal) return { failure: { code: error.code, facts: error.facts } };
    throw error;
  }
  dropOldest(path, today, kept);
  return isDue ? { made: today } : {};
}
