import { integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { playerId } from './people.js';

/** They are the player's, so that no undo loses one and no new hero earns one again. */
export const achievements = sqliteTable(
  'achievements',
  {
    playerId: playerId(),
    world: text().notNull(),
    achievement: text().notNull(),
    at: integer().notNull(),
    told: integer({ mode: 'boolean' }).notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.world, table.achievement] })],
);
