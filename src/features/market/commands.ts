import { coins, ensureAmount, ensureUnderCaps, GOLD_CAP, parcel, stack } from '../../engine/goods/goods.js';
import { ensureWelcome, give } from '../../engine/goods/transfer.js';
import { refuse } from '../../engine/refusal.js';
import { ensurePeace } from '../../engine/turn.js';
import { find } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { notify } from '../../game/notices.js';
import { integer, optional, page, thing } from '../../game/options.js';
import { ensureTrading } from '../../game/switches.js';
import { count, everyItem, looseItem } from '../../game/things.js';
import { bold, faint } from '../../i18n/markup.js';
import { COLOUR, control, type nav, navRow } from '../../screens/controls.js';
import { narrate } from '../../screens/narration.js';
import { turnTo } from '../../screens/pages.js';
import { lines, only, type Screen } from '../../screens/screen.js';
import { itemFacts, itemName, KIND_EMOJI, vitals } from '../../screens/wording.js';
import { itemsOnSale, listingLabel, MOST_LISTINGS, marketOf, othersListing, ownListing } from './listings.js';
import { browse, countListings, deleteListing, insertListing, listingsOf, notePrice, recentPrices } from './store.js';

const LISTINGS_A_PAGE = 8;

function receipt(context: Context, text: string, ...controls: ReturnType<typeof nav>[]): Screen {
  const rows = [[...controls, ...navRow(context.t, 'market browse', 'inventory', 'look')]];
  return { text, footer: vitals(context, context.state), colour: COLOUR.goods, rows };
}

const listedItem = thing({ here: itemsOnSale, elsewhere: everyItem, missing: 'not-listed' });

const browseCommand = command({
  name: 'market browse',
  kind: 'view',
  options: { item: optional(listedItem), page },
  run(context, { item, page: wanted }) {
    const { t, db, world, hero, state } = context;
    const market = marketOf(context);
    const total = countListings(db, market, item);
    const { index, turners } = turnTo(t, Math.ceil(total / LISTINGS_A_PAGE), {
      command: 'market browse',
      args: { item },
      page: wanted,
    });
    const listings = browse(db, market, item, index * LISTINGS_A_PAGE, LISTINGS_A_PAGE);
    const items = item === undefined ? [...new Set(listings.map((listing) => listing.item))] : [item];
    const paid = recentPrices(db, market, items);
    const groups = items.flatMap((id) => {
      const definition = find(world.items, id);
      const prices = paid.filter((sale) => sale.item === id).map(({ price }) => t.number(price));
      return only(
        `${KIND_EMOJI[definition.kind]} ${bold(t.text(definition.name))}`,
        ...listings
          .filter((listing) => listing.item === id)
          .map(({ id: number, count: lot, price, seller }) =>
            t('listing-line', { number: `#${number}`, count: lot, price, seller }),
          ),
        prices.length > 0 && faint(t('recent-prices', { prices: prices.join(' · ') })),
      );
    });
    const offers = listings.map((listing) => {
      const verb = listing.heroId === hero.id ? 'cancel' : 'buy';
      const label = t(`button-market-${verb}`, { listing: listingLabel(context, listing) });
      return {
        ...control(`market ${verb}`, label, { listing: listing.id }),
        detail: itemFacts(context, find(world.items, listing.item), state.player),
      };
    });
    return {
      title: `⚖️ ${t('market-title', { total })}`,
      text: lines(...groups, total === 0 && t('market-empty')),
      footer: vitals(context, state),
      colour: COLOUR.goods,
      rows: [{ placeholder: t('menu-market'), options: offers }, [...turners, ...navRow(t, 'look', 'more')]],
    };
  },
});

const sell = command({
  name: 'market sell',
  kind: 'move',
  options: { item: looseItem, price: integer(1, GOLD_CAP), count },
  run(context, { item, price, count: lot = 1 }) {
    const { t, db, hero, now } = context;
    ensureTrading(context);
    ensureAmount(price, Math.floor(GOLD_CAP / lot));
    if (listingsOf(db, hero.id).length >= MOST_LISTINGS) refuse('too-many-listings', { most: MOST_LISTINGS });
    context.custody.move(hero, 'listing', (turn) => give(turn, parcel(item, lot, undefined)));
    const seller = hero.state.player.name;
    const id = insertListing(db, { heroId: hero.id, seller, item, count: lot, price, at: now, ...marketOf(context) });
    const text = t('listed', { number: `#${id}`, item: itemName(context, item, lot), price, total: price * lot });
    return receipt(context, text, control('market cancel', t('button-withdraw'), { listing: id }));
  },
});

const buy = command({
  name: 'market buy',
  kind: 'move',
  options: { listing: othersListing },
  run(context, { listing }) {
    const { t, db, world, hero, custody } = context;
    ensureTrading(context);
    if (listing.heroId === hero.id) refuse('own-listing');
    const seller = context.heroWithId(listing.heroId);
    const [goods, payment] = [stack(listing.item, listing.count), coins(listing.price * listing.count)];
    custody.move(hero, 'market-buy', (turn) => give(turn, payment), seller.playerId);
    ensureWelcome(world, hero.state, goods);
    ensureUnderCaps(world, seller.state.player, payment);
    deleteListing(db, listing.id);
    notePrice(db, listing);
    const { events } = custody.deliver(hero, 'market-buy', goods, seller.playerId);
    custody.deliver(seller, 'market-sale', payment, hero.playerId);
    notify(context, seller, 'market-sale', { ...goods, gold: payment.gold });
    const facts = { item: itemName(context, listing.item, listing.count), gold: payment.gold, seller: listing.seller };
    return receipt(context, lines(t('market-bought', facts), narrate(context, events)));
  },
});

const cancel = command({
  name: 'market cancel',
  kind: 'act',
  options: { listing: ownListing },
  run(context, { listing }) {
    const { t, db, hero } = context;
    if (listing.heroId !== hero.id) refuse('listing-not-yours');
    ensurePeace(hero.state);
    deleteListing(db, listing.id);
    context.custody.deliver(hero, 'delisting', stack(listing.item, listing.count));
    return receipt(context, t('delisted', { item: itemName(context, listing.item, listing.count) }));
  },
});

export const marketCommands = [browseCommand, sell, buy, cancel];
