import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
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
  },
  (table) => [index('heap_games_by_player').on(table.playerId), index('heap_games_by_opponent').on(table.opponentId)],
);
