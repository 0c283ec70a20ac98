import { and, desc, eq, gt } from 'drizzle-orm';
import { tally } from '../engine/game-state.js';
import type { Arrival } from '../engine/goods/transfer.js';
import type { Database } from './database.js';
import type { Hero } from './heroes.js';
import { countRows } from './queries.js';
import { ledger } from './schema/heroes.js';
import { params, prepared } from './statements.js';

/** Why something changed, with whom, and when. The reason's words are the catalogue's `reason-…`. */
export interface Entry {
  readonly reason: string;
  readonly partnerId: number | null;
  readonly at: number;
}

export type LedgerRow = typeof ledger.$inferSelect;

const insertRow = prepared((db) =>
  db
    .insert(ledger)
    .values(params('heroId', 'at', 'reason', 'partnerId', 'asset', 'item', 'amount', 'arrival'))
    .prepare(),
);

/** Enters a change, one row for each asset in it. */
export function enter(db: Database, hero: Hero, change: Arrival, entry: Entry, arrival: number | null = null): void {
  const { at, reason, partnerId } = entry;
  const write = (asset: LedgerRow['asset'], item: string | null, amount: number): void => {
    if (amount !== 0) insertRow(db).run({ heroId: hero.id, at, reason, partnerId, asset, item, amount, arrival });
  };
  write('gold', null, change.gold);
  for (const [item, amount] of Object.entries(change.items)) write('item', item, amount);
  write('experience', null, change.experience ?? 0);
}

function sumOf(rows: readonly Pick<LedgerRow, 'asset' | 'item' | 'amount'>[]): Required<Arrival> {
  const sum = { gold: 0, experience: 0, items: {} };
  for (const { asset, item, amount } of rows) {
    if (asset === 'item') tally(sum.items, item ?? '', amount);
    else sum[asset] += amount;
  }
  return sum;
}

/** All that has reached the hero from outside since their count of arrivals stood at `mark`. */
export function arrivalsSince(db: Database, hero: Hero, mark: number): Required<Arrival> {
  if (mark === hero.arrivals) return sumOf([]);
  return sumOf(
    db
      .select()
      .from(ledger)
      .where(and(eq(ledger.heroId, hero.id), gt(ledger.arrival, mark)))
      .all(),
  );
}

export function ledgerLength(db: Database, hero: Hero): number {
  return countRows(db, ledger, eq(ledger.heroId, hero.id));
}

/** Newest first. */
export function ledgerPage(db: Database, hero: Hero, offset: number, limit: number): LedgerRow[] {
  return db
    .select()
    .from(ledger)
    .where(eq(ledger.heroId, hero.id))
    .orderBy(desc(ledger.id))
    .limit(limit)
    .offset(offset)
    .all();
}
