import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { playerId } from '../../db/schema/people.js';

/** Each player's first try at a day's puzzle. */
export const heapDailies = sqliteTable(
  'heap_dailies',
  {
    playerId: playerId(),
    serverId: text().notNull(),
    day: integer().notNull(),
    startedAt: integer().notNull(),
    /** How long it took, if it was solved. */
    seconds: integer(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.day] }),
    index('heap_dailies_by_day').on(table.serverId, table.day),
  ],
);
