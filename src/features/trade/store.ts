import { and, eq, gt, or } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { heroIdsOf } from '../../db/heroes.js';
import { trades } from '../../db/schema/commerce.js';
import { NOTHING } from '../../engine/goods/goods.js';
import { DAY_MS } from '../../engine/quests/bounty.js';

export const TRADE_MS = DAY_MS;

export type Trade = typeof trades.$inferSelect;

/** Expiry is a stored time, so a trade expires whether or not anything is running. */
export function tradeStatus(trade: Trade, now: number): Trade['status'] | 'expired' {
  return trade.status === 'open' && trade.at + TRADE_MS <= now ? 'expired' : trade.status;
}

export function findTrade(db: Database, id: number): Trade | undefined {
  return db.select().from(trades).where(eq(trades.id, id)).get();
}

export function openTradeOf(db: Database, heroId: number, now: number): Trade | undefined {
  const isParty = or(eq(trades.firstId, heroId), eq(trades.secondId, heroId));
  return db
    .select()
    .from(trades)
    .where(and(isParty, eq(trades.status, 'open'), gt(trades.at, now - TRADE_MS)))
    .get();
}

/** A player's open trades, in any world. */
export function openTradesOf(db: Database, playerId: number, now: number): Trade[] {
  return heroIdsOf(db, playerId).flatMap((id) => openTradeOf(db, id, now) ?? []);
}

export function insertTrade(db: Database, firstId: number, secondId: number, at: number): Trade {
  return db
    .insert(trades)
    .values({ firstId, secondId, offers: [NOTHING, NOTHING], status: 'open', at })
    .returning()
    .get();
}

export function updateTrade(db: Database, trade: Trade, changes: Partial<Trade>): Trade {
  db.update(trades).set(changes).where(eq(trades.id, trade.id)).run();
  return { ...trade, ...changes };
}
