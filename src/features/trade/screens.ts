import type { Side } from '../../engine/battle/fighter.js';
import { isEmpty } from '../../engine/goods/goods.js';
import type { Goods } from '../../engine/world.js';
import type { ActivityView } from '../../game/activities/kind.js';
import { faint, time } from '../../i18n/markup.js';
import { COLOUR, control, myGame, nav } from '../../screens/controls.js';
import { itemFacts } from '../../screens/descriptions.js';
import type { Screen } from '../../screens/screen.js';
import { lines } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { goodsList, itemName } from '../../screens/wording.js';

/** A table holds promises, not goods: they stay in the bags until the swap. */
export interface TradeState {
  readonly offers: readonly [Goods, Goods];
  /** The side that has confirmed this version. The second confirmation is the swap. */
  readonly confirmed: Side | null;
}

/** Past this length, a side only names its goods, so that the whole table stays in view. */
const MOST_CHARACTERS = 800;

/** What each thing does, which is what there is to decide on. */
function described(wording: Wording, offer: Goods): string | undefined {
  const { t, world } = wording;
  const entries = Object.entries(offer.items).map(([id, count]) => {
    const item = world.items.get(id);
    return lines(itemName(wording, id, count), item && faint(itemFacts(wording, item)));
  });
  const text = lines(offer.gold > 0 && t('gold', { gold: offer.gold }), ...entries);
  return text.length <= MOST_CHARACTERS ? text : undefined;
}

/** The table while it is open, and afterwards its one final state. */
export function tradeScreen(view: ActivityView<TradeState>): Screen {
  const { t, status, deadline, activity } = view;
  const { id, offers, confirmed } = activity;
  const [first = '', second = ''] = view.names;
  const isOpen = status === 'offered';
  const fields = offers.map((offer, side) => ({
    name: t(status === 'over' ? 'trade-gave' : 'trade-offers', { name: side === 0 ? first : second }),
    text: lines(
      (isOpen && described(view, offer)) || lines(...goodsList(view, offer)) || t('nothing'),
      isOpen && confirmed === side && t('trade-side-confirmed'),
    ),
    inline: true,
  }));
  const buttons = [
    {
      ...control('trade confirm', t('button-confirm'), { trade: id }, offers.every(isEmpty) ? undefined : 'success'),
      emoji: '✅',
    },
    { ...nav(t, 'trade pick', { trade: id }), emoji: '➕' },
    { ...control('trade cancel', t('button-cancel'), { trade: id }, 'danger'), emoji: '✖️' },
  ];
  return {
    title: `🤝 ${t('trade-title', { first, second })}`,
    text: t(`trade-is-${status}`, { when: time(deadline) }),
    fields,
    colour: isOpen ? COLOUR.goods : status === 'over' ? COLOUR.victory : COLOUR.defeat,
    rows: isOpen ? [buttons] : [],
    shared: true,
    live: {
      key: `trade ${id}`,
      moved: { note: t('trade-moved'), rows: [[isOpen ? nav(t, 'trade show') : myGame(t)]] },
    },
  };
}
