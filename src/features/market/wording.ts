import { asked, type OfferKind, offered, takeable } from '../../engine/goods/market.js';
import { find } from '../../engine/world.js';
import { faint } from '../../i18n/markup.js';
import { control } from '../../screens/controls.js';
import { itemFacts } from '../../screens/descriptions.js';
import type { Control, ControlArgs } from '../../screens/screen.js';
import type { HeroWording, View, Wording } from '../../screens/view.js';
import { goodsText, itemName } from '../../screens/wording.js';
import type { Offer } from './store.js';

/** The market as one hero sees it. */
export interface MarketView extends View {
  readonly heroId: number;
  readonly isTrading: boolean;
}

export const OFFER_EMOJI = { listing: '🏷️', order: '📣', swap: '🔄' } as const;

/** What its taker gives, and then what they get. */
export function offerLabel(wording: Wording, offer: Offer, count = offer.count): string {
  const [gives, gets] = [asked, offered].map((side) => goodsText(wording, side(offer, count)));
  return `#${offer.id} · ${gives} ${offer.kind === 'listing' ? '·' : '→'} ${gets} · ${offer.seller}`;
}

/** An offer under the heading of an item, which it therefore does not name. */
export function offerLine(wording: Wording, offer: Offer, under = offer.item): string {
  const { id, kind, item, wanted, count, price, seller } = offer;
  const other = itemName(wording, item === under ? (wanted ?? item) : item);
  const key = item === under ? kind : 'swap-asking';
  return `${OFFER_EMOJI[kind]} ${wording.t(`market-line-${key}`, { number: `#${id}`, count, price, seller, other })}`;
}

export function pricesLine({ t }: Wording, paid: readonly { price: number }[]): string | false {
  return paid.length > 0 && faint(t('recent-prices', { prices: paid.map(({ price }) => t.number(price)).join(' · ') }));
}

/** How many of an offer the hero could take now. */
export function withinMeans({ state: { player } }: HeroWording, offer: Offer): number {
  return takeable(offer, { gold: player.gold, items: player.inventory });
}

/** Takes as much of an offer as the hero can, or takes back their own. */
export function offerControl(view: MarketView, offer: Offer, count = withinMeans(view, offer) || offer.count): Control {
  const { t, world, heroId, state } = view;
  const detail = itemFacts(view, find(world.items, offer.item), state.player);
  if (offer.heroId === heroId) {
    const label = t('button-market-cancel', { listing: `#${offer.id} · ${goodsText(view, offered(offer))}` });
    return { ...control('market cancel', label, { listing: String(offer.id) }), emoji: '↩️' };
  }
  const label = t(`market-take-${offer.kind}`, { listing: offerLabel(view, offer, count) });
  const command = offer.kind === 'listing' ? 'market buy' : 'market fill';
  return { ...control(command, label, { listing: String(offer.id), count }), emoji: OFFER_EMOJI[offer.kind], detail };
}

export function draftControl({ t }: Wording, kind: OfferKind, args?: ControlArgs): Control {
  return { ...control('market draft', t(`market-post-${kind}`), { kind, ...args }), emoji: OFFER_EMOJI[kind] };
}
