import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { partnerId, serverId, servers } from '../../db/schema/people.js';

/** Where a server's daily news is posted. */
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
    /** Why Discord refused the latest post, if it was skipped. */
    refusal: text(),
  },
  (table) => [index('news_channels_by_admin').on(table.adminId)],
);

/** The recent posts, so that one can be worded anew when somebody whom it names is erased, renamed or banned. */
export const newsPosts = sqliteTable(
  'news_posts',
  {
    serverId: serverId(),
    day: integer().notNull(),
    channel: text().notNull(),
    message: text().notNull(),
    world: text().notNull(),
    language: text().notNull(),
    /** Of its words, which tells whether they have changed. */
    checksum: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.serverId, table.day] })],
);
