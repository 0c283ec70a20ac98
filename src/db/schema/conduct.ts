import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { partnerId, playerId, serverId } from './people.js';

/** Whose record it is. Erasing leaves only the keyed digest, by which the record finds them again if they come back. */
const account = () => ({ serverId: serverId(), digest: text().notNull(), playerId: partnerId() });

/** The bans and mutes that are in force. */
export const sanctions = sqliteTable(
  'sanctions',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    ...account(),
    kind: text({ enum: ['ban', 'mute'] }).notNull(),
    reason: text(),
    at: integer().notNull(),
  },
  (table) => [
    uniqueIndex('sanctions_by_account').on(table.serverId, table.digest, table.kind),
    index('sanctions_by_player').on(table.playerId),
  ],
);

/** The account is that of the member who was reported. */
export const reports = sqliteTable(
  'reports',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    ...account(),
    reporterId: playerId(),
    reason: text(),
    /** A copy, since its sender can erase the letter itself. */
    letter: text(),
    messageId: integer(),
    open: integer({ mode: 'boolean' }).notNull().default(true),
    at: integer().notNull(),
  },
  (table) => [
    index('reports_by_account').on(table.serverId, table.digest),
    index('reports_by_player').on(table.playerId),
    index('reports_by_reporter').on(table.reporterId),
  ],
);

/** The account is the admin's. */
export const adminLog = sqliteTable(
  'admin_log',
  {
    id: integer().primaryKey(),
    ...account(),
    command: text().notNull(),
    targetId: partnerId(),
    /** The other options that were given, by name. */
    details: text({ mode: 'json' }).$type<Record<string, string>>().notNull(),
    at: integer().notNull(),
  },
  (table) => [
    index('admin_log_by_account').on(table.serverId, table.digest),
    index('admin_log_by_player').on(table.playerId),
    index('admin_log_by_target').on(table.targetId),
  ],
);
