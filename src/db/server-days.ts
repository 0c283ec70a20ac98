import { type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import { dayIn } from '../engine/time-zones.js';
import type { Database } from './database.js';
import { players, servers } from './schema/people.js';
import { entriesOf } from './statements.js';

/** The servers on which it is one day. */
export interface ServerDay {
  readonly today: number;
  hasServer(column: SQLiteColumn): SQL;
  hasPlayer(column: SQLiteColumn): SQL;
}

/** All servers by their day, for work that is done on all at once. There are at most three days at any moment. */
export function serverDays(db: Database, now: number): ServerDay[] {
  const all = db.select({ id: servers.id, zones: servers.zones }).from(servers).all();
  const dated = all.map(({ id, zones }) => ({ id, day: dayIn(zones, now) }));
  return [...new Set(dated.map(({ day }) => day))].map((today) => {
    const ids = entriesOf(sql`${JSON.stringify(dated.filter(({ day }) => day === today).map(({ id }) => id))}`);
    return {
      today,
      hasServer: (column) => sql`${column} in ${ids}`,
      hasPlayer: (column) => sql`${column} in (select id from ${players} where server_id in ${ids})`,
    };
  });
}
