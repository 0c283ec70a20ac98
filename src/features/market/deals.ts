import { hasBlocked } from '../../db/blocks.js';
import type { Holding } from '../../db/custody.js';
import type { Hero } from '../../db/heroes.js';
import { playerOfHero } from '../../db/heroes.js';
import type { GameEvent } from '../../engine/events.js';
import {
  combine,
  ensureAmount,
  ensureHeld,
  ensureLoose,
  ensureUnderCaps,
  GOLD_CAP,
  NOTHING,
} from '../../engine/goods/goods.js';
import { asked, type Fill, MOST_OFFERS, matchOffers, meets, offered, type Terms } from '../../engine/goods/market.js';
import { ensureWelcome, give } from '../../engine/goods/transfer.js';
import { Refusal, refuse } from '../../engine/refusal.js';
import { ensurePeace } from '../../engine/turn.js';
import type { World } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import { notify } from '../../game/members/notices.js';
import { raiseTally } from '../../game/members/tallies.js';
import { ensureTrading } from '../../game/refusals/switches.js';
import type { ServerContext } from '../../game/server-context.js';
import {
  bookEscrow,
  browse,
  insertOffer,
  marketOf,
  notePrice,
  type Offer,
  offersAsking,
  offersGiving,
  offersOf,
  reduceOffer,
} from './store.js';

/** The ledger's reason for each kind of offer: for posting it, for its owner when it is filled, and for its taker. */
const REASONS = {
  listing: { posting: 'listing', owner: 'market-sale', taker: 'market-buy' },
  order: { posting: 'order', owner: 'market-buy', taker: 'market-sale' },
  swap: { posting: 'swap', owner: 'market-swap', taker: 'market-swap' },
} as const;

const NOTICES = { listing: 'market-sale', order: 'market-order', swap: 'market-swap' } as const;

/** What came of taking or posting an offer. */
export interface Deal {
  readonly fills: readonly Fill<Offer>[];
  /** The part of a new offer that found no taker, and now stands on the market. */
  readonly posted?: Offer;
  readonly events: readonly GameEvent[];
}

function ownerOf(context: ServerContext, { heroId }: Offer): Hero {
  return context.heroWithId(heroId);
}

/** Whether the offer is another player's, and neither of the two has blocked the other. */
export function isOpenTo(context: Context, offer: Offer): boolean {
  const { db, player, hero } = context;
  if (offer.heroId === hero.id) return false;
  const owner = playerOfHero(db, offer.heroId);
  return !hasBlocked(db, owner, player.userId) && !hasBlocked(db, player, owner.userId);
}

/** Its owner asked for these goods, so they land even in a fight or an overfull bag. Only the caps stop them. */
function ensureRoom(context: Context, { offer, count }: Fill<Offer>): void {
  ensureUnderCaps(context.world, ownerOf(context, offer).state.player, asked(offer, count));
}

