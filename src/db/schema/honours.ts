import { integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { TallyName } from '../../engine/achievements/tallies.js';
import type { Text } from '../../engine/world.js';
import { playerId } from './people.js';

/** The world of a tally or title that belongs to none, such as the heap game's. */
export const NO_WORLD = '';

/** Named counts and bests. They are the player's, so no undo and no new hero changes them. */
export const tallies = sqliteTable(
  'tallies',
  {
    playerId: playerId(),
    world: text().notNull(),
    name: text().$type<TallyName>().notNull(),
    value: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.world, table.name] })],
);

export const titles = sqliteTable(
  'titles',
  {
    playerId: playerId(),
    world: text().notNull(),
    title: text().notNull(),
    at: integer().notNull(),
    /** Its words, once its world has dropped it. */
    name: text({ mode: 'json' }).$type<Text>(),
    /** A player wears at most one. */
    worn: integer({ mode: 'boolean' }).notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.world, table.title] })],
);

/** The companions that a player has tamed. No undo and no new hero takes one away. */
export const companions = sqliteTable(
  'companions',
  {
    playerId: playerId(),
    world: text().notNull(),
    companion: text().notNull(),
    day: integer().notNull(),
    /** The one that the player gave it. */
    name: text(),
    /** At most one comes to the player's fights. */
    called: integer({ mode: 'boolean' }).notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.world, table.companion] })],
);
