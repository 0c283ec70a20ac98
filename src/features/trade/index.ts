import { and, eq, gt, lt } from 'drizzle-orm';
import { type Hero, heroIdsIn } from '../../db/heroes.js';
import { FINISHED_MS } from '../../db/matches.js';
import { isHeroOf } from '../../db/queries.js';
import { trades } from '../../db/schema/trade.js';
import { NOTHING } from '../../engine/goods/goods.js';
import type { Context } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import { notify } from '../../game/members/notices.js';
import { nav } from '../../screens/controls.js';
import { tradeCommands } from './commands.js';
import { tradePickerCommands } from './picker.js';
import { involvesPlayer, openTradeOf, openTradesOf, updateTrade } from './store.js';

function leaveTable(context: Context, hero: Hero): void {
  const row = openTradeOf(context.db, hero.id, context.now);
  if (!row) return;
  updateTrade(context.db, row, { status: 'cancelled' });
  notify(context, context.partiesTo(row)[row.firstId === hero.id ? 1 : 0], 'trade-cancelled', NOTHING, hero.playerId);
}

const commands = [...tradeCommands, ...tradePickerCommands];

export const tradeFeature: Feature<typeof commands> = {
  topic: 'goods',
  commands,
  waiting: ({ t, db, player, now }) =>
    openTradesOf(db, player.id, now).length > 0 ? nav(t, 'trade show', undefined, 'primary') : undefined,
  heroLeaves: leaveTable,
  heroBanned: leaveTable,
  blocked(context, userId) {
    const { db, player, now } = context;
    for (const row of openTradesOf(db, player.id, now)) {
      const isWithThem = context
        .partiesTo(row)
        .some(({ playerId }) => context.playerWithId(playerId).userId === userId);
      if (isWithThem) updateTrade(db, row, { status: 'cancelled' });
    }
  },
  calledOff: (from, to, since) => [
    trades,
    and(
      isHeroOf(trades.firstId, from),
      isHeroOf(trades.secondId, to),
      eq(trades.status, 'cancelled'),
      gt(trades.at, since),
    ),
  ],
  missingIds: ({ db, server, now }, world) =>
    heroIdsIn(db, server.id, world.id)
      .flatMap((id) => openTradeOf(db, id, now)?.offers ?? [])
      .flatMap(({ items }) => Object.keys(items))
      .filter((id) => !world.items.has(id)),
  personalData: (playerId) => [[trades, involvesPlayer(playerId)]],
  cleanUp(db, now) {
    db.delete(trades)
      .where(lt(trades.at, now - FINISHED_MS))
      .run();
  },
};
