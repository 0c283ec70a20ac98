import { otherSide, type Side } from '../../engine/battle/fighter.js';
import { combine, ensureHeld, ensureLoose, isEmpty, parcel } from '../../engine/goods/goods.js';
import { ensureWelcome, give } from '../../engine/goods/transfer.js';
import { refuse } from '../../engine/refusal.js';
import { ensurePeace } from '../../engine/turn.js';
import type { Goods } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { heroName } from '../../game/members/names.js';
import { notify, pingOf } from '../../game/members/notices.js';
import { hidden, optional, person, serial, thing } from '../../game/options/options.js';
import { candidatesById, count, everyItem, gold, looseItem } from '../../game/options/things.js';
import { ensureInWorld } from '../../game/refusals/other-world.js';
import { refuseShowing } from '../../game/refusals/refusal-with-screen.js';
import { ensureTrading } from '../../game/refusals/switches.js';
import { recordBest } from '../../game/rewards/tallies.js';
import type { Screen } from '../../screens/screen.js';
import { itemName } from '../../screens/wording.js';
import { tradeScreen } from './screens.js';
import { findTrade, insertTrade, openTradeOf, openTradesOf, type Trade, tradeStatus, updateTrade } from './store.js';

/** Kinds of item on one side of a table. It keeps the whole table in view, so that nobody confirms what they cannot see. */
const MOST_KINDS = 15;

/** The open trade that a button names, or else the player's own, with the player's side of it. */
export function tableOf(context: Context, id?: number): { trade: Trade; side: Side } {
  const { db, now, player } = context;
  const own = (): Trade => {
    const hero = context.findHero();
    const found = (hero && openTradeOf(db, hero.id, now)) ?? openTradesOf(db, player.id, now)[0];
    return found ?? refuse(hero || context.world.races.size === 0 ? 'no-trade' : 'no-hero');
  };
  const trade = id === undefined ? own() : (findTrade(db, id) ?? refuse('trade-gone'));
  const [first, second] = context.partiesTo(trade);
  if (first.playerId !== player.id && second.playerId !== player.id) refuse('trade-not-yours');
  if (tradeStatus(trade, now) !== 'open') refuseShowing('trade-over', {}, (fresh) => tradeScreen(fresh, trade));
  ensureInWorld(context, first.world);
  return { trade, side: first.playerId === player.id ? 0 : 1 };
}

/** Any change makes a new version, which nobody has confirmed. */
function revise(context: Context, trade: Trade, side: Side, offer: Goods): Screen {
  const offers: Trade['offers'] = side === 0 ? [offer, trade.offers[1]] : [trade.offers[0], offer];
  return tradeScreen(context, updateTrade(context.db, trade, { offers, confirmed: null, version: trade.version + 1 }));
}

const show = command({
  name: 'trade show',
  emoji: '🤝',
  kind: 'view',
  options: {},
  run: (context): Screen => tradeScreen(context, tableOf(context).trade),
});

const open = command({
  name: 'trade open',
  emoji: '🤝',
  kind: 'act',
  options: { player: person },
  run(context, { player }): Screen {
    const { t, db, now, hero } = context;
    ensureTrading(context);
    const partner = context.partner(player);
    const current = openTradeOf(db, hero.id, now);
    if (current) refuseShowing('trade-under-way', {}, (fresh) => tradeScreen(fresh, current));
    if (openTradeOf(db, partner.id, now)) refuse('partner-trading', { name: partner.state.player.name });
    notify(context, partner, 'trade-opened');
    const note = t('trade-invitation', { name: heroName(context, hero) });
    return {
      ...tradeScreen(context, insertTrade(db, hero.id, partner.id, now)),
      note,
      ping: pingOf(context, partner.playerId),
    };
  },
});

const add = command({
  name: 'trade add',
  emoji: '🤝',
  kind: 'act',
  options: { item: optional(looseItem), count, gold, trade: hidden(serial) },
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
    notify(context, context.partiesTo(trade)[otherSide(side)], 'trade-cancelled');
    return tradeScreen(context, updateTrade(context.db, trade, { status: 'cancelled' }));
  },
});

/** Both bags are emptied of their offers before either is filled, so any refusal undoes the whole. */
function swap(context: Context, trade: Trade): void {
  const { world, custody } = context;
  const parties = context.partiesTo(trade);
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
  options: { trade: serial, version: serial },
  run(context, values): Screen {
    const { db } = context;
    const { trade, side } = tableOf(context, values.trade);
    ensureTrading(context);
    if (values.version !== trade.version) refuseShowing('trade-changed', {}, (fresh) => tradeScreen(fresh, trade));
    if (trade.confirmed === side) refuse('trade-confirmed');
    if (trade.offers.every(isEmpty)) refuse('table-empty');
    ensurePeace(context.state);
    ensureHeld(context.world, context.state.player, trade.offers[side]);
    if (trade.confirmed === null) return tradeScreen(context, updateTrade(db, trade, { confirmed: side }));
    swap(context, trade);
    notify(context, context.partiesTo(trade)[otherSide(side)], 'trade-done', trade.offers[side]);
    return tradeScreen(context, updateTrade(db, trade, { status: 'done' }));
  },
});

export const tradeCommands = [show, open, add, remove, cancel, confirm];
