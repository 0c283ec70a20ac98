import { asked, bestFirst, MOST_OFFERS, OFFER_KINDS, offered } from '../../engine/goods/market.js';
import { find, type Goods } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import type { Params } from '../../i18n/catalogue.js';
import { bold, faint } from '../../i18n/markup.js';
import { COLOUR, control, nav, navRow } from '../../screens/controls.js';
import { itemFacts } from '../../screens/descriptions.js';
import { narrate } from '../../screens/narration.js';
import { pageOf, turnTo } from '../../screens/pages.js';
import { type Control, lines, only, paragraphs, type Row, type Screen } from '../../screens/screen.js';
import { age, goodsText, itemName, KIND_EMOJI, vitals } from '../../screens/wording.js';
import { uncollected } from '../reliquary/collection.js';
import type { Deal } from './deals.js';
import { prospectsOf } from './prospects.js';
import {
  browse,
  countOffers,
  marketOf,
  type Offer,
  offersAsking,
  offersGiving,
  offersOf,
  recentPrices,
} from './store.js';
import { draftControl, OFFER_EMOJI, offerControl, offerLine, pricesLine, withinMeans } from './wording.js';

const OFFERS_A_PAGE = 8;
/** For each part of the opening screen, and each side of an item's. */
const OFFERS_A_PART = 4;

function marketScreen(context: Context, title: string, text: string, rows: Row[]): Screen {
  return { title, text, footer: vitals(context, context.state), colour: COLOUR.goods, rows };
}

function offersMenu({ t }: Context, options: Control[]): Row {
  return { placeholder: t('menu-market'), options };
}

function itemsMenu(context: Context, items: readonly string[]): Row {
  const options = [...new Set(items)].map((item) => ({
    ...control('market browse', itemName(context, item), { item }),
    emoji: KIND_EMOJI[find(context.world.items, item).kind],
  }));
  return { placeholder: context.t('menu-market-item'), options };
}

function postingRow(context: Context): Control[] {
  return context.server.trading ? OFFER_KINDS.map((kind) => draftControl(context, kind)) : [];
}

/** An offer as two lines: what is given for what, and the rest. */
function exchangeEntry(context: Context, gives: Goods, gets: Goods, offer: Offer, note: string): string {
  const exchange = `${goodsText(context, gives)} → ${bold(goodsText(context, gets))}`;
  return lines(`${OFFER_EMOJI[offer.kind]} ${exchange}`, faint(`#${offer.id} · ${note}`));
}

/** The whole market, item by item. */
export function stallsScreen(context: Context, page?: number): Screen {
  const { t, db, world } = context;
  const market = marketOf(context);
  const total = countOffers(db, market);
  const { index, turners } = turnTo(t, Math.ceil(total / OFFERS_A_PAGE), { command: 'market browse', page });
  const offers = browse(db, market, index * OFFERS_A_PAGE, OFFERS_A_PAGE);
  const items = [...new Set(offers.map(({ item }) => item))];
  const paid = recentPrices(db, market, items);
  const groups = items.flatMap((id) => [
    `${KIND_EMOJI[find(world.items, id).kind]} ${bold(itemName(context, id))}`,
    ...offers
      .filter(({ item }) => item === id)
      .sort(bestFirst)
      .map((offer) => offerLine(context, offer)),
    pricesLine(
      context,
      paid.filter(({ item }) => item === id),
    ),
  ]);
  return marketScreen(context, `⚖️ ${t('market-title', { total })}`, lines(...groups) || t('market-empty'), [
    offersMenu(
      context,
      offers.map((offer) => offerControl(context, offer)),
    ),
    itemsMenu(context, items),
    postingRow(context),
    [...turners, ...navRow(t, 'market mine', 'look', 'more')],
  ]);
}

/** What matters to the one who asks or, if nothing does, the whole market. */
export function openingScreen(context: Context): Screen {
  const { t, db } = context;
  const { lacking, fillable } = prospectsOf(context, OFFERS_A_PART);
  const offers = [...lacking, ...fillable];
  if (offers.length === 0) return stallsScreen(context);
  // One is all that a collection takes.
  const lotOf = (offer: Offer): number => (lacking.includes(offer) ? 1 : withinMeans(context, offer));
  const part = (heading: string, shown: readonly Offer[]): string | false =>
    shown.length > 0 &&
    lines(
      bold(heading),
      ...shown.map((offer) => {
        const count = lotOf(offer);
        return exchangeEntry(context, asked(offer, count), offered(offer, count), offer, offer.seller);
      }),
    );
  const title = `⚖️ ${t('market-title', { total: countOffers(db, marketOf(context)) })}`;
  const text = paragraphs(part(t('market-lacking'), lacking), part(t('market-fillable'), fillable));
  return marketScreen(context, title, text, [
    offersMenu(
      context,
      offers.map((offer) => offerControl(context, offer, lotOf(offer))),
    ),
    itemsMenu(
      context,
      offers.map(({ item }) => item),
    ),
    postingRow(context),
    [control('market browse', t('button-whole-market'), { page: 1 }), ...navRow(t, 'market mine', 'look')],
  ]);
}

