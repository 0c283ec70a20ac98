import { type Placeholder, type SQL, sql } from 'drizzle-orm';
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

/** Named parameters for a prepared query, passed to SQLite as they are. */
export function params<const Names extends string>(...names: Names[]): Record<Names, ReturnType<typeof sql>> {
  const entries = names.map((name) => [name, sql`${sql.placeholder(name)}`]);
  return Object.fromEntries(entries);
}

/** A prepared query's `limit`. Given a bare parameter there, as drizzle makes of a number too, SQLite plans each run anew. */
export function limitParam(name: string): Placeholder {
  return sql`${sql.placeholder(name)} + 0` as unknown as Placeholder;
}

/** As a `limit`, every row. */
export const NO_LIMIT = -1;

/** The entries of a parameter that is a list in JSON, for `in`. */
export function entriesOf(list: SQL): SQL {
  return sql`(select value from json_each(${list}))`;
}
