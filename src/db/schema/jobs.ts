import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { players, serverId } from './people.js';

/** The one queue: work that is due on a server at a given time, with no player to ask for it. */
export const jobs = sqliteTable(
  'jobs',
  {
    serverId: serverId(),
    name: text().notNull(),
    /** What it is about, where a server can have several of one name. */
    key: text().notNull().default(''),
    /** Whom it is for, so that erasing them calls it off. */
    playerId: integer().references(() => players.id, { onDelete: 'cascade' }),
    dueAt: integer().notNull(),
    /** How often it has been taken since it was scheduled. */
    attempts: integer().notNull().default(0),
  },
  (table) => [
    primaryKey({ columns: [table.serverId, table.name, table.key] }),
    index('jobs_by_time').on(table.dueAt),
    index('jobs_by_player').on(table.playerId),
  ],
);
