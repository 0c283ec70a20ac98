import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { playerId, serverId } from './people.js';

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

/** Roles that the outbox has yet to give. */
export const rolesOwed = sqliteTable(
  'roles_owed',
  { playerId: playerId(), role: text().notNull(), dueAt: integer().notNull() },
  (table) => [primaryKey({ columns: [table.playerId, table.role] }), index('roles_owed_by_time').on(table.dueAt)],
);
