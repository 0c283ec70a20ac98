import { and, eq, gt, or, type SQL } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { isHeroOf } from '../../db/queries.js';
import { trades } from '../../db/schema/trade.js';
import { params, prepared } from '../../db/statements.js';
import { TRADE_MS } from '../../engine/deadlines.js';
import { NOTHING } from '../../engine/goods/goods.js';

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

export function involvesPlayer(playerId: number | SQL): SQL | undefined {
  return or(isHeroOf(trades.firstId, playerId), isHeroOf(trades.secondId, playerId));
}

const p = params('playerId', 'since');
const openTrades = prepared((db) =>
  db
    .select()
    .from(trades)
    .where(and(involvesPlayer(p.playerId), eq(trades.status, 'open'), gt(trades.at, p.since)))
    .prepare(),
);

/** A player's open trades, in any world. */
export function openTradesOf(db: Database, playerId: number, now: number): Trade[] {
  return openTrades(db).all({ playerId, since: now - TRADE_MS });
}
