import { command } from '../../game/command.js';
import type { Feature } from '../../game/feature.js';
import { page } from '../../game/options/options.js';
import type { Screen } from '../../screens/screen.js';
import { ledgerScreen } from './screens.js';

const ledgerCommand = command({
  name: 'ledger',
  emoji: '📒',
  kind: 'view',
  options: { page },
  run: (context, values): Screen => ledgerScreen(context, context.hero, { command: 'ledger', page: values.page }),
});

const commands = [ledgerCommand];

export const ledgerFeature: Feature<typeof commands> = {
  topic: 'goods',
  commands,
  shortcuts: () => ({ hero: ['ledger'] }),
};
