import { partialMatches } from '../../engine/names.js';
import { refuse } from '../../engine/refusal.js';
import { find } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import { type Candidate, type Option, resolve, UnclearName } from '../../game/options.js';
import { ensureInWorld } from '../../game/other-world.js';
import { candidates } from '../../game/things.js';
import { itemName } from '../../screens/wording.js';
import { browse, findListing, type Listing, listedItems, listingsOf, type Market } from './store.js';

export const MOST_LISTINGS = 20;
const MOST_OFFERED = 25;

/** A name shows no price, and a seller can relist at any. So it buys at once only up to this many times an item's worth. */
const UNSEEN_FACTOR = 5;

export function marketOf({ server, world }: Context): Market {
  return { serverId: server.id, world: world.id };
}

export function listingLabel(context: Context, { id, item, count: lot, price, seller }: Listing): string {
  return `#${id} · ${context.t('gold', { gold: price * lot })} · ${itemName(context, item, lot)} · ${seller}`;
}

function itemCandidates(context: Context, ids: readonly string[]): Candidate[] {
  return candidates(
    context,
    [...new Set(ids)].map((id) => find(context.world.items, id)),
  );
}

export function itemsOnSale(context: Context): Candidate[] {
  return itemCandidates(context, listedItems(context.db, marketOf(context)));
}

/** The listings that a command can name. They are looked up by item, so that a large market is never read whole. */
interface Shelf {
  items(context: Context): Candidate[];
  listings(context: Context, item: string): Listing[];
  isTooDear?(context: Context, listing: Listing): boolean;
}

function numbered({ db, server }: Context, typed: string): Listing | undefined | null {
  const id = /^#?(\d{1,15})$/.exec(typed.trim())?.[1];
  return id === undefined ? null : findListing(db, server.id, Number(id));
}

/** A listing by its number, or by its item's name, which asks which one if there are several. */
function listingOption(shelf: Shelf): Option<Listing> {
  const asCandidates = (context: Context, listings: readonly Listing[]): Candidate[] =>
    listings.map((listing) => ({ id: String(listing.id), names: [], label: () => listingLabel(context, listing) }));
  const named = (context: Context, typed: string): Listing => {
    const item = resolve(context, { here: shelf.items, missing: 'not-listed' }, typed);
    const name = itemName(context, item);
    const listings = shelf.listings(context, item);
    const [first = refuse('own-listing'), second] = listings;
    if (!second && !shelf.isTooDear?.(context, first)) return first;
    throw new UnclearName(second ? 'ambiguous' : 'listing-dear', { name }, asCandidates(context, listings));
  };
  return {
    type: 'text',
    required: true,
    suggest(context, typed) {
      const exact = numbered(context, typed);
      const listings = exact?.world === context.world.id ? [exact] : [];
      for (const { id } of partialMatches(shelf.items(context), typed))
        if (listings.length < MOST_OFFERED) listings.push(...shelf.listings(context, id));
      return asCandidates(context, listings);
    },
    read(context, given) {
      const exact = numbered(context, String(given));
      const listing = exact === null ? named(context, String(given)) : (exact ?? refuse('listing-gone'));
      ensureInWorld(context, listing.world);
      return listing;
    },
  };
}

export const othersListing = listingOption({
  items: itemsOnSale,
  listings: (context, item) =>
    browse(context.db, marketOf(context), item, 0, MOST_OFFERED + MOST_LISTINGS).filter(
      ({ heroId }) => heroId !== context.hero.id,
    ),
  isTooDear: ({ world }, { item, price, count }) => price * count > UNSEEN_FACTOR * find(world.items, item).price,
});

export const ownListing = listingOption({
  items: (context) =>
    itemCandidates(
      context,
      listingsOf(context.db, context.hero.id).map(({ item }) => item),
    ),
  listings: ({ db, hero }, item) => listingsOf(db, hero.id).filter((listing) => listing.item === item),
});
