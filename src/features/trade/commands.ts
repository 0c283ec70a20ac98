import { otherSide, type Side } from '../../engine/battle/fighter.js';
import { combine, ensureHeld, ensureLoose, isEmpty, NOTHING, parcel } from '../../engine/goods/goods.js';
import { ensureWelcome, give } from '../../engine/goods/transfer.js';
import { refuse } from '../../engine/refusal.js';
import { ensurePeace } from '../../engine/turn.js';
import type { Goods } from '../../engine/world.js';
import { pairIn } from '../../game/activities/kind.js';
import { pingOf } from '../../game/activities/members.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { heroName } from '../../game/members/names.js';
import { notify } from '../../game/members/notices.js';
import { recordBest } from '../../game/members/tallies.js';
import { hidden, optional, person, serial, thing } from '../../game/options/options.js';
import { suggestingOnly } from '../../game/options/suggestions.js';
import { candidatesById, count, everyItem, gold, looseItem } from '../../game/options/things.js';
import { ensureTrading } from '../../game/refusals/switches.js';
import type { Screen } from '../../screens/screen.js';
import { itemName } from '../../screens/wording.js';
import type { Trade } from './table.js';
import { cancelTrade, tableOf, trades } from './table.js';

/** Kinds of item on one side of a table. It keeps the whole table in view, so that nobody confirms what they cannot see. */
const MOST_KINDS = 15;

/** Any change makes a new version, which nobody has confirmed. */
function revise(context: Context, trade: Trade, side: Side, offer: Goods): Screen {
  const offers: Trade['offers'] = side === 0 ? [offer, trade.offers[1]] : [trade.offers[0], offer];
  return trades.show(context, trades.update(context, trade, { offers, confirmed: null, version: trade.version + 1 }));
}

const show = command({
  name: 'trade show',
  emoji: '🤝',
  kind: 'view',
  options: {},
  run: (context): Screen => trades.show(context, tableOf(context).trade),
});

const open = command({
  name: 'trade open',
  emoji: '🤝',
  kind: 'act',
  options: { player: person },
  run(context, { player }): Screen {
    const { t, hero } = context;
    ensureTrading(context);
    const partner = context.partner(player);
    trades.ensureFree(context);
    if (trades.current(context, partner.playerId)) refuse('partner-trading', { name: partner.state.player.name });
    notify(context, partner, 'trade-opened');
    const note = t('trade-invitation', { name: heroName(context, hero) });
    const seated = { playerId: partner.playerId, heroId: partner.id, presence: 'joined' } as const;
    return {
      ...trades.show(context, trades.offer(context, { offers: [NOTHING, NOTHING], confirmed: null }, seated)),
      note,
      ping: pingOf(context, partner.playerId),
    };
  },
});

/** What the hero has more of than is on the table. */
const spareItem = suggestingOnly(looseItem, (context: Context) => {
  const { trade, side } = tableOf(context);
  return (id) => (context.state.player.inventory[id] ?? 0) > (trade.offers[side].items[id] ?? 0);
});

const add = command({
  name: 'trade add',
  emoji: '🤝',
  kind: 'act',
  options: { item: optional(spareItem), count, gold, trade: hidden(serial) },
  run(context, values): Screen {
    const { trade, side } = tableOf(context, values.trade);
    const offer = combine(trade.offers[side], parcel(values.item, values.count, values.gold));
    ensureLoose(context.world, offer);
    ensureHeld(context.world, context.state.player, offer);
    if (Object.keys(offer.items).length > MOST_KINDS) refuse('table-full', { most: MOST_KINDS });
    return revise(context, trade, side, offer);
  },
});

const offered = thing({
  here(context) {
    const { trade, side } = tableOf(context);
    return candidatesById(context, context.world.items, Object.keys(trade.offers[side].items));
  },
  elsewhere: everyItem,
  missing: 'not-on-table',
});

const remove = command({
  name: 'trade remove',
  emoji: '🤝',
  kind: 'act',
  options: { item: optional(offered), gold, trade: hidden(serial) },
  run(context, values): Screen {
    const { trade, side } = tableOf(context, values.trade);
    const offer = trade.offers[side];
    const { item } = values;
    const taken = parcel(item, undefined, values.gold);
    if (item !== undefined && !offer.items[item]) refuse('not-on-table', { name: itemName(context, item) });
    if (taken.gold > offer.gold) refuse('gold-not-on-table', { have: offer.gold });
    const items = Object.fromEntries(Object.entries(offer.items).filter(([id]) => id !== item));
    return revise(context, trade, side, { gold: offer.gold - taken.gold, items });
  },
});

const cancel = command({
  name: 'trade cancel',
  emoji: '🤝',
  kind: 'act',
  options: { trade: hidden(serial) },
  run(context, values): Screen {
    const { trade, side } = tableOf(context, values.trade);
    return trades.show(context, cancelTrade(context, trade, side));
  },
});

/** Both bags are emptied of their offers before either is filled, so any refusal undoes the whole. */
function swap(context: Context, trade: Trade): void {
  const { world, custody } = context;
  const parties = pairIn(context, trade);
  for (const side of [0, 1] as const) {
    const hero = parties[side];
    if (hero.state.fight) refuse('partner-in-fight', { name: hero.state.player.name });
    custody.move(hero, 'trade', (turn) => give(turn, trade.offers[side]), parties[otherSide(side)].playerId);
  }
  for (const side of [0, 1] as const) {
    const goods = trade.offers[otherSide(side)];
    ensureWelcome(world, parties[side].state, goods);
    custody.deliver(parties[side], 'trade', goods, parties[otherSide(side)].playerId);
    recordBest(context, parties[side], 'traded');
  }
}

const confirm = command({
  name: 'trade confirm',
  emoji: '🤝',
  kind: 'act',
  hidden: true,
  options: { trade: serial },
  run(context, values): Screen {
    const { trade, side } = tableOf(context, values.trade);
    ensureTrading(context);
    trades.ensureFresh(context, trade);
    if (trade.confirmed === side) refuse('trade-confirmed');
    if (trade.offers.every(isEmpty)) refuse('table-empty');
    ensurePeace(context.state);
    ensureHeld(context.world, context.state.player, trade.offers[side]);
    if (trade.confirmed === null) return trades.show(context, trades.update(context, trade, { confirmed: side }));
    swap(context, trade);
    notify(context, pairIn(context, trade)[otherSide(side)], 'trade-done', trade.offers[side]);
    return trades.show(context, trades.advance(context, trade, 'over'));
  },
});

export const tradeCommands = [show, open, add, remove, cancel, confirm];
