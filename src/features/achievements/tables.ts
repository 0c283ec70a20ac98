import { sql } from 'drizzle-orm';
import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { playerId, serverId } from '../../db/schema/people.js';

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
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.world, table.achievement] }),
    index('achievements_firsts').on(table.at).where(sql`is_first`),
  ],
);

/** The Discord role that goes with an achievement. */
export const achievementRoles = sqliteTable(
  'achievement_roles',
  {
    serverId: serverId(),
    world: text().notNull(),
    achievement: text().notNull(),
    role: text().notNull(),
    /** As it was when the role was chosen. */
    name: text().notNull(),
    /** Discord refused to give it, so it rests until an admin chooses it again. */
    refused: integer({ mode: 'boolean' }).notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.serverId, table.world, table.achievement] })],
);
