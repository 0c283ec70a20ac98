import SQLite from 'better-sqlite3';
import { Refusal } from '../engine/refusal.js';
import { inspect } from './inspection.js';

/** More ids than a table is likely to have given out since a backup. */
const LEAP = 1_000_000;

/** The last id that each table gave out. */
function countersIn(client: SQLite.Database): Map<string, number> {
  return new Map(client.prepare<[], [string, number]>('select name, seq from sqlite_sequence').raw().all());
}

function readableCounters(path: string): Map<string, number> {
  try {
    return inspect(path, (db) => countersIn(db.$client));
  } catch (error) {
    if (error instanceof Refusal) return new Map();
    throw error;
  }
}

/**
 * Makes a restored copy go on counting where the database that it replaces left off, or well ahead if that one is
 * unreadable or behind it. Buttons outlive a restore, and one for a lost listing or letter must not find a new one.
 */
export function carryCounters(replaced: string, copy: string): void {
  const reached = readableCounters(replaced);
  const client = new SQLite(copy, { fileMustExist: true });
  try {
    client.transaction(() => {
      const own = countersIn(client);
      const isLater = [...own].every(([table, last]) => last <= (reached.get(table) ?? 0));
      const counted = `select name from sqlite_schema where type = 'table' and sql like '%autoincrement%'`;
      client.exec('delete from sqlite_sequence');
      for (const table of client.prepare<[], string>(counted).pluck().all()) {
        const last = Math.max(own.get(table) ?? 0, reached.get(table) ?? 0) + (isLater ? 0 : LEAP);
        client.prepare('insert into sqlite_sequence values (?, ?)').run(table, BigInt(last));
      }
    })();
  } finally {
    client.close();
  }
}
