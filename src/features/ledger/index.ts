import type { Hero } from '../../db/heroes.js';
import { ledgerLength, ledgerPage } from '../../db/ledger.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import { page } from '../../game/options/options.js';
import type { Paging } from '../../screens/pages.js';
import { turnTo } from '../../screens/pages.js';
import type { Screen } from '../../screens/screen.js';
import { ledgerScreen } from './screens.js';

const ROWS_A_PAGE = 12;

export function showLedger(context: Context, hero: Hero, paging: Paging): Screen {
  const { t, db } = context;
  const { index, turners } = turnTo(t, Math.ceil(ledgerLength(db, hero) / ROWS_A_PAGE), paging);
  const rows = ledgerPage(db, hero, index * ROWS_A_PAGE, ROWS_A_PAGE);
  const named = rows.map((row) => ({ ...row, partner: context.partnerName(row.partnerId) }));
  return ledgerScreen(context, hero.state.player, named, turners);
}

const ledgerCommand = command({
  name: 'ledger',
  emoji: '📒',
  kind: 'view',
  options: { page },
  run: (context, values): Screen => showLedger(context, context.hero, { command: 'ledger', page: values.page }),
});

const commands = [ledgerCommand];

export const ledgerFeature: Feature<typeof commands> = {
  topic: 'goods',
  commands,
  shortcuts: () => ({ hero: ['ledger'] }),
};
