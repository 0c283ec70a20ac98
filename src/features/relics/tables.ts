import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { playerId } from '../../db/schema/people.js';

/** Finds that wait to be chosen. They are the player's, so no undo and no new hero touches them. */
export const finds = sqliteTable(
  'finds',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    playerId: playerId(),
    world: text().notNull(),
    /** What earned it. */
    key: text().notNull(),
    /** Those to choose from. */
    relics: text({ mode: 'json' }).$type<string[]>().notNull().default([]),
  },
  (table) => [index('finds_by_player').on(table.playerId, table.world)],
);
