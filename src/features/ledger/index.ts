import { command } from '../../game/command.js';
import type { Feature } from '../../game/feature.js';
import { ledgerScreen } from '../../game/ledger-screen.js';
import { page } from '../../game/options/options.js';

const ledgerCommand = command({
  name: 'ledger',
  kind: 'view',
  options: { page },
  run: (context, values) => ledgerScreen(context, context.hero, { command: 'ledger', page: values.page }),
});

export const ledgerFeature: Feature = {
  topic: 'goods',
  commands: [ledgerCommand],
  shortcuts: () => ({ hero: ['ledger'] }),
};
