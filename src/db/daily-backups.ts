import { existsSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { Refusal } from '../engine/refusal.js';
import { backUp } from './backups.js';
import { ensureRoom, filesBeside, removeLeftovers } from './files.js';

interface DailyBackup {
  readonly path: string;
  readonly kept: number;
  readonly now: number;
}

interface BackupOutcome {
  readonly made?: string;
  readonly failure?: Pick<Refusal, 'code' | 'facts'>;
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
export function backUpDaily({ path, kept, now }: DailyBackup): BackupOutcome {
  const today = `${path}.daily-${new Date(now).toISOString().slice(0, 10)}`;
  const isDue = !existsSync(today);
  removeLeftovers(path);
  try {
    if (isDue) {
      ensureRoom(path, 1, 'backup-no-room');
      backUp(path, today, now);
    }
  } catch (error) {
    if (error instanceof Refusal) return { failure: { code: error.code, facts: error.facts } };
    throw error;
  }
  dropOldest(path, today, kept);
  return isDue ? { made: today } : {};
}
