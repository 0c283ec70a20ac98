import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { playerId } from '../../db/schema/people.js';
import type { Item } from '../../engine/world.js';

export type StoredRows = Record<string, Record<string, unknown>[]>;

/** A hero who can still be restored. A migration that renames or drops a column of a hero's must do so in `rows` too. */
export const deletedHeroes = sqliteTable(
  'deleted_heroes',
  {
    /** The hero's own. */
    id: integer().primaryKey(),
    playerId: playerId(),
    world: text().notNull(),
    name: text().notNull(),
    level: integer().notNull(),
    seed: integer().notNull(),
    at: integer().notNull(),
    /** The items that they had, as those were, in case the world drops one meanwhile. */
    wares: text({ mode: 'json' }).$type<Item[]>().notNull(),
    /** By table, as SQLite has them, with packed states in base64. */
    rows: text({ mode: 'json' }).$type<StoredRows>().notNull(),
  },
  (table) => [index('deleted_heroes_by_player').on(table.playerId, table.world)],
);
