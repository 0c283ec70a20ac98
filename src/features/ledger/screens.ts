import type { LedgerRow } from '../../db/ledger.js';
import type { Player } from '../../engine/hero/player.js';
import { bold, faint, time } from '../../i18n/markup.js';
import { COLOUR, nav } from '../../screens/controls.js';
import type { Control } from '../../screens/screen.js';
import { lines, only, type Screen } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { itemName, signed } from '../../screens/wording.js';

type NamedRow = LedgerRow & { readonly partner?: string };

function entryLine(wording: Wording, { asset, item, amount, reason, partner, at }: NamedRow): string {
  const { t } = wording;
  const what = item === null ? t(`asset-${asset}`) : itemName(wording, item);
  return only(
    `${amount > 0 ? '🟢' : '🔴'} ${bold(signed(t, amount))} ${what}`,
    t(`reason-${reason}`),
    partner,
    time(at),
  ).join(' · ');
}

export function ledgerScreen(
  wording: Wording,
  { name, gold }: Player,
  rows: readonly NamedRow[],
  turners: Control[],
): Screen {
  const { t } = wording;
  return {
    title: `📒 ${t('ledger-title', { name })}`,
    text: lines(...rows.map((row) => entryLine(wording, row))) || faint(t('ledger-empty')),
    footer: t('ledger-balance', { gold }),
    colour: COLOUR.goods,
    rows: [[...turners, nav(t, 'look')]],
    private: true,
  };
}
