import { existsSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join, parse, resolve } from 'node:path';
import SQLite from 'better-sqlite3';
import { Refusal, refuse } from '../engine/refusal.js';
import { carryCounters } from './counters.js';
import type { Database } from './database.js';
import { listErasures } from './erasures.js';
import {
  closeToOthers,
  copyDatabase,
  fileRefusal,
  makeFolder,
  matchOwner,
  removeLeftovers,
  sqliteCode,
} from './files.js';
import { ensureWhole, inspect } from './inspection.js';

/** The files that together are one database. */
export const PARTS = ['', '-wal', '-shm', '-journal'];

const stamp = (now: number): string => new Date(now).toISOString().replace(/[:.]/g, '-');
const located = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));
const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** A copy gets its name only once it is verified. Whatever is wrong with it is told of the original. */
function writeCopy({ $client: client }: Database, target: string): void {
  try {
    makeFolder(dirname(target));
    copyDatabase(client, target, (copy) => inspect(copy, ensureWhole));
  } catch (error) {
    const refusal = fileRefusal(error, client.name, 'copy-failed');
    throw refusal instanceof Refusal
      ? new Refusal(refusal.code, { ...refusal.facts, path: client.name, target })
      : refusal;
  }
}

/** Writes a verified copy, even while a bot plays, and returns its path. In a folder, the time names it. */
export function backUp(path: string, destination: string, now: number): string {
  const intoFolder = isFolder(destination) || /[\\/]$/.test(destination);
  const target = intoFolder ? join(destination, `${parse(path).name}-${stamp(now)}.db`) : destination;
  const isOwnPart = PARTS.some((part) => located(target) === located(path) + part);
  if (existsSync(target) || isOwnPart) refuse('backup-exists', { path: target });
  inspect(path, (db) => writeCopy(db, target));
  return target;
}

/** Runs `work` while nobody else has the file open. In WAL mode even an idle connection holds a shared lock. */
function whileAlone(path: string, work: () => void): void {
  const lock = new SQLite(path, { fileMustExist: true, timeout: 0 });
  try {
    try {
      lock.exec('pragma locking_mode = EXCLUSIVE; begin exclusive');
    } catch (error) {
      if (sqliteCode(error)?.startsWith('SQLITE_BUSY')) refuse('restore-in-use', { path });
      // Any other failure is damage, which is what a restore is for.
    }
    // Windows renames no open file, which there does the lock's job.
    if (process.platform === 'win32') lock.close();
    work();
  } finally {
    lock.close();
  }
}

/** A bot that was killed may not have listed its last erasures. One that is damaged, or of an earlier release, has none to give. */
function rescueErasures(replaced: string): void {
  try {
    inspect(replaced, (db, age) => age === 'current' && listErasures(db));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** A backup is often restored to bring back a server that was erased, which would otherwise go again at once. */
function restartCountdowns(copy: string): void {
  const client = new SQLite(copy, { fileMustExist: true });
  try {
    client.exec('update servers set removed_at = null');
  } finally {
    client.close();
  }
}

/** Puts a verified backup in the database's place. Returns where the replaced one is kept, if there was one. */
export function restore(database: string, backup: string, now: number): string | undefined {
  const path = located(database);
  if (!existsSync(backup)) refuse('backup-missing', { path: backup });
  if (located(backup) === path) refuse('restore-same', { path: backup });
  if (isFolder(path)) refuse('database-unwritable', { path, cause: 'EISDIR' });
  removeLeftovers(path);
  const staged = `${path}.restoring-${process.pid}`;
  const kept = `${path}.before-restore-${stamp(now)}`;
  const replaces = existsSync(path);
  const swap = (): void => {
    if (replaces) matchOwner(staged, path);
    // A WAL holds the latest moves of the file that it belongs to, and would corrupt any other.
    for (const part of PARTS) if (existsSync(path + part)) renameSync(path + part, kept + part);
    renameSync(staged, path);
    closeToOthers(path);
  };
  try {
    inspect(backup, (db) => {
      ensureWhole(db);
      writeCopy(db, staged);
    });
  } catch (error) {
    const isUnfit = error instanceof Refusal && /^database-(damaged|foreign|empty)$/.test(error.code);
    throw isUnfit ? new Refusal('restore-unfit', { path: backup, cause: '', ...error.facts, why: error.code }) : error;
  }
  try {
    rescueErasures(path);
    carryCounters(path, staged);
    restartCountdowns(staged);
    if (replaces) whileAlone(path, swap);
    else swap();
  } catch (error) {
    rmSync(staged, { force: true });
    throw fileRefusal(error, path);
  }
  return replaces ? kept : undefined;
}
