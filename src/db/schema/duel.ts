import { sql } from 'drizzle-orm';
import { check, index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Duel, DuelResult } from '../../engine/fights/duel.js';
import { heroId } from './heroes.js';
import { matchProgress } from './matches.js';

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
    result: text({ mode: 'json' }).$type<DuelResult>(),
    ...matchProgress(),
    even: integer({ mode: 'boolean' }).notNull().default(false),
  },
  (table) => [
    index('duels_by_first').on(table.firstId),
    index('duels_by_second').on(table.secondId),
    check('duels_stake', sql`typeof(${table.stake}) = 'integer' and ${table.stake} between 0 and 1000000000`),
    check('duels_other', sql`${table.firstId} <> ${table.secondId}`),
  ],
);
