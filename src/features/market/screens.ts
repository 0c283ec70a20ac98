import { asked, bestFirst, MOST_OFFERS, OFFER_KINDS, offered } from '../../engine/goods/market.js';
import { find, type Goods } from '../../engine/world.js';
import type { Params } from '../../i18n/catalogue.js';
import { bold, faint } from '../../i18n/markup.js';
import { COLOUR, control, nav, navRow } from '../../screens/controls.js';
import { itemFacts } from '../../screens/descriptions.js';
import { narrate } from '../../screens/narration.js';
import { pageOf, turnTo } from '../../screens/pages.js';
import { type Control, lines, only, paragraphs, type Row, type Screen } from '../../screens/screen.js';
import type { View } from '../../screens/view.js';
import { age, goodsText, itemName, KIND_EMOJI, vitals } from '../../screens/wording.js';
import type { Deal } from './deals.js';
import type { Offer, Paid } from './store.js';
import type { MarketView } from './wording.js';
import { draftControl, OFFER_EMOJI, offerControl, offerLine, pricesLine, withinMeans } from './wording.js';

export const OFFERS_A_PAGE = 8;
/** For each part of the opening screen, and each side of an item's. */
export const OFFERS_A_PART = 4;

function marketScreen(view: MarketView, title: string, text: string, rows: Row[]): Screen {
  return { title, text, footer: vitals(view, view.state), colour: COLOUR.goods, rows };
}

function offersMenu({ t }: MarketView, options: Control[]): Row {
  return { placeholder: t('menu-market'), options };
}

function itemsMenu(view: MarketView, items: readonly string[]): Row {
  const options = [...new Set(items)].map((item) => ({
    ...control('market browse', itemName(view, item), { item }),
    emoji: KIND_EMOJI[find(view.world.items, item).kind],
  }));
  return { placeholder: view.t('menu-market-item'), options };
}

function postingRow(view: MarketView): Control[] {
  return view.isTrading ? OFFER_KINDS.map((kind) => draftControl(view, kind)) : [];
}

/** An offer as two lines: what is given for what, and the rest. */
function exchangeEntry(view: MarketView, gives: Goods, gets: Goods, offer: Offer, note: string): string {
  const exchange = `${goodsText(view, gives)} → ${bold(goodsText(view, gets))}`;
  return lines(`${OFFER_EMOJI[offer.kind]} ${exchange}`, faint(`#${offer.id} · ${note}`));
}

/** The whole market, item by item. */
export function stallsScreen(
  view: MarketView,
  total: number,
  offers: readonly Offer[],
  paid: readonly Paid[],
  turners: Control[],
): Screen {
  const { t, world } = view;
  const items = [...new Set(offers.map(({ item }) => item))];
  const groups = items.flatMap((id) => [
    `${KIND_EMOJI[find(world.items, id).kind]} ${bold(itemName(view, id))}`,
    ...offers
      .filter(({ item }) => item === id)
      .sort(bestFirst)
      .map((offer) => offerLine(view, offer)),
    pricesLine(
      view,
      paid.filter(({ item }) => item === id),
    ),
  ]);
  return marketScreen(view, `⚖️ ${t('market-title', { total })}`, lines(...groups) || t('market-empty'), [
    offersMenu(
      view,
      offers.map((offer) => offerControl(view, offer)),
    ),
    itemsMenu(view, items),
    postingRow(view),
    [...turners, ...navRow(t, 'market mine', 'look', 'more')],
  ]);
}

/** What matters to the one who asks. */
export function openingScreen(
  view: MarketView,
  total: number,
  lacking: readonly Offer[],
  fillable: readonly Offer[],
): Screen {
  const { t } = view;
  const offers = [...lacking, ...fillable];
  // One is all that a collection takes.
  const lotOf = (offer: Offer): number => (lacking.includes(offer) ? 1 : withinMeans(view, offer));
  const part = (heading: string, shown: readonly Offer[]): string | false =>
    shown.length > 0 &&
    lines(
      bold(heading),
      ...shown.map((offer) => {
        const count = lotOf(offer);
        return exchangeEntry(view, asked(offer, count), offered(offer, count), offer, offer.seller);
      }),
    );
  const title = `⚖️ ${t('market-title', { total })}`;
  const text = paragraphs(part(t('market-lacking'), lacking), part(t('market-fillable'), fillable));
  return marketScreen(view, title, text, [
    offersMenu(
      view,
      offers.map((offer) => offerControl(view, offer, lotOf(offer))),
    ),
    itemsMenu(
      view,
      offers.map(({ item }) => item),
    ),
    postingRow(view),
    [control('market browse', t('button-whole-market'), { page: 1 }), ...navRow(t, 'market mine', 'look')],
  ]);
}

