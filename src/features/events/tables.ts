import { foreignKey, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { events } from '../../db/schema/add-ons.js';
import { playerId } from '../../db/schema/people.js';

/** Who finished an event's latest run. While it runs, their heroes' games tell. */
export const eventFinishers = sqliteTable(
  'event_finishers',
  { playerId: playerId(), serverId: text().notNull(), world: text().notNull(), event: text().notNull() },
  (table) => [
    primaryKey({ columns: [table.playerId, table.event] }),
    foreignKey({ columns: [table.serverId, table.event], foreignColumns: [events.serverId, events.id] }).onDelete(
      'cascade',
    ),
  ],
);
