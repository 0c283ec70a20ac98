import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { partnerId, serverId } from '../../db/schema/people.js';
import type { Deed } from '../../engine/war/score.js';

const inWorld = () => ({ serverId: serverId(), world: text().notNull() });

/** One week of a server's war. */
export const fronts = sqliteTable(
  'fronts',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    ...inWorld(),
    week: integer().notNull(),
    target: integer().notNull(),
    share: integer(),
    points: integer().notNull().default(0),
    /** The days on which anybody fought for it. */
    days: text({ mode: 'json' }).$type<number[]>().notNull().default([]),
    settled: integer({ mode: 'boolean' }).notNull().default(false),
    /** The race that won its banner. */
    banner: text(),
  },
  (table) => [uniqueIndex('fronts_by_week').on(table.serverId, table.world, table.week)],
);

/** What an erased player did stays on the bar, without a name. */
export const deeds = sqliteTable(
  'deeds',
  {
    id: integer().primaryKey(),
    frontId: integer()
      .notNull()
      .references(() => fronts.id, { onDelete: 'cascade' }),
    playerId: partnerId(),
    /** The people that the player fights for all week, whatever hero they make meanwhile. */
    race: text(),
    day: integer().notNull(),
    kind: text().$type<Deed['kind']>().notNull(),
    subject: text().notNull(),
    worth: integer().notNull(),
    /** What it added to the player's score, and to the bar. */
    scored: integer().notNull(),
    counted: integer().notNull(),
  },
  (table) => [index('deeds_by_front').on(table.frontId, table.playerId), index('deeds_by_player').on(table.playerId)],
);

/** The hall of fame. */
export const seasons = sqliteTable(
  'seasons',
  {
    ...inWorld(),
    season: integer().notNull(),
    held: integer().notNull(),
    /** The race with the most banners. */
    people: text(),
    championId: partnerId(),
  },
  (table) => [
    primaryKey({ columns: [table.serverId, table.world, table.season] }),
    index('seasons_by_champion').on(table.championId),
  ],
);
