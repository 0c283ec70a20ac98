import { and, desc, eq, max } from 'drizzle-orm';
import { hasBlocked } from '../../db/blocks.js';
import { claimUse } from '../../db/claims.js';
import { countRows } from '../../db/queries.js';
import { isSilenced } from '../../db/sanctions.js';
import { reports } from '../../db/schema/conduct.js';
import { params, prepared } from '../../db/statements.js';
import { refuse } from '../../engine/refusal.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import type { Warning } from '../../game/feature.js';
import { kennelOf } from '../../game/members/kennels.js';
import { memberName, senderName } from '../../game/members/names.js';
import { hidden, line, page, person, serial, yesNo } from '../../game/options/options.js';
import type { Person } from '../../game/request.js';
import { bold, quote, time } from '../../i18n/markup.js';
import { buttonsOrMenu, COLOUR, control, navRow } from '../../screens/controls.js';
import { textPageOf } from '../../screens/pages.js';
import { type Control, isSame, lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import { receivedLetter } from '../mail/letters.js';
import { otherMember } from './accounts.js';
import { forgetClosedReports, impose } from './sanctions.js';

type Report = typeof reports.$inferSelect;

const REPORTS = { most: 5, withinMs: 3_600_000 };
const REASON_LENGTH = 500;
/** With three things to do about each, they fit one menu. */
const REPORTS_A_PAGE = 5;

function fileReport(
  context: Context,
  about: Person,
  grounds: Partial<Pick<Report, 'reason' | 'letter' | 'messageId'>>,
): Screen {
  const { t, db, player, now } = context;
  const subject = otherMember(context, about);
  if (!claimUse(db, player.id, 'report', REPORTS, now)) refuse('reports-too-fast', { most: REPORTS.most });
  db.insert(reports)
    .values({ ...subject, ...grounds, reporterId: player.id, at: now })
    .run();
  const name = context.nameOf(about);
  return {
    note: t(grounds.letter ? 'letter-reported' : 'member-reported', { name }),
    rows: [only(!hasBlocked(db, player, about.id) && control('block', t('button-block'), { player: about.id }))],
    private: true,
  };
}

const report = command({
  name: 'report',
  emoji: '⚠️',
  kind: 'act',
  anywhere: true,
  options: { player: person, reason: line(REASON_LENGTH) },
  run: (context, { player, reason }): Screen => fileReport(context, player, { reason }),
});

const reportLetter = command({
  name: 'report letter',
  emoji: '⚠️',
  kind: 'act',
  hidden: true,
  anywhere: true,
  options: { message: serial },
  run(context, { message: messageId }): Screen {
    const { text: letter, senderId } = receivedLetter(context, messageId);
    if (letter === null) refuse('message-gone');
    const isRepeat = and(eq(reports.reporterId, context.player.id), eq(reports.messageId, messageId));
    if (countRows(context.db, reports, isRepeat) > 0) refuse('reported-already');
    // The letter and its buttons stay where they are.
    return {
      ...fileReport(context, { id: context.playerWithId(senderId).userId }, { letter, messageId }),
      fresh: true,
    };
  },
});

function reportText(context: Context, { id, open, playerId, reporterId, reason, letter, at }: Report): string {
  const { t, db } = context;
  const isWithheld = reporterId !== null && isSilenced(db, reporterId);
  const hero = playerId === null ? undefined : context.findHero(playerId);
  const companions = hero ? Object.values(kennelOf(context, hero).names) : [];
  return lines(
    `${open ? '⚠️' : '✅'} #${id} ${bold(memberName(context, playerId))} · ${time(at)}`,
    hero && t('report-hero', { name: hero.state.player.name }),
    companions.length > 0 && `🐾 ${companions.join(', ')}`,
    t(letter ? 'report-of-letter' : 'report-by', { name: memberName(context, reporterId) }),
    isWithheld && !letter ? t('report-withheld') : quote(letter ?? reason ?? ''),
  );
}

function verdicts(context: Context, { id, playerId }: Report): Control[] {
  const { t } = context;
  const number = `#${id}`;
  const dismissal = control('admin close', t('verdict-close', { number }), { report: id });
  if (playerId === null)
    return [
      { ...control('admin close', t('verdict-ban', { number }), { report: id, ban: true }, 'danger'), emoji: '⛔' },
      dismissal,
    ];
  const member = context.playerWithId(playerId);
  return [
    control('admin mute', t('verdict-mute', { number }), { player: member.userId }),
    control('admin ban', t('verdict-ban', { number }), { player: member.userId }, 'danger'),
    dismissal,
  ].map((verdict) => ({ ...verdict, detail: senderName(member) }));
}

function reportsScreen(context: Context, wanted?: number): Screen {
  const { t, db, server } = context;
  const all = db
    .select()
    .from(reports)
    .where(eq(reports.serverId, server.id))
    .orderBy(desc(reports.open), desc(reports.id))
    .all();
  const entries = all.map((row) => ({ row, text: reportText(context, row) }));
  const { shown, turners } = textPageOf(t, entries, REPORTS_A_PAGE, { command: 'admin reports', page: wanted });
  // Two reports about one member lead to the same ban, and a menu cannot hold it twice.
  const choices = shown
    .flatMap(({ row }) => (row.open ? verdicts(context, row) : []))
    .filter((verdict, index, every) => every.findIndex((other) => isSame(other, verdict)) === index);
  return {
    title: `⚠️ ${t('reports-title', { open: all.filter(({ open }) => open).length })}`,
    text: paragraphs(...shown.map((entry) => entry.text)) || t('reports-none'),
    colour: COLOUR.plain,
    rows: [buttonsOrMenu(t('menu-verdicts'), choices), [...turners, ...navRow(t, 'admin sanctions', 'admin log')]],
    private: true,
  };
}

const list = command({
  name: 'admin reports',
  emoji: '⚠️',
  kind: 'view',
  admin: true,
  options: { page },
  run: (context, values): Screen => reportsScreen(context, values.page),
});

/** With `ban`, it reaches someone who has erased their data since, and is known only by the report's digest. */
const close = command({
  name: 'admin close',
  emoji: '✅',
  kind: 'act',
  admin: true,
  hidden: true,
  options: { report: serial, ban: hidden(yesNo) },
  run(context, values): Screen {
    const { db, server } = context;
    const isIt = and(eq(reports.id, values.report), eq(reports.serverId, server.id), eq(reports.open, true));
    const row = db.select().from(reports).where(isIt).get() ?? refuse('report-closed');
    if (values.ban) return impose(context, row, 'ban', memberName(context, row.playerId));
    db.update(reports).set({ open: false }).where(isIt).run();
    forgetClosedReports(db, row);
    return reportsScreen(context);
  },
});

const p = params('serverId');
const newestOpen = prepared((db) =>
  db
    .select({ id: max(reports.id) })
    .from(reports)
    .where(and(eq(reports.serverId, p.serverId), eq(reports.open, true)))
    .prepare(),
);

/** Each admin is told of a new report once, and again each day while it waits. */
export function reportWarnings({ t, db, server, request }: Context): Warning[] {
  const newest = newestOpen(db).get({ serverId: server.id })?.id;
  const text = request.command === 'admin reports' ? '' : t('reports-wait');
  return newest ? [{ id: `report-seen/${newest}`, text, isDaily: true }] : [];
}

export const reportCommands = [report, reportLetter, list, close];
