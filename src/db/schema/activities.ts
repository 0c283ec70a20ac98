import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { ACTIVITY_STATUSES } from '../../engine/deadlines.js';
import { heroes } from './heroes.js';
import { playerId, serverId } from './people.js';

/** Whatever is open between members: a duel, a raid, a trade or a heap game. */
export const activities = sqliteTable(
  'activities',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    serverId: serverId(),
    world: text().notNull(),
    kind: text().notNull(),
    status: text({ enum: ACTIVITY_STATUSES }).notNull(),
    /** Goes up whenever it moves on, so that older buttons are known to be stale. */
    version: integer().notNull().default(0),
    at: integer().notNull(),
    waitMs: integer().notNull(),
    /** All that is particular to its kind. */
    state: text({ mode: 'json' }).$type<object>().notNull(),
  },
  (table) => [index('activities_by_world').on(table.serverId, table.world, table.kind, table.at)],
);

export const participants = sqliteTable(
  'participants',
  {
    activityId: integer()
      .notNull()
      .references(() => activities.id, { onDelete: 'cascade' }),
    /** Whoever began it has the first. In a battle, it is the hero's seat there too. */
    seat: integer().notNull(),
    playerId: playerId(),
    heroId: integer().references(() => heroes.id, { onDelete: 'cascade' }),
    /** One who is only invited is not kept from anything else, and neither is one who has left. */
    presence: text({ enum: ['invited', 'joined', 'left'] }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.activityId, table.seat] }),
    index('participants_by_player').on(table.playerId),
    index('participants_by_hero').on(table.heroId),
  ],
);
