import { GOLD_CAP } from '../../engine/goods/goods.js';
import { bestFirst, type OfferKind, offered, type Terms } from '../../engine/goods/market.js';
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
import { turnTo } from '../../screens/pages.js';
import type { Screen } from '../../screens/screen.js';
import { goodsText } from '../../screens/wording.js';
import { uncollected } from '../reliquary/collection.js';
import { postOffer, takeOffer, withdrawOffer } from './deals.js';
import { marketItem, offerToBuy, offerToFill, ownOffer, wantedItem } from './options.js';
import { prospectsOf } from './prospects.js';
import {
  dealScreen,
  itemMarketScreen,
  OFFERS_A_PAGE,
  OFFERS_A_PART,
  openingScreen,
  ownOffersScreen,
  receiptScreen,
  stallsScreen,
} from './screens.js';
import type { Offer } from './store.js';
import { browse, countOffers, marketOf, offersAsking, offersGiving, offersOf, recentPrices } from './store.js';
import type { MarketView } from './wording.js';
import { offerControl, withinMeans } from './wording.js';

export const price = integer(1, GOLD_CAP);

function marketView({ view, hero, server }: Context): MarketView {
  return { ...view, heroId: hero.id, isTrading: server.trading };
}

const browseCommand = command({
  name: 'market browse',
  emoji: '⚖️',
  kind: 'view',
  options: {
    item: optional(suggestingOnly(marketItem, (context: Context) => () => Boolean(context.findHero()))),
    page,
  },
  run(context, { item, page }): Screen {
    const { t, db } = context;
    const [view, market] = [marketView(context), marketOf(context)];
    if (item !== undefined) {
      const sides = [offersGiving, offersAsking].map((side) => side(db, market, [item]).sort(bestFirst));
      return itemMarketScreen(view, item, sides, recentPrices(db, market, [item]), page);
    }
    const total = countOffers(db, market);
    if (page === undefined) {
      const { lacking, fillable } = prospectsOf(context, OFFERS_A_PART);
      if (lacking.length + fillable.length > 0) return openingScreen(view, total, lacking, fillable);
    }
    const { index, turners } = turnTo(t, Math.ceil(total / OFFERS_A_PAGE), { command: 'market browse', page });
    const offers = browse(db, market, index * OFFERS_A_PAGE, OFFERS_A_PAGE);
    const items = offers.map((offer) => offer.item);
    return stallsScreen(view, total, offers, recentPrices(db, market, items), turners);
  },
});

function post(context: Context, kind: OfferKind, terms: Pick<Terms, 'item'> & Partial<Terms>): Screen {
  const { item, wanted = null, price: each = 1, count: lot = 1 } = terms;
  const deal = postOffer(context, { kind, item, wanted, price: each, count: lot });
  return dealScreen(context.view, deal, uncollected(context));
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
      rows: [[offerControl(marketView(later), offer)]],
    }));
  }
  const usual = offer.kind === 'listing' ? offer.count : withinMeans(context, offer) || 1;
  const deal = takeOffer(context, offer, lot ?? usual);
  return dealScreen(context.view, deal, uncollected(context));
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
  run: (context, values): Screen =>
    ownOffersScreen(marketView(context), offersOf(context.db, context.hero.id), values.page),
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
    return receiptScreen(
      context.view,
      t('delisted', { item: goodsText(context, offered(offer)) }),
      nav(t, 'market mine'),
    );
  },
});

export const marketCommands = [browseCommand, sell, order, swap, buy, fill, mine, cancel];