/** Both sides of the market in one item. */
export function itemMarketScreen(
  view: MarketView,
  id: string,
  sides: readonly Offer[][],
  paid: readonly Paid[],
  page?: number,
): Screen {
  const { t, world, state, heroId, isTrading } = view;
  const item = find(world.items, id);
  const pages = Math.ceil(Math.max(...sides.map(({ length }) => length)) / OFFERS_A_PART);
  const { index, turners } = turnTo(t, pages, { command: 'market browse', args: { item: id }, page });
  const [giving = [], asking = []] = sides.map((side) =>
    side.slice(index * OFFERS_A_PART, (index + 1) * OFFERS_A_PART),
  );
  const side = (heading: string, offers: readonly Offer[]): string =>
    lines(bold(heading), lines(...offers.map((offer) => offerLine(view, offer, id))) || faint(t('market-nobody')));
  const controls = [...giving, ...asking].flatMap((offer) =>
    only(
      offerControl(view, offer),
      offer.heroId !== heroId && withinMeans(view, offer) > 1 && offerControl(view, offer, 1),
    ),
  );
  const have = state.player.inventory[id] ?? 0;
  const posting = only(
    have > 0 && draftControl(view, 'listing', { item: id }),
    draftControl(view, 'order', { item: id }),
    draftControl(view, 'swap', have > 0 ? { item: id } : { wanted: id }),
  );
  const text = paragraphs(
    lines(itemFacts(view, item, state.player), faint(t('market-you-have', { have })), pricesLine(view, paid)),
    side(t('market-giving'), giving),
    side(t('market-asking'), asking),
  );
  return marketScreen(view, `${KIND_EMOJI[item.kind]} ${t.text(item.name)}`, text, [
    offersMenu(view, controls),
    isTrading && item.kind !== 'quest' ? posting : [],
    [...turners, ...navRow(t, 'market browse', 'look')],
  ]);
}

export function ownOffersScreen(view: MarketView, all: readonly Offer[], page?: number): Screen {
  const { t, now } = view;
  const { shown, turners } = pageOf(t, all, OFFERS_A_PAGE, { command: 'market mine', page });
  const entries = shown.map((offer) =>
    exchangeEntry(view, offered(offer), asked(offer), offer, age(t, now - offer.at)),
  );
  const title = `⚖️ ${t('market-mine-title', { count: all.length, most: MOST_OFFERS })}`;
  return marketScreen(view, title, lines(...entries) || t('market-mine-empty'), [
    offersMenu(
      view,
      shown.map((offer) => offerControl(view, offer)),
    ),
    postingRow(view),
    [...turners, ...navRow(t, 'market browse', 'look')],
  ]);
}

export function receiptScreen(view: View, text: string, ...controls: Control[]): Screen {
  const rows = [[...controls, ...navRow(view.t, 'market browse', 'inventory', 'look')]];
  return { text, footer: vitals(view, view.state), colour: COLOUR.goods, rows };
}

function factsOf(view: View, { id, item, wanted, price, seller }: Offer, count: number): Params {
  const other = itemName(view, wanted ?? item, count);
  return { number: `#${id}`, item: itemName(view, item, count), other, price, gold: price * count, seller };
}

/** A listing for less than half of the item's worth is more likely a slip than a favour. */
function underpriced({ t, world }: View, { kind, item, price }: Offer): string | undefined {
  const worth = find(world.items, item).price;
  return kind === 'listing' && price * 2 < worth
    ? t('listing-cheap', { worth: t('gold', { gold: worth }) })
    : undefined;
}

export function dealScreen(view: View, { fills, posted, events }: Deal, lacking: readonly string[]): Screen {
  const { t } = view;
  const text = lines(
    ...fills
      .slice(0, OFFERS_A_PAGE)
      .map(({ offer, count }) => t(`market-took-${offer.kind}`, factsOf(view, offer, count))),
    fills.length > OFFERS_A_PAGE && t('market-more-fills', { count: fills.length - OFFERS_A_PAGE }),
    narrate(view, events),
    posted && t(`market-posted-${posted.kind}`, factsOf(view, posted, posted.count)),
    posted && underpriced(view, posted),
  );
  const gained = fills.flatMap(({ offer }) => Object.keys(offered(offer).items));
  const next = only(
    lacking.some((id) => gained.includes(id)) && nav(t, 'relic reliquary', undefined, 'primary'),
    posted && control('market cancel', t('button-withdraw'), { listing: String(posted.id) }),
  );
  return receiptScreen(view, text, ...next);
}
