import { sql } from 'drizzle-orm';
import { check, index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { heroId } from './heroes.js';
import { servers } from './people.js';

/** Goods that have left their seller's bag and wait for a buyer. */
export const listings = sqliteTable(
  'listings',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    heroId: heroId(),
    serverId: text().notNull(),
    world: text().notNull(),
    /** The hero's name, which never changes. A page of the market would otherwise read eight heroes. */
    seller: text().notNull(),
    item: text().notNull(),
    count: integer().notNull(),
    /** For each one. */
    price: integer().notNull(),
    at: integer().notNull(),
  },
  (table) => [
    // It holds every column, so that a page of the market is read from one place in the file.
    index('listings_by_market').on(
      table.serverId,
      table.world,
      table.item,
      table.price,
      table.id,
      table.heroId,
      table.seller,
      table.count,
      table.at,
    ),
    index('listings_by_hero').on(table.heroId),
    check('listings_count', sql`typeof(${table.count}) = 'integer' and ${table.count} between 1 and 9999`),
    check('listings_price', sql`typeof(${table.price}) = 'integer' and ${table.price} between 1 and 1000000000`),
  ],
);

/** The last few prices paid for each item, without who paid them. */
export const prices = sqliteTable(
  'prices',
  {
    id: integer().primaryKey(),
    serverId: text()
      .notNull()
      .references(() => servers.id, { onDelete: 'cascade' }),
    world: text().notNull(),
    item: text().notNull(),
    price: integer().notNull(),
  },
  (table) => [index('prices_by_item').on(table.serverId, table.world, table.item)],
);
