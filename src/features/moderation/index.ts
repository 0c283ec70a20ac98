import { eq, lte } from 'drizzle-orm';
import { reports, sanctions } from '../../db/schema/conduct.js';
import { DAY_MS } from '../../engine/calendar.js';
import type { Feature } from '../../game/feature.js';
import { subjectOf } from './accounts.js';
import { reportCommands, reportsNote } from './reports.js';
import { forgetClosedReports, sanctionCommands } from './sanctions.js';

const REPORTS_KEPT_MS = 30 * DAY_MS;

const commands = [...reportCommands, ...sanctionCommands];

export const moderationFeature: Feature<typeof commands> = {
  topic: 'self',
  commands,
  heroless: true,
  shortcuts: ({ request }) => ({ game: [request.admin && 'admin reports'] }),
  notes: [{ admin: true, take: reportsNote }],
  playerErased(context) {
    const { db, player } = context;
    db.update(sanctions).set({ reason: null }).where(eq(sanctions.playerId, player.id)).run();
    forgetClosedReports(db, { ...subjectOf(context, { id: player.userId }), playerId: null });
  },
  // Reports about a player are left out, since they would tell who made them.
  personalData: (playerId) => [
    [sanctions, eq(sanctions.playerId, playerId)],
    [reports, eq(reports.reporterId, playerId)],
  ],
  cleanUp(db, now) {
    db.delete(reports)
      .where(lte(reports.at, now - REPORTS_KEPT_MS))
      .run();
  },
};
