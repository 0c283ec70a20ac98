import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { serverId } from './people.js';

/** Work that is due on a server at a given time, with no player to ask for it. */
export const jobs = sqliteTable(
  'jobs',
  {
    serverId: serverId(),
    name: text().notNull(),
    dueAt: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.serverId, table.name] }), index('jobs_by_time').on(table.dueAt)],
);
