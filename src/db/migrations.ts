import { fileURLToPath } from 'node:url';
import type SQLite from 'better-sqlite3';
import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator';

export const MIGRATIONS = fileURLToPath(new URL('../../migrations', import.meta.url));

/** drizzle-kit's own table, so that its tools understand the file too. */
const JOURNAL = '__drizzle_migrations';

interface Standing {
  readonly age: 'empty' | 'foreign' | 'older' | 'current' | 'newer' | 'unreleased';
  readonly pending: readonly MigrationMeta[];
}

/** How a database's migrations stand against this version's. It only reads. */
export function standingOf(client: SQLite.Database, migrationsFolder = MIGRATIONS): Standing {
  const known = readMigrationFiles({ migrationsFolder });
  const tables = client.prepare("select name from sqlite_master where type = 'table'").pluck().all();
  if (tables.every((name) => name === JOURNAL)) return { age: 'empty', pending: known };
  const applied = tables.includes(JOURNAL)
    ? client.prepare<[], { hash: string; at: number }>(`select hash, created_at as at from ${JOURNAL}`).all()
    : [];
  // Other programs use drizzle too. Only our first migration marks the file as ours.
  const isOurs = applied.some(({ hash, at }) => at === known[0]?.folderMillis || hash === known[0]?.hash);
  if (!isOurs) return { age: 'foreign', pending: [] };
  const last = Math.max(...applied.map(({ at }) => at));
  if (known.every(({ folderMillis }) => folderMillis < last)) return { age: 'newer', pending: [] };
  // No later migration leads on from one that was edited after it had been applied.
  const isDraft = known
    .slice(1)
    .some(({ folderMillis, hash }) => applied.some((row) => row.at === folderMillis && row.hash !== hash));
  if (isDraft) return { age: 'unreleased', pending: [] };
  const pending = known.filter(({ folderMillis }) => folderMillis > last);
  return { age: pending.length > 0 ? 'older' : 'current', pending };
}

/** The part of a migration that is in TypeScript. A chunk of its SQL that reads `-- step: name` stands for it. */
interface MigrationStep {
  /** Runs in that chunk's place, on the tables as they are then. */
  convert?(client: SQLite.Database): void;
  /** Runs once every pending migration has, so it may use today's game. */
  finish?(client: SQLite.Database): void;
}

export type MigrationSteps = Readonly<Record<string, MigrationStep>>;

/**
 * Applies what is pending, all or nothing, calling `beforeUpgrade` first if there is data to lose.
 * Unlike drizzle's migrator it decides under the write lock, so processes that start together apply nothing twice.
 */
export function migrate(
  client: SQLite.Database,
  folder: string,
  steps: MigrationSteps,
  beforeUpgrade: (stamp: number) => void,
): void {
  // A migration may rebuild a table, and with foreign keys on, dropping the old one would take its children along.
  client.pragma('foreign_keys = OFF');
  const apply = client.transaction(() => {
    const { age, pending } = standingOf(client, folder);
    if (age === 'older') beforeUpgrade(pending[0]?.folderMillis ?? 0);
    client.exec(
      `create table if not exists ${JOURNAL} (id serial primary key, hash text not null, created_at numeric)`,
    );
    const taken: MigrationStep[] = [];
    for (const { sql, hash, folderMillis } of pending) {
      for (const statement of sql) {
        const name = /^-- step: (\S+)$/.exec(statement.trim())?.[1];
        const step = name && steps[name];
        if (name && !step) throw new Error(`There is no migration step "${name}"`);
        if (step) taken.push(step);
        if (step) step.convert?.(client);
        else client.exec(statement);
      }
      client.prepare(`insert into ${JOURNAL} (hash, created_at) values (?, ?)`).run(hash, folderMillis);
    }
    for (const step of taken) step.finish?.(client);
  });
  apply.immediate();
}