/** Both sides of the market in one item. */
export function itemMarketScreen(context: Context, id: string, page?: number): Screen {
  const { t, db, world, state, hero, server } = context;
  const market = marketOf(context);
  const item = find(world.items, id);
  const sides = [offersGiving, offersAsking].map((side) => side(db, market, [id]).sort(bestFirst));
  const pages = Math.ceil(Math.max(...sides.map(({ length }) => length)) / OFFERS_A_PART);
  const { index, turners } = turnTo(t, pages, { command: 'market browse', args: { item: id }, page });
  const [giving = [], asking = []] = sides.map((side) =>
    side.slice(index * OFFERS_A_PART, (index + 1) * OFFERS_A_PART),
  );
  const side = (heading: string, offers: readonly Offer[]): string =>
    lines(bold(heading), lines(...offers.map((offer) => offerLine(context, offer, id))) || faint(t('market-nobody')));
  const controls = [...giving, ...asking].flatMap((offer) =>
    only(
      offerControl(context, offer),
      offer.heroId !== hero.id && withinMeans(context, offer) > 1 && offerControl(context, offer, 1),
    ),
  );
  const have = state.player.inventory[id] ?? 0;
  const posting = only(
    have > 0 && draftControl(context, 'listing', { item: id }),
    draftControl(context, 'order', { item: id }),
    draftControl(context, 'swap', have > 0 ? { item: id } : { wanted: id }),
  );
  const text = paragraphs(
    lines(
      itemFacts(context, item, state.player),
      faint(t('market-you-have', { have })),
      pricesLine(context, recentPrices(db, market, [id])),
    ),
    side(t('market-giving'), giving),
    side(t('market-asking'), asking),
  );
  return marketScreen(context, `${KIND_EMOJI[item.kind]} ${t.text(item.name)}`, text, [
    offersMenu(context, controls),
    server.trading && item.kind !== 'quest' ? posting : [],
    [...turners, ...navRow(t, 'market browse', 'look')],
  ]);
}

export function ownOffersScreen(context: Context, page?: number): Screen {
  const { t, db, hero, now } = context;
  const all = offersOf(db, hero.id);
  const { shown, turners } = pageOf(t, all, OFFERS_A_PAGE, { command: 'market mine', page });
  const entries = shown.map((offer) =>
    exchangeEntry(context, offered(offer), asked(offer), offer, age(t, now - offer.at)),
  );
  const title = `⚖️ ${t('market-mine-title', { count: all.length, most: MOST_OFFERS })}`;
  return marketScreen(context, title, lines(...entries) || t('market-mine-empty'), [
    offersMenu(
      context,
      shown.map((offer) => offerControl(context, offer)),
    ),
    postingRow(context),
    [...turners, ...navRow(t, 'market browse', 'look')],
  ]);
}

export function receiptScreen(context: Context, text: string, ...controls: Control[]): Screen {
  const rows = [[...controls, ...navRow(context.t, 'market browse', 'inventory', 'look')]];
  return { text, footer: vitals(context, context.state), colour: COLOUR.goods, rows };
}

function factsOf(context: Context, { id, item, wanted, price, seller }: Offer, count: number): Params {
  const other = itemName(context, wanted ?? item, count);
  return { number: `#${id}`, item: itemName(context, item, count), other, price, gold: price * count, seller };
}

/** A listing for less than half of the item's worth is more likely a slip than a favour. */
function underpriced({ t, world }: Context, { kind, item, price }: Offer): string | undefined {
  const worth = find(world.items, item).price;
  return kind === 'listing' && price * 2 < worth
    ? t('listing-cheap', { worth: t('gold', { gold: worth }) })
    : undefined;
}

export function dealScreen(context: Context, { fills, posted, events }: Deal): Screen {
  const { t } = context;
  const text = lines(
    ...fills
      .slice(0, OFFERS_A_PAGE)
      .map(({ offer, count }) => t(`market-took-${offer.kind}`, factsOf(context, offer, count))),
    fills.length > OFFERS_A_PAGE && t('market-more-fills', { count: fills.length - OFFERS_A_PAGE }),
    narrate(context, events),
    posted && t(`market-posted-${posted.kind}`, factsOf(context, posted, posted.count)),
    posted && underpriced(context, posted),
  );
  const gained = fills.flatMap(({ offer }) => Object.keys(offered(offer).items));
  const next = only(
    uncollected(context).some((id) => gained.includes(id)) && nav(t, 'relic reliquary', undefined, 'primary'),
    posted && control('market cancel', t('button-withdraw'), { listing: String(posted.id) }),
  );
  return receiptScreen(context, text, ...next);
}
