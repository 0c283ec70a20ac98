import { GOLD_CAP } from '../../engine/goods/goods.js';
import { type OfferKind, offered, type Terms } from '../../engine/goods/market.js';
import { refuse } from '../../engine/refusal.js';
import { ensurePeace } from '../../engine/turn.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { integer, optional, page } from '../../game/options/options.js';
import { suggestingOnly } from '../../game/options/suggestions.js';
import { count, looseItem } from '../../game/options/things.js';
import { refuseShowing } from '../../game/refusals/refusal-with-screen.js';
import { ensureTrading } from '../../game/refusals/switches.js';
import { nav } from '../../screens/controls.js';
import type { Screen } from '../../screens/screen.js';
import { goodsText } from '../../screens/wording.js';
import { postOffer, takeOffer, withdrawOffer } from './deals.js';
import { marketItem, offerToBuy, offerToFill, ownOffer, wantedItem } from './options.js';
import {
  dealScreen,
  itemMarketScreen,
  openingScreen,
  ownOffersScreen,
  receiptScreen,
  stallsScreen,
} from './screens.js';
import type { Offer } from './store.js';
import { offerControl, withinMeans } from './wording.js';

export const price = integer(1, GOLD_CAP);

const browseCommand = command({
  name: 'market browse',
  emoji: '⚖️',
  kind: 'view',
  options: {
    item: optional(suggestingOnly(marketItem, (context: Context) => () => Boolean(context.findHero()))),
    page,
  },
  run(context, values): Screen {
    if (values.item !== undefined) return itemMarketScreen(context, values.item, values.page);
    return values.page === undefined ? openingScreen(context) : stallsScreen(context, values.page);
  },
});

function post(context: Context, kind: OfferKind, terms: Pick<Terms, 'item'> & Partial<Terms>): Screen {
  const { item, wanted = null, price: each = 1, count: lot = 1 } = terms;
  return dealScreen(context, postOffer(context, { kind, item, wanted, price: each, count: lot }));
}

const sell = command({
  name: 'market sell',
  emoji: '⚖️',
  kind: 'move',
  options: { item: looseItem, price, count },
  run: (context, values): Screen => post(context, 'listing', values),
});

const order = command({
  name: 'market order',
  emoji: '⚖️',
  kind: 'move',
  options: { item: wantedItem, price, count },
  run: (context, values): Screen => post(context, 'order', values),
});

const swap = command({
  name: 'market swap',
  emoji: '⚖️',
  kind: 'move',
  options: { give: looseItem, get: wantedItem, count },
  run: (context, values): Screen =>
    post(context, 'swap', { item: values.give, wanted: values.get, count: values.count }),
});

/** Without a count, a listing is bought whole, and anything else is filled as far as the bag goes. */
function take(context: Context, offer: Offer, lot: number | undefined, barred: OfferKind): Screen {
  ensureTrading(context);
  if (offer.heroId === context.hero.id) refuse('own-listing');
  // A mistyped number must not sell the goods of somebody who meant to buy, or the other way round.
  if (offer.kind === barred) {
    refuseShowing(`market-is-${barred}`, { number: `#${offer.id}` }, (later) => ({
      rows: [[offerControl(later, offer)]],
    }));
  }
  const usual = offer.kind === 'listing' ? offer.count : withinMeans(context, offer) || 1;
  return dealScreen(context, takeOffer(context, offer, lot ?? usual));
}

const buy = command({
  name: 'market buy',
  emoji: '⚖️',
  kind: 'move',
  options: { listing: offerToBuy, count },
  run: (context, values): Screen => take(context, values.listing, values.count, 'order'),
});

const fill = command({
  name: 'market fill',
  emoji: '⚖️',
  kind: 'move',
  options: { listing: offerToFill, count },
  run: (context, values): Screen => take(context, values.listing, values.count, 'listing'),
});

const mine = command({
  name: 'market mine',
  emoji: '⚖️',
  kind: 'view',
  options: { page },
  run: (context, values): Screen => ownOffersScreen(context, values.page),
});

const cancel = command({
  name: 'market cancel',
  emoji: '⚖️',
  kind: 'act',
  options: { listing: ownOffer },
  run(context, { listing: offer }): Screen {
    const { t, hero } = context;
    if (offer.heroId !== hero.id) refuse('listing-not-yours');
    ensurePeace(hero.state);
    withdrawOffer(context, offer);
    return receiptScreen(context, t('delisted', { item: goodsText(context, offered(offer)) }), nav(t, 'market mine'));
  },
});

export const marketCommands = [browseCommand, sell, order, swap, buy, fill, mine, cancel];
