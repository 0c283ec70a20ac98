import { lte } from 'drizzle-orm';
import { adminLog } from '../../db/schema/conduct.js';
import { DAY_MS } from '../../engine/calendar.js';
import { command } from '../../game/command.js';
import type { Feature } from '../../game/feature.js';
import type { Translator } from '../../i18n/catalogue.js';
import { COLOUR } from '../../screens/controls.js';
import { lines, type Screen } from '../../screens/screen.js';
import type { Audit } from './audit.js';
import { checkCommand } from './check.js';
import { goodsCommands } from './goods.js';
import { heroCommands } from './heroes.js';
import { logCommand } from './log.js';
import { readAll } from './reading.js';
import { restoreCommand } from './restore.js';
import { settingsCommand } from './settings.js';
import { setupCommand, setupOffer } from './setup.js';
import { statsCommand } from './stats.js';
import { transfersCommand } from './transfers.js';

const MOST_NAMED = 15;
const LOG_KEPT_MS = 90 * DAY_MS;

export function auditReport(
  t: Translator,
  { heroes, escrow, discrepancies }: Audit,
  most = discrepancies.length,
): string {
  if (discrepancies.length === 0)
    return lines(t('audit-passed', { heroes }), escrow.gold + escrow.items > 0 && t('audit-escrow', escrow));
  const named = discrepancies.slice(0, most).map(({ item, heroId, serverId, where, ...facts }) =>
    t(where === 'hero' ? 'audit-line' : 'audit-escrow-line', {
      ...facts,
      hero: `#${heroId}`,
      asset: item ?? t('asset-gold'),
    }),
  );
  return lines(
    t('audit-failed', { faults: discrepancies.length, heroes }),
    ...named,
    discrepancies.length > most && '…',
  );
}

const auditCommand = command({
  name: 'admin audit',
  kind: 'view',
  admin: true,
  options: {},
  run(context): Screen {
    const books = readAll(context, 'audit', context.server.id);
    return { text: auditReport(context.t, books, MOST_NAMED), colour: COLOUR.goods, private: true };
  },
});

const commands = [
  checkCommand,
  setupCommand,
  settingsCommand,
  statsCommand,
  transfersCommand,
  ...goodsCommands,
  auditCommand,
  ...heroCommands,
  restoreCommand,
  logCommand,
];

export const adminFeature: Feature<typeof commands> = {
  topic: 'admin',
  commands,
  tables: [adminLog],
  warnings: setupOffer,
  cleanUp(db, now) {
    db.delete(adminLog)
      .where(lte(adminLog.at, now - LOG_KEPT_MS))
      .run();
  },
};
