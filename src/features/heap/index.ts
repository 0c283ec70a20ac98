import { and, lt } from 'drizzle-orm';
import { serverDays } from '../../db/server-days.js';
import type { Feature } from '../../game/feature.js';
import { offer } from '../../game/refusals/remedies.js';
import { nimCommands } from './commands.js';
import { DAYS_KEPT, dailyNews, dailyToday } from './daily.js';
import { heapGames } from './lifecycle.js';
import { openTables } from './open-table.js';
import { silenceJob, slowMatches } from './slow.js';
import { slowToday } from './slow-list.js';
import { heapDailies } from './tables.js';

export const heapFeature: Feature<typeof nimCommands> = {
  topic: 'heap',
  commands: nimCommands,
  shortcuts: () => ({ play: ['nim games', 'nim daily'] }),
  heroless: true,
  remedies: {
    'no-heap-game': offer('nim games'),
    'heap-which-game': offer('nim games'),
    'heap-slow-full': offer('nim games'),
    'heap-slow-alone': offer('nim opponents'),
  },
  tables: [heapDailies],
  activities: [heapGames, slowMatches, openTables],
  jobs: [silenceJob],
  today: (context) => [dailyToday(context), ...slowToday(context)],
  news: dailyNews,
  cleanUp(db, now) {
    for (const { today, hasPlayer } of serverDays(db, now))
      db.delete(heapDailies)
        .where(and(hasPlayer(heapDailies.playerId), lt(heapDailies.day, today - DAYS_KEPT)))
        .run();
  },
};
