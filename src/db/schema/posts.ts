import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { partnerId, servers } from './people.js';

/** Where a server's daily news is posted, and the outbox's place in it. */
export const newsChannels = sqliteTable(
  'news_channels',
  {
    serverId: text()
      .primaryKey()
      .references(() => servers.id, { onDelete: 'cascade' }),
    channel: text().notNull(),
    /** Who set it up. They are told if it stops, and it is in their language unless the server has one. */
    adminId: partnerId(),
    status: text({ enum: ['on', 'off', 'gone', 'forbidden'] }).notNull(),
    /** The last day that has been posted or passed over. */
    day: integer().notNull(),
    dueAt: integer().notNull(),
  },
  (table) => [
    index('news_channels_due').on(table.dueAt).where(sql`status = 'on'`),
    index('news_channels_by_admin').on(table.adminId),
  ],
);
