import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  existsSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import SQLite from 'better-sqlite3';
import { DAY_MS } from '../engine/calendar.js';
import { Refusal } from '../engine/refusal.js';

/** SQLite's code for an error, however deeply drizzle has wrapped it. */
export function sqliteCode(error: unknown): string | undefined {
  if (error instanceof SQLite.SqliteError) return error.code;
  return error instanceof Error ? sqliteCode(error.cause) : undefined;
}

/** What went wrong with a database file, in terms that a host can act on. */
export function fileRefusal(error: unknown, path: string, otherwise = 'database-unwritable'): unknown {
  if (error instanceof Refusal || !(error instanceof Error)) return error;
  const code = sqliteCode(error) ?? '';
  const facts = { path, cause: error.message.split('\n')[0] ?? '' };
  if (Object(error).code === 'ERR_DLOPEN_FAILED') return new Refusal('sqlite-unusable', { cause: 'ERR_DLOPEN_FAILED' });
  if (/bindings file/.test(facts.cause)) return new Refusal('sqlite-unusable', { cause: 'MODULE_NOT_FOUND' });
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) return new Refusal('database-damaged', facts);
  return new Refusal(/^SQLITE_(BUSY|LOCKED)/.test(code) ? 'database-locked' : otherwise, facts);
}

/** Throws unless the bot could write the file, or create it. It needs the folder too, for the WAL. */
export function ensureWritable(path: string): void {
  let folder = dirname(resolve(path));
  while (!existsSync(folder)) folder = dirname(folder);
  if (!statSync(folder).isDirectory()) throw new Error(`ENOTDIR: ${folder}`);
  for (const each of [folder, path, `${path}-wal`, `${path}-shm`].filter(existsSync)) accessSync(each, constants.W_OK);
}

/** Gives a file the permissions of another and, for root, its owner, so that `sudo` locks no bot out. */
export function matchAccess(path: string, model: string): void {
  const { mode, uid, gid } = statSync(model);
  chmodSync(path, mode);
  if (process.getuid?.() === 0) chownSync(path, uid, gid);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return Object(error).code === 'EPERM';
  }
}

/** Process ids come round again, in a container at every start, so our own id or a day's age marks a leftover too. */
function isLeftOver(path: string): boolean {
  const pid = Number(/\.(?:partial|restoring)-(\d+)(?:-journal|-wal|-shm)?$/.exec(path)?.[1]);
  return pid > 0 && (pid === process.pid || !isRunning(pid) || Date.now() - statSync(path).mtimeMs > DAY_MS);
}

/** Removes the unfinished copies that killed processes left beside a database or a backup. */
export function removeLeftovers(beside: string): void {
  const folder = dirname(beside);
  const isOurs = (name: string): boolean => name.startsWith(`${basename(beside)}.`) || name.includes('.db.');
  try {
    for (const name of readdirSync(folder).filter(isOurs))
      if (isLeftOver(join(folder, name))) rmSync(join(folder, name));
  } catch {
    // Tidying is no reason to go without a backup, and whatever is wrong with the folder shows when it is written.
  }
}

/** Writes one moment of a database as a single file, while others go on writing. It appears whole or not at all. */
export function copyDatabase(source: SQLite.Database, target: string, verify?: (copy: string) => void): void {
  const partial = `${target}.partial-${process.pid}`;
  removeLeftovers(target);
  try {
    source.prepare('vacuum into ?').run(partial);
    verify?.(partial);
    matchAccess(partial, source.name);
    renameSync(partial, target);
  } finally {
    for (const part of [partial, `${partial}-journal`].filter(existsSync)) rmSync(part);
  }
}
