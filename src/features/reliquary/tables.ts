import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { playerId } from '../../db/schema/people.js';

/** Like finds, the reliquary is the player's, and outlasts a hero. */
export const enshrined = sqliteTable(
  'enshrined',
  {
    playerId: playerId(),
    serverId: text().notNull(),
    world: text().notNull(),
    relic: text().notNull(),
    at: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.world, table.relic] }),
    index('enshrined_by_world').on(table.serverId, table.world),
  ],
);

/** Each player's latest vein. */
export const veins = sqliteTable(
  'veins',
  {
    playerId: playerId(),
    serverId: text().notNull(),
    world: text().notNull(),
    family: text().notNull(),
    season: integer().notNull(),
    /** When it was last drawn on or looked at. */
    at: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.world] }),
    index('veins_by_world').on(table.serverId, table.world),
  ],
);
