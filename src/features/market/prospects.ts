import { bestFirst, offered } from '../../engine/goods/market.js';
import type { Context } from '../../game/context.js';
import { goodsText } from '../../screens/wording.js';
import { uncollected } from '../reliquary/collection.js';
import { bestOffers } from './best-offers.js';
import { isOpenTo } from './deals.js';
import { marketOf, type Offer, offersAsking } from './store.js';

const SEEKERS_NAMED = 3;

/** The items that the player's collections lack, and that the hero does not have in hand. */
export function lackingItems(context: Context): string[] {
  return uncollected(context).filter((id) => !(id in context.state.player.inventory));
}

/** Those who would take an item from the player, each with the best that they offer for it. */
export function wantedBy(context: Context, item: string): string[] {
  const seekers = new Map<number, string>();
  const offers = context.server.trading ? offersAsking(context.db, marketOf(context), [item]) : [];
  for (const offer of offers.sort(bestFirst)) {
    if (seekers.size < SEEKERS_NAMED && !seekers.has(offer.heroId) && isOpenTo(context, offer))
      seekers.set(offer.heroId, `${offer.seller} (${goodsText(context, offered(offer, 1))})`);
  }
  return [...seekers.values()];
}

/** What on the market matters to the player: pieces that they lack, and other offers that they could fill. */
export function prospectsOf(context: Context, most: number): { lacking: Offer[]; fillable: Offer[] } {
  const { db, hero, state } = context;
  const { inventory, gold } = state.player;
  const taker = { lacking: lackingItems(context), held: Object.keys(inventory), gold, passedOver: [hero.id] };
  // Blocks are kept as digests, so only an offer that has been read can be found to be closed.
  const bestOpen = (side: 'giving' | 'asking', count: number): Offer[] => {
    const offers = bestOffers(db, marketOf(context), side, taker, count);
    const closed = offers.filter((offer) => !isOpenTo(context, offer));
    taker.passedOver.push(...closed.map(({ heroId }) => heroId));
    return closed.length > 0 ? bestOpen(side, count) : offers;
  };
  const lacking = bestOpen('giving', most);
  const swaps = lacking.filter(({ kind }) => kind === 'swap').map(({ id }) => id);
  const fillable = bestOpen('asking', most + swaps.length).filter(({ id }) => !swaps.includes(id));
  return { lacking, fillable: fillable.slice(0, most) };
}
