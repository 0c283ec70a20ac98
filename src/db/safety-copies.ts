import { realpathSync, rmSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { notInArray } from 'drizzle-orm';
import { Refusal } from '../engine/refusal.js';
import { PARTS } from './backups.js';
import type { Database } from './database.js';
import { filesBeside } from './files.js';
import { ensureWhole, inspect } from './inspection.js';
import { daysRunAfter } from './running-days.js';
import { safetyCopies } from './schema/host.js';

/** A copy from before a migration or a restore holds people who have since been erased, so it goes too. */
const DAYS_KEPT = 7;

function safetyCopiesOf(path: string): string[] {
  return filesBeside(realpathSync(path), /^\.before-(migration-\d+|restore-[\dT-]+Z)$/);
}

/** A file's own date may come from a wrong clock, so its days are counted from when the bot first sees it. */
export function expiredCopies(db: Database, today: number): string[] {
  const files = safetyCopiesOf(db.$client.name);
  const names = files.map((file) => basename(file));
  db.delete(safetyCopies).where(notInArray(safetyCopies.name, names)).run();
  for (const name of names) db.insert(safetyCopies).values({ name, day: today }).onConflictDoNothing().run();
  const expired = db
    .select()
    .from(safetyCopies)
    .all()
    .filter(({ day }) => daysRunAfter(db, day) >= DAYS_KEPT);
  return files.filter((file) => expired.some(({ name }) => name === basename(file)));
}

function isWhole(copy: string): boolean {
  try {
    inspect(copy, ensureWhole);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

interface Expiry {
  readonly path: string;
  readonly expired: readonly string[];
  /** Today's backup is made and verified. Without one, the newest copy that is whole is the last good one, and stays. */
  readonly hasBackup: boolean;
}

/** Returns the copies that it deleted. */
export function dropExpiredCopies({ path, expired, hasBackup }: Expiry): string[] {
  const newestFirst = safetyCopiesOf(path).sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  const spared = hasBackup ? undefined : (newestFirst.find(isWhole) ?? newestFirst[0]);
  const dropped = expired.filter((file) => file !== spared);
  for (const file of dropped) for (const part of PARTS) rmSync(file + part, { force: true });
  return dropped;
}
