import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Raid, Tier } from '../../engine/fights/raid.js';
import { heroId } from './heroes.js';
import { matchProgress } from './matches.js';
import { serverId } from './people.js';

export const raids = sqliteTable(
  'raids',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    serverId: serverId(),
    world: text().notNull(),
    boss: text().notNull(),
    raid: text({ mode: 'json' }).$type<Raid>(),
    ...matchProgress(),
    tier: integer().$type<Tier>().notNull().default(1),
  },
  (table) => [index('raids_by_world').on(table.serverId, table.world)],
);

export const raiders = sqliteTable(
  'raiders',
  {
    raidId: integer()
      .notNull()
      .references(() => raids.id, { onDelete: 'cascade' }),
    heroId: heroId(),
    /** The order of joining and, once the raid begins, the hero's key in the battle. */
    seat: integer().notNull(),
    acted: integer({ mode: 'boolean' }).notNull().default(false),
    /** The level at which the reward was paid, if it was. */
    paidLevel: integer(),
    paidTiers: text({ mode: 'json' }).$type<Tier[]>().notNull().default([1]),
    /** They left the battle. The row stays, so that deleting the hero still finds their name in it. */
    gone: integer({ mode: 'boolean' }).notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.raidId, table.heroId] }), index('raiders_by_hero').on(table.heroId)],
);
