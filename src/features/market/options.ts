import { bestFirst } from '../../engine/goods/market.js';
import { partialMatches } from '../../engine/names.js';
import { refuse } from '../../engine/refusal.js';
import { find } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import {
  type Candidate,
  MOST_SUGGESTIONS,
  type Option,
  resolve,
  thing,
  UnclearName,
} from '../../game/options/options.js';
import { candidatesById, everyItem, searchableItems } from '../../game/options/things.js';
import { ensureInWorld } from '../../game/refusals/other-world.js';
import { only } from '../../screens/screen.js';
import { itemName } from '../../screens/wording.js';
import { isOpenTo } from './deals.js';
import { lackingItems } from './prospects.js';
import {
  findOffer,
  itemsAsked,
  itemsGiven,
  marketOf,
  type Offer,
  offersAsking,
  offersGiving,
  offersOf,
} from './store.js';
import { offerLabel, withinMeans } from './wording.js';

/** A name shows no price, and a seller can relist at any. So it buys at once only up to this many times an item's worth. */
const UNSEEN_FACTOR = 5;
/** The items whose offers are read for one list of suggestions. */
const MOST_SHELVES = 50;

function itemCandidates(context: Context, ids: Iterable<string>): Candidate[] {
  return candidatesById(context, context.world.items, new Set(ids));
}

export function tradableItems(context: Context): string[] {
  return searchableItems(context)
    .filter(({ kind }) => kind !== 'quest')
    .map(({ id }) => id);
}

/** Any item that can be asked for. Those that the player's collections lack are suggested first. */
export const wantedItem = thing({
  here: (context) => itemCandidates(context, [...lackingItems(context), ...tradableItems(context)]),
  elsewhere: everyItem,
  missing: 'no-such-item',
});

export const marketItem = thing({
  here: (context) =>
    itemCandidates(
      context,
      [itemsGiven, itemsAsked].flatMap((list) => list(context.db, marketOf(context))),
    ),
  elsewhere: everyItem,
  missing: 'not-listed',
});

/** The offers that a command can name. They are looked up by item, so that a large market is never read whole. */
interface Shelf {
  items(context: Context): string[];
  offers(context: Context, item: string): Offer[];
  /** Whether the hero can act on an offer now. No other is suggested. */
  isWithinReach(context: Context, offer: Offer): boolean;
  /** The refusal by which a lone offer that was named by its item shows its terms first, if it should. */
  doubt?(context: Context, offer: Offer): string | false;
}

function numbered({ db, server }: Context, typed: string): Offer | undefined | null {
  const id = /^#?(\d{1,15})$/.exec(typed.trim())?.[1];
  return id === undefined ? null : findOffer(db, server.id, Number(id));
}

/** An offer by its number, or by its item's name, which asks which one if there are several. */
function offerOption(shelf: Shelf): Option<Offer> {
  const items = (context: Context): Candidate[] => itemCandidates(context, shelf.items(context));
  const asCandidates = (context: Context, offers: readonly Offer[]): Candidate[] =>
    offers.map((offer) => ({ id: String(offer.id), names: [], label: () => offerLabel(context, offer) }));
  const named = (context: Context, typed: string): Offer => {
    const item = resolve(context, { here: items, missing: 'not-listed' }, typed);
    const offers = shelf.offers(context, item);
    const [first = refuse('own-listing'), second] = offers;
    const doubt = second ? 'ambiguous' : shelf.doubt?.(context, first);
    if (doubt) throw new UnclearName(doubt, { name: itemName(context, item) }, asCandidates(context, offers));
    return first;
  };
  return {
    type: 'text',
    required: true,
    suggest(context, typed) {
      if (context.state.fight) return [];
      const isWithinReach = (offer: Offer): boolean => shelf.isWithinReach(context, offer);
      const exact = numbered(context, typed);
      const offers = exact?.world === context.world.id ? [exact].filter(isWithinReach) : [];
      for (const { id } of partialMatches(items(context), typed).slice(0, MOST_SHELVES))
        if (offers.length < MOST_SUGGESTIONS)
          offers.push(...shelf.offers(context, id).slice(0, MOST_SUGGESTIONS).filter(isWithinReach));
      return asCandidates(context, [...new Map(offers.map((offer) => [offer.id, offer])).values()]);
    },
    read(context, given) {
      const exact = numbered(context, String(given));
      const offer = exact === null ? named(context, String(given)) : (exact ?? refuse('listing-gone'));
      ensureInWorld(context, offer.world);
      return offer;
    },
  };
}

const ofOthers = ({ hero }: Context, offers: readonly Offer[]): Offer[] =>
  offers.filter(({ heroId }) => heroId !== hero.id);

export const offerToBuy = offerOption({
  // Without a count, a listing is bought whole.
  isWithinReach: (context, offer) =>
    withinMeans(context, offer) >= (offer.kind === 'listing' ? offer.count : 1) && isOpenTo(context, offer),
  items: (context) => itemsGiven(context.db, marketOf(context)),
  offers: (context, item) => ofOthers(context, offersGiving(context.db, marketOf(context), [item])),
  doubt: ({ world }, { kind, item, price, count }) =>
    kind === 'swap' ? 'check-terms' : price * count > UNSEEN_FACTOR * find(world.items, item).price && 'listing-dear',
});

export const offerToFill = offerOption({
  isWithinReach: (context, offer) => withinMeans(context, offer) > 0 && isOpenTo(context, offer),
  items: (context) => itemsAsked(context.db, marketOf(context)),
  offers: (context, item) => ofOthers(context, offersAsking(context.db, marketOf(context), [item])).sort(bestFirst),
  doubt: ({ world }, { kind, item, price }) => {
    const worth = find(world.items, item).price;
    return (kind === 'swap' || worth === 0 || price < worth) && 'check-terms';
  },
});

export const ownOffer = offerOption({
  isWithinReach: ({ hero }, { heroId }) => heroId === hero.id,
  items: ({ db, hero }) => offersOf(db, hero.id).flatMap(({ item, wanted }) => only(item, wanted)),
  offers: ({ db, hero }, item) => offersOf(db, hero.id).filter((offer) => [offer.item, offer.wanted].includes(item)),
});
