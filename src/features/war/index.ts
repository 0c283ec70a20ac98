import type { Feature } from '../../game/feature.js';
import { offer } from '../../game/refusals/remedies.js';
import { warCommands } from './commands.js';
import { companyCommands } from './company-commands.js';
import { todayAtFront } from './mentions.js';
import { warNews } from './news.js';
import { reopenUnfinished, settlement } from './settlement.js';
import { sortieCommands } from './sortie-commands.js';
import { companies, credits, fronts, seasons, seats, sieges, sorties } from './tables.js';

const commands = [...warCommands, ...sortieCommands, ...companyCommands];
const toWar = offer('war');

export const warFeature: Feature<typeof commands> = {
  topic: 'daily',
  commands,
  heroless: true,
  jobs: [settlement],
  remedies: {
    'no-war': offer('look'),
    'sorties-locked': offer('quest list', 'look'),
    'no-sorties': offer('war', 'today'),
    'no-such-hold': toWar,
    'hold-shut': toWar,
    'hold-taken': toWar,
    'rank-shut': offer('war week'),
    'sortie-finish-first': offer('sortie'),
    'company-none': offer('company show'),
    'company-full': offer('company show'),
  },
  shortcuts: ({ world }) => ({ server: [world.war && 'war'] }),
  today: todayAtFront,
  news: warNews,
  cleanUp: reopenUnfinished,
  tables: [fronts, credits, companies, seats, sieges, sorties, seasons],
};