/** The standing offers that new terms would meet. */
export function matchesFor(context: Context, terms: Terms): { fills: Fill<Offer>[]; left: number } {
  const opposite = terms.kind === 'order' ? offersGiving : offersAsking;
  return matchOffers(terms, opposite(context.db, marketOf(context), [terms.item]), (fill) => {
    try {
      ensureRoom(context, fill);
      return isOpenTo(context, fill.offer);
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  });
}

/** Pays both sides of a fill. The taker has already parted with what the offer asks. */
function settleFill(context: Context, { offer, count }: Fill<Offer>): readonly GameEvent[] {
  const { db, world, hero, custody } = context;
  const owner = ownerOf(context, offer);
  const [goods, payment] = [offered(offer, count), asked(offer, count)];
  ensureWelcome(world, hero.state, goods);
  reduceOffer(db, offer, count);
  bookEscrow(db, owner.id, goods, -1);
  const { events } = custody.deliver(hero, REASONS[offer.kind].taker, goods, owner.playerId);
  custody.deliver(owner, REASONS[offer.kind].owner, payment, hero.playerId);
  notify(context, owner, NOTICES[offer.kind], offer.kind === 'swap' ? payment : combine(goods, payment));
  if (offer.kind !== 'swap') notePrice(db, offer);
  for (const party of [hero, owner]) {
    raiseTally(context, party, 'market-deals');
    if (offer.kind === 'swap') raiseTally(context, party, 'swaps');
  }
  if (offer.kind === 'order') raiseTally(context, hero, 'orders-filled');
  return events;
}

/** Takes some or all of another player's offer. */
export function takeOffer(context: Context, offer: Offer, count: number): Deal {
  const { hero, custody } = context;
  const { playerId } = ownerOf(context, offer);
  context.ensureApproachable({ id: context.playerWithId(playerId).userId });
  if (count > offer.count) refuse('listing-short', { left: offer.count });
  custody.move(hero, REASONS[offer.kind].taker, (turn) => give(turn, asked(offer, count)), playerId);
  ensureRoom(context, { offer, count });
  return { fills: [{ offer, count }], events: settleFill(context, { offer, count }) };
}

function ensurePostable(context: Context, terms: Terms): void {
  const { db, world, hero } = context;
  ensureTrading(context);
  ensurePeace(hero.state);
  ensureAmount(terms.price, Math.floor(GOLD_CAP / terms.count));
  ensureLoose(world, combine(offered(terms), asked(terms)));
  if (terms.item === terms.wanted) refuse('swap-same');
  ensureHeld(world, hero.state.player, offered(terms));
  const own = offersOf(db, hero.id).find((offer) => meets(terms, offer));
  if (own) refuse('meets-own', { number: `#${own.id}` });
}

/** Fills new terms from the offers that they meet, and leaves the rest standing. All that it costs leaves in one move. */
export function postOffer(context: Context, terms: Terms): Deal {
  const { db, hero, custody, now } = context;
  ensurePostable(context, terms);
  const { fills, left } = matchesFor(context, terms);
  if (left > 0 && offersOf(db, hero.id).length >= MOST_OFFERS) refuse('too-many-listings', { most: MOST_OFFERS });
  const held = left > 0 ? offered(terms, left) : NOTHING;
  const cost = fills.reduce((sum, { offer, count }) => combine(sum, asked(offer, count)), held);
  custody.move(hero, REASONS[terms.kind][left > 0 ? 'posting' : 'owner'], (turn) => give(turn, cost));
  if (terms.kind !== 'listing') ensureWelcome(context.world, hero.state, asked(terms));
  const events = fills.flatMap((fill) => settleFill(context, fill));
  if (left === 0) return { fills, events };
  bookEscrow(db, hero.id, held, 1);
  const owner = { heroId: hero.id };
  return { fills, events, posted: insertOffer(db, { ...terms, ...owner, ...marketOf(context), count: left, at: now }) };
}

/** Ends an offer, and gives what it holds back to its owner. */
export function withdrawOffer(context: ServerContext, offer: Offer): void {
  const custody = context.custodyIn(context.worldWithId(offer.world));
  reduceOffer(context.db, offer, offer.count);
  bookEscrow(context.db, offer.heroId, offered(offer), -1);
  custody.deliver(ownerOf(context, offer), 'delisting', offered(offer));
}

/** Ends those of a world's offers that no longer fit it, and tells their owners. */
export function returnOffers(context: ServerContext, world: World, isUnfit: (offer: Offer) => boolean): void {
  for (const offer of browse(context.db, marketOf({ server: context.server, world }))) {
    if (!isUnfit(offer)) continue;
    withdrawOffer(context, offer);
    notify(context, ownerOf(context, offer), 'market-returned', offered(offer));
  }
}

/** What the market holds of a hero's goods. */
export function offersHeld(context: Context, hero: Hero): Holding[] {
  return offersOf(context.db, hero.id).map((own) => ({
    goods: offered(own),
    giveBack: () => withdrawOffer(context, own),
  }));
}
