import { sql } from 'drizzle-orm';
import { check, index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { heroId } from '../../db/schema/heroes.js';
import { serverId } from '../../db/schema/people.js';
import { OFFER_KINDS } from '../../engine/goods/market.js';

/** Listings, orders and swaps. What each offers has left its owner's bag, and waits for a taker. */
export const listings = sqliteTable(
  'listings',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    heroId: heroId(),
    serverId: text().notNull(),
    world: text().notNull(),
    item: text().notNull(),
    count: integer().notNull(),
    /** For each one. */
    price: integer().notNull(),
    at: integer().notNull(),
    kind: text({ enum: OFFER_KINDS }).notNull().default('listing'),
    wanted: text(),
  },
  (table) => [
    // It holds every column, so that a page of the market is read from one place in the file.
    index('listings_by_market').on(
      table.serverId,
      table.world,
      table.item,
      table.kind,
      table.price,
      table.id,
      table.heroId,
      table.count,
      table.at,
      table.wanted,
    ),
    index('listings_swaps')
      .on(table.serverId, table.world, table.item, table.wanted, table.heroId)
      .where(sql`kind = 'swap'`),
    index('listings_by_hero').on(table.heroId),
    check('listings_count', sql`typeof(${table.count}) = 'integer' and ${table.count} between 1 and 9999`),
    check('listings_price', sql`typeof(${table.price}) = 'integer' and ${table.price} between 1 and 1000000000`),
  ],
);

/** The market's own ledger: what each hero has paid in, less what has been paid out. The audit compares it with their offers. */
export const escrow = sqliteTable(
  'escrow',
  {
    heroId: heroId(),
    /** Empty for gold. */
    item: text().notNull(),
    amount: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.heroId, table.item] })],
);

/** The last few prices paid for each item, without who paid them. */
export const prices = sqliteTable(
  'prices',
  {
    id: integer().primaryKey(),
    serverId: serverId(),
    world: text().notNull(),
    item: text().notNull(),
    price: integer().notNull(),
  },
  (table) => [index('prices_by_item').on(table.serverId, table.world, table.item)],
);
