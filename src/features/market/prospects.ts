import { bestFirst, offered } from '../../engine/goods/market.js';
import type { Context } from '../../game/context.js';
import { goodsText } from '../../screens/wording.js';
import { uncollected } from '../reliquary/collection.js';
import { isOpenTo } from './deals.js';
import { marketOf, type Offer, offersAsking, offersGiving } from './store.js';
import { withinMeans } from './wording.js';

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

/** Each item's best offer of each kind that the player may take, up to a number. Owners are loaded only as needed. */
function choicest(context: Context, offers: Offer[], most: number): Offer[] {
  const chosen = new Map<string, Offer>();
  for (const offer of offers.sort(bestFirst)) {
    const key = [offer.kind, offer.item, offer.wanted].join();
    if (chosen.size < most && !chosen.has(key) && isOpenTo(context, offer)) chosen.set(key, offer);
  }
  return [...chosen.values()];
}

/** What on the market matters to the player: pieces that they lack, and other offers that they could fill. */
export function prospectsOf(context: Context, most: number): { lacking: Offer[]; fillable: Offer[] } {
  const { db, state } = context;
  const market = marketOf(context);
  const pieces = offersGiving(db, market, lackingItems(context));
  const within = choicest(
    context,
    pieces.filter((offer) => withinMeans(context, offer) > 0),
    most,
  );
  const beyond = choicest(
    context,
    pieces.filter((offer) => withinMeans(context, offer) === 0),
    most - within.length,
  );
  const asking = offersAsking(db, market, Object.keys(state.player.inventory));
  const others = asking.filter(({ id }) => !within.some((offer) => offer.id === id));
  return { lacking: [...within, ...beyond], fillable: choicest(context, others, most) };
}
