import type { Goods } from '../world.js';
import { coins, stack } from './goods.js';

/** A listing offers an item for gold, an order gold for an item, and a swap one item for another. */
export const OFFER_KINDS = ['listing', 'order', 'swap'] as const;
export type OfferKind = (typeof OFFER_KINDS)[number];

/** For one hero, of all kinds together. */
export const MOST_OFFERS = 20;

export interface Terms {
  readonly kind: OfferKind;
  readonly item: string;
  /** What a swap asks for each one. */
  readonly wanted: string | null;
  /** Gold for each one. A swap's is 1, and means nothing. */
  readonly price: number;
  readonly count: number;
}

export interface Fill<Offer> {
  readonly offer: Offer;
  readonly count: number;
}

/** What the owner puts up for so many, and the market holds. */
export function offered(terms: Terms, count = terms.count): Goods {
  return terms.kind === 'order' ? coins(terms.price * count) : stack(terms.item, count);
}

/** What the owner gets for so many. */
export function asked(terms: Terms, count = terms.count): Goods {
  return terms.kind === 'listing' ? coins(terms.price * count) : stack(terms.wanted ?? terms.item, count);
}

/** How many of an offer could be taken with these goods. */
export function takeable(terms: Terms, { gold, items }: Goods): number {
  const means = terms.kind === 'listing' ? gold / terms.price : (items[terms.wanted ?? terms.item] ?? 0);
  return Math.min(terms.count, Math.floor(means));
}

export function meets(a: Terms, b: Terms): boolean {
  if (a.kind === 'swap' || b.kind === 'swap') return a.item === b.wanted && a.wanted === b.item;
  const [listing, order] = a.kind === 'listing' ? [a, b] : [b, a];
  return a.kind !== b.kind && a.item === b.item && listing.price <= order.price;
}

/** Sorts offers by kind, and then by what suits their taker. Equal ones keep their order. */
export function bestFirst(a: Terms, b: Terms): number {
  if (a.kind !== b.kind) return OFFER_KINDS.indexOf(a.kind) - OFFER_KINDS.indexOf(b.kind);
  return a.kind === 'order' ? b.price - a.price : a.price - b.price;
}

/**
 * The standing offers, given oldest first, that new terms meet: the best price first, and then the oldest. Each is
 * filled on its own terms. One that is not `isOpen` is passed over.
 */
export function matchOffers<Offer extends Terms>(
  terms: Terms,
  standing: readonly Offer[],
  isOpen: (fill: Fill<Offer>) => boolean = () => true,
): { fills: Fill<Offer>[]; left: number } {
  const fills: Fill<Offer>[] = [];
  let left = terms.count;
  for (const offer of standing.filter((other) => meets(terms, other)).sort(bestFirst)) {
    const fill = { offer, count: Math.min(left, offer.count) };
    if (left === 0 || !isOpen(fill)) continue;
    fills.push(fill);
    left -= fill.count;
  }
  return { fills, left };
}
