import { and, count, desc, eq, type SQL, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { isInWorld } from '../../db/queries.js';
import { listings, prices } from '../../db/schema/market.js';
import { params, prepared } from '../../db/statements.js';

const PRICES_KEPT = 5;

export type Listing = typeof listings.$inferSelect;

/** Each world on each server has a market of its own. */
export interface Market {
  readonly serverId: string;
  readonly world: string;
}

const p = params('id', 'heroId', 'serverId', 'world', 'item', 'items');
const here = (table: typeof listings | typeof prices): SQL | undefined =>
  and(eq(table.serverId, p.serverId), eq(table.world, p.world));

const queries = prepared((db) => {
  const select = (where: SQL | undefined) =>
    db.select().from(listings).where(where).orderBy(listings.item, listings.price, listings.id);
  const shelf = (where: SQL | undefined) => ({
    page: select(where).limit(sql.placeholder('limit')).offset(sql.placeholder('offset')).prepare(),
    size: db.select({ total: count() }).from(listings).where(where).prepare(),
  });
  return {
    everything: shelf(here(listings)),
    oneItem: shelf(and(here(listings), eq(listings.item, p.item))),
    byId: select(and(eq(listings.id, p.id), eq(listings.serverId, p.serverId))).prepare(),
    byHero: select(eq(listings.heroId, p.heroId)).prepare(),
    paid: db
      .select({ item: prices.item, price: prices.price })
      .from(prices)
      .where(and(here(prices), sql`${prices.item} in (select value from json_each(${p.items}))`))
      .orderBy(desc(prices.id))
      .prepare(),
  };
});

/** By item, cheapest first. */
export function browse(
  db: Database,
  market: Market,
  item: string | undefined,
  offset: number,
  limit: number,
): Listing[] {
  return queries(db)[item === undefined ? 'everything' : 'oneItem'].page.all({ item, offset, limit, ...market });
}

export function countListings(db: Database, market: Market, item?: string): number {
  return queries(db)[item === undefined ? 'everything' : 'oneItem'].size.get({ item, ...market })?.total ?? 0;
}

export function listedItems(db: Database, market: Market): string[] {
  const rows = db
    .selectDistinct({ item: listings.item })
    .from(listings)
    .where(isInWorld(listings, market.serverId, market.world))
    .all();
  return rows.map(({ item }) => item);
}

export function findListing(db: Database, serverId: string, id: number): Listing | undefined {
  return queries(db).byId.get({ serverId, id });
}

export function listingsOf(db: Database, heroId: number): Listing[] {
  return queries(db).byHero.all({ heroId });
}

export function insertListing(db: Database, listing: typeof listings.$inferInsert): number {
  return db.insert(listings).values(listing).returning({ id: listings.id }).get().id;
}

export function deleteListing(db: Database, id: number): void {
  db.delete(listings).where(eq(listings.id, id)).run();
}

export function notePrice(db: Database, { serverId, world, item, price }: Listing): void {
  const ofItem = and(isInWorld(prices, serverId, world), eq(prices.item, item));
  db.insert(prices).values({ serverId, world, item, price }).run();
  const kept = db.select({ id: prices.id }).from(prices).where(ofItem).orderBy(desc(prices.id)).limit(PRICES_KEPT);
  db.delete(prices)
    .where(and(ofItem, sql`${prices.id} not in ${kept}`))
    .run();
}

/** The last prices paid for each of the items, newest first. */
export function recentPrices(db: Database, market: Market, items: string[]): { item: string; price: number }[] {
  return queries(db).paid.all({ items: JSON.stringify(items), ...market });
}
