import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statfsSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import SQLite from 'better-sqlite3';
import { DAY_MS } from '../engine/calendar.js';
import { sum } from '../engine/numbers.js';
import { Refusal, refuse } from '../engine/refusal.js';

export const OWNER_ONLY = 0o600;

/** SQLite's code for an error, however deeply drizzle has wrapped it. */
export function sqliteCode(error: unknown): string | undefined {
  if (error instanceof SQLite.SqliteError) return error.code;
  return error instanceof Error ? sqliteCode(error.cause) : undefined;
}

function nearestFolder(path: string): string {
  let folder = dirname(resolve(path));
  while (!existsSync(folder)) folder = dirname(folder);
  return folder;
}

/** What went wrong with a database file, in terms that a host can act on. */
export function fileRefusal(error: unknown, path: string, otherwise = 'database-unwritable'): unknown {
  if (error instanceof Refusal || !(error instanceof Error)) return error;
  const code = sqliteCode(error) ?? '';
  const facts = { path, cause: error.message.split('\n')[0] ?? '' };
  if (Object(error).code === 'ERR_DLOPEN_FAILED') return new Refusal('sqlite-unusable', { cause: 'ERR_DLOPEN_FAILED' });
  if (/bindings file/.test(facts.cause)) return new Refusal('sqlite-unusable', { cause: 'MODULE_NOT_FOUND' });
  // SQLite may call a full disk an I/O error.
  if (code.startsWith('SQLITE_IOERR') && freeBeside(path) < MEBIBYTE)
    return new Refusal('disk-full', { path, free: 0, needed: SPARE_BYTES / MEBIBYTE });
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) return new Refusal('database-damaged', facts);
  return new Refusal(/^SQLITE_(BUSY|LOCKED)/.test(code) ? 'database-locked' : otherwise, facts);
}

/** Throws unless the bot could write the file, or create it. It needs the folder too, for the WAL. */
export function ensureWritable(path: string): void {
  const folder = nearestFolder(path);
  if (!statSync(folder).isDirectory()) throw new Error(`ENOTDIR: ${folder}`);
  for (const each of [folder, path, `${path}-wal`, `${path}-shm`].filter(existsSync)) accessSync(each, constants.W_OK);
}

/** Makes a folder, and any above it, that only its owner can enter. */
export function makeFolder(path: string): void {
  mkdirSync(path, { recursive: true, mode: 0o700 });
}

/** Makes an empty file for SQLite to fill, unless there is one. SQLite gives its WAL the same permissions. */
export function makePrivateFile(path: string): void {
  try {
    // Only a new file is opened: to close one that SQLite has open in this process would drop its locks.
    writeFileSync(path, '', { flag: 'wx', mode: OWNER_ONLY });
  } catch (error) {
    if (Object(error).code !== 'EEXIST') throw error;
  }
}

/** The files beside a database whose names go on from its own as a pattern says. */
export function filesBeside(path: string, ending: RegExp): string[] {
  const [folder, own] = [dirname(path), basename(path)];
  const isOne = (name: string): boolean => name.startsWith(own) && ending.test(name.slice(own.length));
  return readdirSync(folder)
    .filter(isOne)
    .map((name) => join(folder, name));
}

/** Closes a database, and the copies of it that Arcanum named, to all but their owner. */
export function closeToOthers(path: string): void {
  const { dir, name } = parse(path);
  const own = filesBeside(path, /^($|-wal$|-shm$|\.daily-|\.before-)/);
  for (const file of [...own, ...filesBeside(join(dir, name), /^-\d{4}-[\dT-]+Z\.db$/)]) {
    try {
      chmodSync(file, statSync(file).mode & 0o700);
    } catch {
      // It is another user's, or its file system has no permissions. `doctor` tells of a database that others can read.
    }
  }
}

const MEBIBYTE = 2 ** 20;
/** What copying leaves free, so that it is never the reason why a move cannot be written. */
const SPARE_BYTES = 64 * MEBIBYTE;

function freeBeside(path: string): number {
  const { bavail, bsize } = statfsSync(nearestFolder(path));
  return bavail * bsize;
}

/** Refuses unless the disk has room for so many copies of a database, and some to spare. */
export function ensureRoom(path: string, copies: number, refusal = 'disk-full'): void {
  const sizes = [path, `${path}-wal`].map((part) => statSync(part, { throwIfNoEntry: false })?.size ?? 0);
  const [free, needed] = [freeBeside(path), copies * sum(sizes) + SPARE_BYTES];
  if (free < needed) refuse(refusal, { path, free: Math.floor(free / MEBIBYTE), needed: Math.ceil(needed / MEBIBYTE) });
}

/** Run by root, gives a file the owner of another, so that `sudo` locks no bot out. */
export function matchOwner(path: string, model: string): void {
  const { uid, gid } = statSync(model);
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
    makePrivateFile(partial);
    source.prepare('vacuum into ?').run(partial);
    verify?.(partial);
    matchOwner(partial, source.name);
    renameSync(partial, target);
  } finally {
    for (const part of [partial, `${partial}-journal`].filter(existsSync)) rmSync(part);
  }
}
