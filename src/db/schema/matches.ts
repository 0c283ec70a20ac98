import { sql } from 'drizzle-orm';
import { check, index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Duel } from '../../engine/fights/duel.js';
import type { Raid } from '../../engine/fights/raid.js';
import type { HeapGame } from '../../engine/heap/heap.js';
import { heroId } from './heroes.js';
import { playerId, players, servers } from './people.js';

const progress = () => ({
  status: text({ enum: ['offered', 'playing', 'over', 'withdrawn'] }).notNull(),
  /** When it last moved on. */
  at: integer().notNull(),
});

export const heapGames = sqliteTable(
  'heap_games',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    /** Who started it, and moves second. */
    playerId: playerId(),
    /** Who moves first. Without one, PEN does. */
    opponentId: integer().references(() => players.id, { onDelete: 'cascade' }),
    game: text({ mode: 'json' }).$type<HeapGame>().notNull(),
    ...progress(),
  },
  (table) => [index('heap_games_by_player').on(table.playerId), index('heap_games_by_opponent').on(table.opponentId)],
);

/** While a duel is `playing`, its row holds both stakes. */
export const duels = sqliteTable(
  'duels',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    firstId: heroId(),
    secondId: heroId(),
    stake: integer().notNull(),
    duel: text({ mode: 'json' }).$type<Duel>(),
    version: integer().notNull().default(0),
    result: text({ mode: 'json' }).$type<{
      winner: 0 | 1 | null;
      by: 'blows' | 'yield' | 'time';
      experience: number;
    }>(),
    ...progress(),
  },
  (table) => [
    index('duels_by_first').on(table.firstId),
    index('duels_by_second').on(table.secondId),
    check('duels_stake', sql`typeof(${table.stake}) = 'integer' and ${table.stake} between 0 and 1000000000`),
    check('duels_other', sql`${table.firstId} <> ${table.secondId}`),
  ],
);

export const raids = sqliteTable(
  'raids',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    serverId: text()
      .notNull()
      .references(() => servers.id, { onDelete: 'cascade' }),
    world: text().notNull(),
    boss: text().notNull(),
    raid: text({ mode: 'json' }).$type<Raid>(),
    ...progress(),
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
  },
  (table) => [primaryKey({ columns: [table.raidId, table.heroId] }), index('raiders_by_hero').on(table.heroId)],
);
