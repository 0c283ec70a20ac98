import { blob, index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Text } from '../../engine/world.js';
import { serverId } from './people.js';

/** The versions of bundled worlds that add-ons rest on. A server goes on with its own if a release breaks an add-on. */
export const worldBases = sqliteTable('world_bases', { digest: text().primaryKey(), data: text().notNull() });

export const addOns = sqliteTable(
  'add_ons',
  {
    serverId: serverId(),
    world: text().notNull(),
    id: text().notNull(),
    /** None if the base is an upload. */
    digest: text().references(() => worldBases.digest),
    name: text({ mode: 'json' }).$type<Text>().notNull(),
    description: text({ mode: 'json' }).$type<Text>().notNull(),
    /** Of the file and its name. It tells every process whether its loaded copy is still the current one. */
    checksum: text().notNull(),
    file: text().notNull(),
    bytes: blob({ mode: 'buffer' }).notNull(),
    /** It is what remains of one that was retired: the things that heroes still hold, and no way to get more. */
    isKeepsakes: integer({ mode: 'boolean' }).notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.serverId, table.id] }), index('add_ons_by_base').on(table.digest)],
);

/** What finishes an event: the rewards of all these quests, and a win over each of these monsters. */
export interface Goal {
  readonly quests: readonly string[];
  readonly monsters: readonly string[];
}

/** An add-on that runs for a time. Its file waits here between runs. */
export const events = sqliteTable(
  'events',
  {
    serverId: serverId(),
    world: text().notNull(),
    id: text().notNull(),
    name: text({ mode: 'json' }).$type<Text>().notNull(),
    description: text({ mode: 'json' }).$type<Text>().notNull(),
    isRunning: integer({ mode: 'boolean' }).notNull().default(false),
    /** Of its latest run. */
    startedAt: integer(),
    endsAt: integer(),
    goal: text({ mode: 'json' }).$type<Goal>(),
    file: text().notNull(),
    bytes: blob({ mode: 'buffer' }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.serverId, table.id] })],
);
