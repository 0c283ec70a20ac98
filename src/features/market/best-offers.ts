import { desc, type SQL, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { entriesOf, limitParam, params, prepared } from '../../db/statements.js';
import { type Market, OFFER, type Offer } from './store.js';
import { listings } from './tables.js';

/** Somebody who looks over a market. */
export interface Taker {
  readonly lacking: readonly string[];
  readonly held: readonly string[];
  readonly gold: number;
  /** The heroes whose offers they cannot take. */
  readonly passedOver: readonly number[];
}

const p = params('serverId', 'world', 'lacking', 'held', 'gold', 'passedOver');
const OPEN = sql`${listings} where server_id = ${p.serverId} and world = ${p.world} and hero_id not in ${entriesOf(p.passedOver)}`;

/** For each item, the first listing or order by price, which the index gives at once; and the oldest of alike swaps. */
function isBest(items: SQL, kind: 'listing' | 'order', swaps: SQL): SQL {
  const byPrice = sql.raw(kind === 'order' ? 'price desc' : 'price');
  return sql`id in (
    select (select id from ${OPEN} and item = value and kind = ${kind} order by ${byPrice}, id limit 1) from json_each(${items})
    union all select min(id) from ${OPEN} and kind = 'swap' and ${swaps} group by item, wanted
  )`;
}

const queries = prepared((db) => {
  const best = (where: SQL, ...order: SQL[]) =>
    db
      .select(OFFER)
      .from(listings)
      .where(where)
      .orderBy(...order, listings.item, listings.id)
      .limit(limitParam('most'))
      .prepare();
  const isPayable = sql`wanted in ${entriesOf(p.held)}`;
  const isWithinMeans = sql`iif(kind = 'listing', price <= ${p.gold}, ${isPayable})`;
  // These are the engine's `takeable` and `bestFirst` in SQL. Kinds sort by name, which puts swaps last.
  return {
    giving: best(
      isBest(p.lacking, 'listing', sql`item in ${entriesOf(p.lacking)}`),
      desc(isWithinMeans),
      sql`kind, price`,
    ),
    asking: best(isBest(p.held, 'order', isPayable), sql`kind, price desc`),
  };
});

/** The best offers that give what a taker lacks, those within their means first, or that ask for what they hold. */
export function bestOffers(
  db: Database,
  market: Market,
  side: 'giving' | 'asking',
  taker: Taker,
  most: number,
): Offer[] {
  const [lacking, held, passedOver] = [taker.lacking, taker.held, taker.passedOver].map((list) => JSON.stringify(list));
  return queries(db)[side].all({ ...market, lacking, held, passedOver, gold: taker.gold, most });
}
