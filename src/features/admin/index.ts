import { lte } from 'drizzle-orm';
import { adminLog } from '../../db/schema/conduct.js';
import { DAY_MS } from '../../engine/calendar.js';
import { command } from '../../game/command.js';
import type { Feature } from '../../game/feature.js';
import { heavy } from '../../game/heavy-work.js';
import type { Translator } from '../../i18n/catalogue.js';
import { COLOUR } from '../../screens/controls.js';
import { lines, type Screen } from '../../screens/screen.js';
import { pool } from '../../workers/pool.js';
import { type Audit, audit } from './audit.js';
import { goodsCommands } from './goods.js';
import { heroCommands } from './heroes.js';
import { logCommand } from './log.js';
import { settingsCommand } from './settings.js';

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

const check = command({
  name: 'admin audit',
  kind: 'view',
  admin: true,
  options: {},
  run({ t, db, server, request }): Screen {
    const books = db.$client.memory
      ? audit(db, server.id)
      : heavy(request, () => pool.run('audit', { path: db.$client.name, serverId: server.id }));
    return { text: auditReport(t, books, MOST_NAMED), colour: COLOUR.goods, private: true };
  },
});

const commands = [...goodsCommands, check, settingsCommand, ...heroCommands, logCommand];

export const adminFeature: Feature<typeof commands> = {
  topic: 'admin',
  commands,
  tables: [adminLog],
  cleanUp(db, now) {
    db.delete(adminLog)
      .where(lte(adminLog.at, now - LOG_KEPT_MS))
      .run();
  },
};
