import { desc, eq } from 'drizzle-orm';
import { countRows } from '../../db/queries.js';
import { adminLog } from '../../db/schema/conduct.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { memberName } from '../../game/members/names.js';
import { page } from '../../game/options/options.js';
import { bold, clip, code, quote, time } from '../../i18n/markup.js';
import { COLOUR, navRow } from '../../screens/controls.js';
import { turnTo } from '../../screens/pages.js';
import { lines, only, paragraphs, type Screen } from '../../screens/screen.js';

type Entry = typeof adminLog.$inferSelect;

const ENTRIES_A_PAGE = 8;

function entryText(context: Context, { playerId, command: name, targetId, details, at }: Entry): string {
  const { outcome, ...given } = details;
  const options = Object.entries(given).map(([option, value]) => `${option}: ${value}`);
  return lines(
    `${bold(memberName(context, playerId))} · ${time(at)}`,
    only(code(`/${name}`), targetId !== null && memberName(context, targetId)).join(' '),
    options.length > 0 && quote(clip(options.join(' · '), 300)),
    outcome !== undefined && context.t('admin-log-untaken'),
  );
}

export const logCommand = command({
  name: 'admin log',
  emoji: '📋',
  kind: 'view',
  admin: true,
  options: { page },
  run(context, values): Screen {
    const { t, db, server } = context;
    const isHere = eq(adminLog.serverId, server.id);
    const pages = Math.ceil(countRows(db, adminLog, isHere) / ENTRIES_A_PAGE);
    const { index, turners } = turnTo(t, pages, { command: 'admin log', page: values.page });
    const shown = db
      .select()
      .from(adminLog)
      .where(isHere)
      .orderBy(desc(adminLog.id))
      .limit(ENTRIES_A_PAGE)
      .offset(index * ENTRIES_A_PAGE)
      .all();
    return {
      title: `📋 ${t('button-admin-log')}`,
      text: paragraphs(...shown.map((entry) => entryText(context, entry))) || t('admin-log-empty'),
      colour: COLOUR.history,
      rows: [[...turners, ...navRow(t, 'admin reports', 'admin sanctions')]],
      private: true,
    };
  },
});
