import { TRADE_MS } from '../../engine/deadlines.js';
import type { Context } from '../../game/context.js';
import { heroName } from '../../game/members/names.js';
import { time } from '../../i18n/markup.js';
import { COLOUR, control, myGame, nav } from '../../screens/controls.js';
import { lines, type Screen } from '../../screens/screen.js';
import { goodsList } from '../../screens/wording.js';
import { type Trade, tradeStatus } from './store.js';

/** The table while it is open, and afterwards its one final state. */
export function tradeScreen(context: Context, trade: Trade): Screen {
  const { t, now } = context;
  const parties = context.partiesTo(trade);
  const wording = { t, world: context.worldWithId(parties[0].world) };
  const [first = '', second = ''] = parties.map((hero) => heroName(context, hero));
  const status = tradeStatus(trade, now);
  const isOpen = status === 'open';
  const fields = trade.offers.map((offer, side) => ({
    name: t(status === 'done' ? 'trade-gave' : 'trade-offers', { name: side === 0 ? first : second }),
    text: lines(
      lines(...goodsList(wording, offer)) || t('nothing'),
      isOpen && trade.confirmed === side && t('trade-side-confirmed'),
    ),
    inline: true,
  }));
  const { id, version } = trade;
  const buttons = [
    { ...control('trade confirm', t('button-confirm'), { trade: id, version }, 'success'), emoji: '✅' },
    { ...nav(t, 'trade pick', { trade: id }), emoji: '➕' },
    { ...control('trade cancel', t('button-cancel'), { trade: id }, 'danger'), emoji: '✖️' },
  ];
  return {
    title: `🤝 ${t('trade-title', { first, second })}`,
    text: t(`trade-is-${status}`, { when: time(trade.at + TRADE_MS) }),
    fields,
    colour: isOpen ? COLOUR.goods : status === 'done' ? COLOUR.victory : COLOUR.defeat,
    rows: isOpen ? [buttons] : [],
    shared: true,
    live: {
      key: `trade ${id}`,
      moved: { note: t('trade-moved'), rows: [[isOpen ? nav(t, 'trade show') : myGame(t)]] },
    },
  };
}
