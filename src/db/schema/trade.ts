import { sql } from 'drizzle-orm';
import { check, index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Goods } from '../../engine/world.js';
import { heroId } from './heroes.js';

/** A table holds promises, not goods: they stay in the bags until the swap. */
export const trades = sqliteTable(
  'trades',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    firstId: heroId(),
    secondId: heroId(),
    offers: text({ mode: 'json' }).$type<[Goods, Goods]>().notNull(),
    /** The side that has confirmed this version. The second confirmation is the swap. */
    confirmed: integer().$type<0 | 1>(),
    version: integer().notNull().default(0),
    status: text({ enum: ['open', 'done', 'cancelled'] }).notNull(),
    at: integer().notNull(),
  },
  (table) => [
    index('trades_by_first').on(table.firstId),
    index('trades_by_second').on(table.secondId),
    check('trades_other', sql`${table.firstId} <> ${table.secondId}`),
  ],
);
