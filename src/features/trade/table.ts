import { eq } from 'drizzle-orm';
import { participants } from '../../db/schema/activities.js';
import type { Side } from '../../engine/battle/fighter.js';
import { otherSide } from '../../engine/battle/fighter.js';
import { statusAt, TRADE_MS } from '../../engine/deadlines.js';
import { NOTHING } from '../../engine/goods/goods.js';
import { refuse } from '../../engine/refusal.js';
import { ActivityKind, pairIn } from '../../game/activities/kind.js';
import type { Activity } from '../../game/activities/store.js';
import { hasParticipant, isLive } from '../../game/activities/store.js';
import type { Context } from '../../game/context.js';
import { heroName } from '../../game/members/names.js';
import { notify } from '../../game/members/notices.js';
import { refuseOtherWorld } from '../../game/refusals/other-world.js';
import type { TradeState } from './screens.js';
import { tradeScreen } from './screens.js';

export type Trade = Activity<TradeState>;

/** Calls a trade off, and tells the one across from a seat. */
export function cancelTrade(context: Context, trade: Trade, seat: number): Trade {
  const parties = pairIn(context, trade);
  const other = otherSide(seat);
  notify(context, parties[other], 'trade-cancelled', NOTHING, parties[otherSide(other)].playerId);
  return trades.advance(context, trade, 'withdrawn');
}

/** A table is on offer until both have confirmed it. */
export const trades: ActivityKind<TradeState> = new ActivityKind<TradeState>({
  kind: 'trade',
  emoji: '🤝',
  offerMs: TRADE_MS,
  words: {
    show: 'button-trade-show',
    underWay: 'trade-under-way',
    gone: 'trade-gone',
    notYours: 'trade-not-yours',
    over: 'trade-over',
    stale: 'trade-changed',
  },
  screen: (context, trade) =>
    tradeScreen({
      ...trades.viewOf(context, trade),
      names: pairIn(context, trade).map((hero) => heroName(context, hero)),
    }),
  leave(context, trade, { seat }) {
    if (statusAt(trade, context.now) === 'offered') cancelTrade(context, trade, seat);
  },
  missingIds: (world, { offers }) =>
    offers.flatMap(({ items }) => Object.keys(items)).filter((id) => !world.items.has(id)),
});

/** A player's open trades, in any world. */
function openTrades(context: Context): Trade[] {
  return trades.where(context, hasParticipant(eq(participants.playerId, context.player.id)), isLive(context.now));
}

/** The open trade that a button names, or else the player's own, with the player's side of it. */
export function tableOf(context: Context, id?: number): { trade: Trade; side: Side } {
  const { world } = context;
  const own = (): number => {
    const found = trades.current(context) ?? openTrades(context)[0];
    return found?.id ?? refuse(context.findHero() || world.races.size === 0 ? 'no-trade' : 'no-hero');
  };
  const trade = trades.find(context, id ?? own(), 'offered');
  // Its options name things of the player's own world, so it must be that one.
  if (trade.world !== world.id) refuseOtherWorld(context.world);
  return { trade, side: trades.seatIn(context, trade) === 0 ? 0 : 1 };
}
