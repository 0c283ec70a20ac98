import { realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import SQLite from 'better-sqlite3';
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3';
import { refuse } from '../engine/refusal.js';
import { closeToOthers, copyDatabase, fileRefusal, makeFolder, makePrivateFile, sqliteCode } from './files.js';
import type { MigrationSteps } from './migrations.js';
import { migrate, standingOf } from './migrations.js';
import { prepared } from './statements.js';

export const IN_MEMORY = ':memory:';

const WAL_ATTEMPTS = 100;

export type Database = BetterSQLite3Database & { $client: SQLite.Database };

/** Runs `work` with a shorter wait for locks than the connection's own. */
export function withShortLockWait({ $client: client }: Database, milliseconds: number, work: () => void): void {
  const usual = client.pragma('busy_timeout', { simple: true });
  client.pragma(`busy_timeout = ${Math.min(milliseconds, Number(usual))}`);
  try {
    work();
  } finally {
    client.pragma(`busy_timeout = ${usual}`);
  }
}

const totalChanges = prepared((db) => db.$client.prepare('select total_changes()').pluck());

/** How many rows the connection has written, whether or not they were kept. */
export function rowsWritten(db: Database): unknown {
  return totalChanges(db).get();
}

export function databaseOver(client: SQLite.Database): Database {
  return drizzle({ client, casing: 'snake_case' });
}

/** Named after the migration, so that one which fails at every restart does not fill the disk with copies. */
function backUpBefore(path: string, stamp: number): void {
  const reader = new SQLite(path, { readonly: true });
  try {
    copyDatabase(reader, `${realpathSync(path)}.before-migration-${stamp}`);
  } finally {
    reader.close();
  }
}

/** SQLite does not wait for this lock, and processes that start together on a new file all want it. */
function enterWal(client: SQLite.Database, attemptsLeft = WAL_ATTEMPTS): void {
  const since = Date.now();
  try {
    client.pragma('journal_mode = WAL');
  } catch (error) {
    const hasWaited = Date.now() - since > 1000;
    if (sqliteCode(error) !== 'SQLITE_BUSY' || hasWaited || attemptsLeft === 0) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    enterWal(client, attemptsLeft - 1);
  }
}

function prepare(client: SQLite.Database, path: string, steps: MigrationSteps, migrations: string): Database {
  const { age } = standingOf(client, migrations);
  if (age === 'newer' || age === 'foreign' || age === 'unreleased') refuse(`database-${age}`, { path });
  if (!client.memory) for (const name of new Set([resolve(path), realpathSync(path)])) closeToOthers(name);
  enterWal(client);
  // WAL mode lowers this by default, and then a power cut could lose a move that was already acknowledged.
  client.pragma('synchronous = FULL');
  // On macOS a plain sync stops at the drive's own cache. Elsewhere this does nothing.
  client.pragma('fullfsync = ON');
  try {
    if (age !== 'current') migrate(client, migrations, steps, (stamp) => backUpBefore(path, stamp));
  } catch (error) {
    throw age === 'older' ? fileRefusal(error, path, 'migration-failed') : error;
  }
  client.pragma('foreign_keys = ON');
  client.pragma('secure_delete = FAST');
  // The journal of a statement that changes many pages would otherwise spill into a file.
  client.pragma('temp_store = MEMORY');
  // In kibibytes. The system caches the file as well, so more would cost memory and save little.
  client.pragma('cache_size = -4000');
  // A long read, such as a backup, makes the WAL grow, and without a limit it would stay that large.
  client.pragma('journal_size_limit = 16777216');
  // A file that can be read but not written would otherwise pass until the first move.
  client.exec('begin immediate; delete from requests where 0; commit');
  return databaseOver(client);
}

/** Opens the database, creating and migrating it as needed. Whatever goes wrong is a `Refusal` that says why. */
export function connect(path: string, steps: MigrationSteps, migrations: string): Database {
  let client: SQLite.Database | undefined;
  try {
    if (path !== IN_MEMORY) {
      makeFolder(dirname(path));
      makePrivateFile(path);
    }
    client = new SQLite(path);
    return prepare(client, path, steps, migrations);
  } catch (error) {
    client?.close();
    throw fileRefusal(error, path);
  }
}

/** Reads one moment of a database through a connection of its own, as a worker must. None can open one that is in memory. */
export function readAside<T>(path: string, read: (db: Database) => T): T {
  const db = databaseOver(new SQLite(path, { readonly: true }));
  try {
    return db.transaction(() => read(db));
  } finally {
    db.$client.close();
  }
}
