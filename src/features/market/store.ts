import { and, count, desc, eq, getTableColumns, inArray, ne, type SQL, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { isInWorld } from '../../db/queries.js';
import { entriesOf, limitParam, NO_LIMIT, params, prepared } from '../../db/statements.js';
import type { Goods } from '../../engine/world.js';
import { escrow, listings, prices } from './tables.js';

const PRICES_KEPT = 5;

/** A listing, an order or a swap. They share one table, and so one run of numbers. */
export type Offer = typeof listings.$inferSelect & { readonly seller: string };

export type Paid = Pick<typeof prices.$inferSelect, 'item' | 'price'>;

/** Each world on each server has a market of its own. */
export interface Market {
  readonly serverId: string;
  readonly world: string;
}

export function marketOf({ server, world }: { server: { id: string }; world: { id: string } }): Market {
  return { serverId: server.id, world: world.id };
}

const p = params('id', 'heroId', 'serverId', 'world', 'item', 'items');
const here = (table: typeof listings | typeof prices): SQL | undefined =>
  and(eq(table.serverId, p.serverId), eq(table.world, p.world));
const ITEMS = entriesOf(p.items);
const ASKED = sql<string>`case ${listings.kind} when 'order' then ${listings.item} else ${listings.wanted} end`;

export const OFFER = {
  ...getTableColumns(listings),
  seller: sql<string>`(select name from heroes where heroes.id = hero_id)`,
};

const queries = prepared((db) => {
  const select = (...where: (SQL | undefined)[]) =>
    db
      .select(OFFER)
      .from(listings)
      .where(and(...where))
      .orderBy(listings.item, listings.kind, listings.price, listings.id);
  return {
    page: select(here(listings)).limit(limitParam('limit')).offset(sql.placeholder('offset')).prepare(),
    size: db.select({ total: count() }).from(listings).where(here(listings)).prepare(),
    giving: select(here(listings), inArray(listings.item, ITEMS), ne(listings.kind, 'order')).prepare(),
    asking: select(here(listings), inArray(ASKED, ITEMS)).prepare(),
    byId: select(eq(listings.id, p.id), eq(listings.serverId, p.serverId)).prepare(),
    byHero: select(eq(listings.heroId, p.heroId)).prepare(),
    paid: db
      .select({ item: prices.item, price: prices.price })
      .from(prices)
      .where(and(here(prices), inArray(prices.item, ITEMS)))
      .orderBy(desc(prices.id))
      .prepare(),
  };
});

/** By item and kind, cheapest and then oldest first, as are all lists of offers. */
export function browse(db: Database, market: Market, offset = 0, limit = Number.MAX_SAFE_INTEGER): Offer[] {
  return queries(db).page.all({ offset, limit, ...market });
}

export function countOffers(db: Database, market: Market): number {
  return queries(db).size.get({ ...market })?.total ?? 0;
}

/** The listings and swaps from which any of the items can be had. */
export function offersGiving(db: Database, market: Market, items: readonly string[]): Offer[] {
  return items.length > 0 ? queries(db).giving.all({ items: JSON.stringify(items), ...market }) : [];
}

/** The orders and swaps that ask for any of the items. */
export function offersAsking(db: Database, market: Market, items: readonly string[]): Offer[] {
  return items.length > 0 ? queries(db).asking.all({ items: JSON.stringify(items), ...market }) : [];
}

/** The items that the market holds. */
export function itemsGiven(db: Database, { serverId, world }: Market): string[] {
  const where = and(isInWorld(listings, serverId, world), ne(listings.kind, 'order'));
  const rows = db.selectDistinct({ item: listings.item }).from(listings).where(where).all();
  return rows.map(({ item }) => item);
}

/** The items that orders and swaps ask for, the most recently asked first. */
export function itemsAsked(db: Database, { serverId, world }: Market, most = NO_LIMIT): string[] {
  const rows = db
    .select({ item: ASKED })
    .from(listings)
    .where(and(isInWorld(listings, serverId, world), ne(listings.kind, 'listing')))
    .groupBy(ASKED)
    .orderBy(sql`max(${listings.id}) desc`)
    .limit(most)
    .all();
  return rows.map(({ item }) => item);
}

export function findOffer(db: Database, serverId: string, id: number): Offer | undefined {
  return queries(db).byId.get({ serverId, id });
}

export function offersOf(db: Database, heroId: number): Offer[] {
  return queries(db).byHero.all({ heroId });
}

export function insertOffer(db: Database, offer: typeof listings.$inferInsert): Offer {
  return db.insert(listings).values(offer).returning(OFFER).get();
}

/** Takes so many off an offer. One that is used up goes. */
export function reduceOffer(db: Database, offer: Offer, by: number): void {
  const isIt = eq(listings.id, offer.id);
  if (by === offer.count) db.delete(listings).where(isIt).run();
  else
    db.update(listings)
      .set({ count: offer.count - by })
      .where(isIt)
      .run();
}

/** Books goods into a hero's escrow, or with a sign of −1 out of it. */
export function bookEscrow(db: Database, heroId: number, { gold, items }: Goods, sign: 1 | -1): void {
  const rows = Object.entries({ ...items, '': gold }).map(([item, amount]) => ({
    heroId,
    item,
    amount: sign * amount,
  }));
  db.insert(escrow)
    .values(rows)
    .onConflictDoUpdate({ target: [escrow.heroId, escrow.item], set: { amount: sql`amount + excluded.amount` } })
    .run();
  db.delete(escrow)
    .where(and(eq(escrow.heroId, heroId), eq(escrow.amount, 0)))
    .run();
}

/** By hero and item (null for gold): what the offers hold, against what the escrow says that they should. */
export const ESCROW_AUDIT = sql`
  select hero_id, iif(kind = 'order', null, item) as item, count * iif(kind = 'order', price, 1) as held, 0 as entered
  from ${listings}
  union all select hero_id, nullif(item, ''), 0, amount from ${escrow}
`;

export function notePrice(db: Database, { serverId, world, item, price }: Offer): void {
  const ofItem = and(isInWorld(prices, serverId, world), eq(prices.item, item));
  db.insert(prices).values({ serverId, world, item, price }).run();
  const kept = db.select({ id: prices.id }).from(prices).where(ofItem).orderBy(desc(prices.id)).limit(PRICES_KEPT);
  db.delete(prices)
    .where(and(ofItem, sql`${prices.id} not in ${kept}`))
    .run();
}

/** The last prices paid for each of the items, newest first. */
export function recentPrices(db: Database, market: Market, items: string[]): Paid[] {
  return queries(db).paid.all({ items: JSON.stringify(items), ...market });
}
