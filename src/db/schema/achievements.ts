import { sql } from 'drizzle-orm';
import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { playerId } from './people.js';

/** They are the player's, so that no undo loses one and no new hero earns one again. */
export const achievements = sqliteTable(
  'achievements',
  {
    playerId: playerId(),
    world: text().notNull(),
    achievement: text().notNull(),
    at: integer().notNull(),
    /** Nobody on the server had it before, and it is one for the news. */
    isFirst: integer({ mode: 'boolean' }).notNull().default(false),
    told: integer({ mode: 'boolean' }).notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.world, table.achievement] }),
    index('achievements_firsts').on(table.at).where(sql`is_first`),
  ],
);
