import { desc } from 'drizzle-orm';
import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { HeapGame } from '../../engine/heap/heap.js';
import { matchProgress } from './matches.js';
import { playerId, players } from './people.js';

export const heapGames = sqliteTable(
  'heap_games',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    /** Who started it, and moves second. */
    playerId: playerId(),
    /** Who moves first. Without one, PEN does. */
    opponentId: integer().references(() => players.id, { onDelete: 'cascade' }),
    game: text({ mode: 'json' }).$type<HeapGame>().notNull(),
    ...matchProgress(),
    /** The player left its start to the game. */
    dealt: integer({ mode: 'boolean' }).notNull().default(false),
    /** Its number on the ladder. */
    puzzle: integer(),
    /** The day whose puzzle it is. */
    day: integer(),
    /** It counts on a board: it is a day's first try, or its win earned a point. */
    ranked: integer({ mode: 'boolean' }).notNull().default(false),
  },
  (table) => [index('heap_games_by_player').on(table.playerId), index('heap_games_by_opponent').on(table.opponentId)],
);

/** What a player has achieved beyond the wins and losses in `players`. */
export const heapRecords = sqliteTable(
  'heap_records',
  {
    playerId: playerId().primaryKey(),
    serverId: text().notNull(),
    points: integer().notNull().default(0),
    /** The numbers of the ladder's puzzles that they have solved. */
    solved: text({ mode: 'json' }).$type<number[]>().notNull().default([]),
    dailiesSolved: integer().notNull().default(0),
    dailyStreak: integer().notNull().default(0),
    bestDailyStreak: integer().notNull().default(0),
    lastSolvedDay: integer().notNull().default(0),
  },
  (table) => [
    index('heap_records_by_points').on(table.serverId, desc(table.points)),
    index('heap_records_by_streak').on(table.serverId, desc(table.bestDailyStreak), desc(table.dailiesSolved)),
  ],
);

/** Each player's first try at a day's puzzle. */
export const heapDailies = sqliteTable(
  'heap_dailies',
  {
    playerId: playerId(),
    serverId: text().notNull(),
    day: integer().notNull(),
    startedAt: integer().notNull(),
    /** How long it took, if it was solved. */
    seconds: integer(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.day] }),
    index('heap_dailies_by_day').on(table.serverId, table.day),
  ],
);
