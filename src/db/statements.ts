import type { RunResult } from 'better-sqlite3';
import { getTableColumns, type Placeholder, type Query, type SQL, sql } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Database } from './database.js';

/** A query that is prepared once for each database: several times quicker than building it on every call. */
export function prepared<Ready>(build: (db: Database) => Ready): (db: Database) => Ready {
  const cache = new WeakMap<Database, Ready>();
  return (db) => {
    let query = cache.get(db);
    if (query === undefined) {
      query = build(db);
      cache.set(db, query);
    }
    return query;
  };
}

const totalChanges = prepared((db) => db.$client.prepare<[], number>('select total_changes()').pluck());

/** A count that goes up whenever this connection inserts, updates or deletes a row. */
export function rowsWritten(db: Database): number | undefined {
  return totalChanges(db).get();
}

/** Named parameters for a prepared query, passed to SQLite as they are. */
export function params<const Names extends string>(...names: Names[]): Record<Names, ReturnType<typeof sql>> {
  const entries = names.map((name) => [name, sql`${sql.placeholder(name)}`]);
  return Object.fromEntries(entries);
}

type Values = Readonly<Record<string, unknown>>;

export interface Bare {
  run(values: Values): RunResult;
  get(values: Values): unknown[] | undefined;
}

/**
 * Prepares a drizzle query as a bare statement, for the few that nearly every move runs. Its rows come back as arrays.
 * That spares drizzle's matching of each parameter and column on every call.
 */
export function bare(db: Database, builder: { toSQL(): Query }): Bare {
  const query = builder.toSQL();
  const names = query.params.map((param) => (param as Placeholder).name);
  if (!names.every(Boolean)) throw new Error(`A bare statement takes only named parameters: ${query.sql}`);
  const statement = db.$client.prepare<unknown[], unknown[]>(query.sql);
  if (statement.reader) statement.raw();
  // The driver binds by position sooner than by name, but would then take a missing value for null.
  const inOrder = (values: Values): unknown[] =>
    names.map((name) => {
      if (!(name in values)) throw new Error(`There is no value for "${name}" in: ${query.sql}`);
      return values[name];
    });
  return { run: (values) => statement.run(...inOrder(values)), get: (values) => statement.get(...inOrder(values)) };
}

/** Prepares the reading of one whole row. */
export function rowReader<Table extends SQLiteTable>(
  table: Table,
  where: SQL | undefined,
): (db: Database, values: Values) => Table['$inferSelect'] | undefined {
  const columns = Object.entries(getTableColumns(table));
  const blank = Object.fromEntries(columns.map(([name]) => [name, null]));
  const encoded = columns.filter(([, { dataType }]) => dataType !== 'string' && dataType !== 'number');
  const query = prepared((db) =>
    bare(
      db,
      db
        .select()
        .from(table as SQLiteTable)
        .where(where),
    ),
  );
  return (db, values) => {
    const cells = query(db).get(values);
    if (!cells) return undefined;
    const row: Record<string, unknown> = { ...blank };
    let index = 0;
    for (const name in row) row[name] = cells[index++];
    for (const [name, column] of encoded) if (row[name] !== null) row[name] = column.mapFromDriverValue(row[name]);
    return row;
  };
}
