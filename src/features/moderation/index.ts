import { lte } from 'drizzle-orm';
import { reports, sanctions } from '../../db/schema/conduct.js';
import { DAY_MS } from '../../engine/calendar.js';
import type { Feature } from '../../game/feature.js';
import { reportCommands, reportWarnings } from './reports.js';
import { sanctionCommands } from './sanctions.js';

const REPORTS_KEPT_MS = 30 * DAY_MS;

const commands = [...reportCommands, ...sanctionCommands];

export const moderationFeature: Feature<typeof commands> = {
  topic: 'self',
  commands,
  heroless: true,
  shortcuts: ({ request }) => ({ game: [request.admin && 'admin reports'] }),
  tables: [sanctions, reports],
  warnings: reportWarnings,
  cleanUp(db, now) {
    db.delete(reports)
      .where(lte(reports.at, now - REPORTS_KEPT_MS))
      .run();
  },
};
