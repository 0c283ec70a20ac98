import { existsSync, realpathSync } from 'node:fs';
import SQLite from 'better-sqlite3';
import { refuse } from '../engine/refusal.js';
import { type Database, databaseOver } from './database.js';
import { fileRefusal } from './files.js';
import { standingOf } from './migrations.js';

/** Looks into a database that is already there, without creating, migrating or writing it. */
export function inspect<T>(path: string, look: (db: Database, age: 'older' | 'current') => T): T {
  if (!existsSync(path)) refuse('database-missing', { path });
  let client: SQLite.Database | undefined;
  try {
    // On closing, a writable connection would fold in a WAL that it found, and a read-only one leave behind one that it made.
    client = new SQLite(path, { fileMustExist: true, readonly: existsSync(`${realpathSync(path)}-wal`) });
    const { age } = standingOf(client);
    if (age !== 'older' && age !== 'current') refuse(`database-${age}`, { path });
    return look(databaseOver(client), age);
  } catch (error) {
    throw fileRefusal(error, path, 'database-unreadable');
  } finally {
    client?.close();
  }
}

/** Reads one moment of a database that needs no migration. */
export function inspectCurrent<T>(path: string, read: (db: Database) => T): T {
  return inspect(path, (db, age) =>
    age === 'older' ? refuse('database-older', { path }) : db.transaction(() => read(db)),
  );
}

/** Reads every page, index, constraint and reference, and refuses a file in which any is wrong. */
export function ensureWhole({ $client: client }: Database): void {
  const verdict = String(client.pragma('integrity_check(1)', { simple: true }));
  const cause =
    verdict === 'ok'
      ? client.prepare<[], string>(`select 'FOREIGN KEY: ' || "table" from pragma_foreign_key_check`).pluck().get()
      : verdict.split('\n').at(-1);
  if (cause !== undefined) refuse('database-damaged', { path: client.name, cause });
}
