import type { Hero } from '../../db/heroes.js';
import { type LedgerRow, ledgerLength, ledgerPage } from '../../db/ledger.js';
import type { Context } from '../../game/context.js';
import { bold, faint, time } from '../../i18n/markup.js';
import { COLOUR, nav } from '../../screens/controls.js';
import { type Paging, turnTo } from '../../screens/pages.js';
import { lines, only, type Screen } from '../../screens/screen.js';
import { itemName, signed } from '../../screens/wording.js';

const ROWS_A_PAGE = 12;

function entryLine(context: Context, { asset, item, amount, reason, partnerId, at }: LedgerRow): string {
  const { t } = context;
  const what = item === null ? t(`asset-${asset}`) : itemName(context, item);
  return only(
    `${amount > 0 ? '🟢' : '🔴'} ${bold(signed(t, amount))} ${what}`,
    t(`reason-${reason}`),
    context.partnerName(partnerId),
    time(at),
  ).join(' · ');
}

export function ledgerScreen(context: Context, hero: Hero, paging: Paging): Screen {
  const { t, db } = context;
  const { name, gold } = hero.state.player;
  const { index, turners } = turnTo(t, Math.ceil(ledgerLength(db, hero) / ROWS_A_PAGE), paging);
  const rows = ledgerPage(db, hero, index * ROWS_A_PAGE, ROWS_A_PAGE);
  return {
    title: `📒 ${t('ledger-title', { name })}`,
    text: lines(...rows.map((row) => entryLine(context, row))) || faint(t('ledger-empty')),
    footer: t('ledger-balance', { gold }),
    colour: COLOUR.goods,
    rows: [[...turners, nav(t, 'look')]],
    private: true,
  };
}
