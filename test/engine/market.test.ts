import fc from 'fast-check';
import { expect, it } from 'vitest';
import { asked, matchOffers, meets, OFFER_KINDS, offered } from '../../src/engine/goods/market.js';

const terms = (kind, price, count, id?) => ({ kind, item: 'pelt', wanted: null, price, count, id });
const taken = ({ fills, left }) => [fills.map(({ offer, count }) => `${offer.id}×${count}`).join(' '), left];

it('fills from the best price, and then from the oldest', () => {
  const prices = [7, 5, 9, 5].map((price, id) => [price, 2, id]);
  const [listings, orders] = ['listing', 'order'].map((kind) => prices.map((rest) => terms(kind, ...rest)));
  expect(taken(matchOffers(terms('order', 7, 5), [...listings, ...orders]))).toEqual(['1×2 3×2 0×1', 0]);
  expect(taken(matchOffers(terms('listing', 6, 5), [...listings, ...orders]))).toEqual(['2×2 0×2', 1]);
  expect(taken(matchOffers(terms('order', 5, 3), listings, ({ offer }) => offer.id !== 1))).toEqual(['3×2', 1]);
});

it('never fills anybody on worse terms than they named', () => {
  const anyTerms = fc
    .tuple(
      fc.constantFrom(...OFFER_KINDS),
      fc.shuffledSubarray(['a', 'b', 'c'], { minLength: 2 }),
      fc.nat(4),
      fc.nat(4),
    )
    .map(([kind, [item, other], price, count]) => ({
      ...terms(kind, kind === 'swap' ? 1 : price + 1, count + 1),
      item,
      wanted: kind === 'swap' ? other : null,
    }));
  const property = fc.property(anyTerms, fc.array(anyTerms, { minLength: 20 }), (mine, standing) => {
    const { fills, left } = matchOffers(mine, standing);
    expect(fills.reduce((sum, { count }) => sum + count, left)).toBe(mine.count);
    if (left > 0) expect(fills).toHaveLength(standing.filter((offer) => meets(offer, mine)).length);
    for (const { offer, count } of fills) {
      expect(count).toBeLessThanOrEqual(offer.count);
      expect(asked(offer, count).items).toEqual(offered(mine, count).items);
      expect(offered(offer, count).items).toEqual(asked(mine, count).items);
      expect(asked(offer, count).gold).toBeLessThanOrEqual(offered(mine, count).gold);
      expect(offered(offer, count).gold).toBeGreaterThanOrEqual(asked(mine, count).gold);
    }
  });
  fc.assert(property, { seed: 1 });
});
