import { statSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { dailyBackupsOf } from '../../db/daily-backups.js';
import { DAY_MS } from '../../engine/calendar.js';
import { refuse } from '../../engine/refusal.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { type Finding, findingText } from '../../game/findings.js';
import { hidden, line, TYPED_LENGTH, yesNo } from '../../game/options/options.js';
import { channelLink, time } from '../../i18n/markup.js';
import type { Portrait } from '../../pictures/picture.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { formScreen } from '../../screens/questions.js';
import { lines, only, paragraphs, type Row, type Screen } from '../../screens/screen.js';
import { rolesOn } from '../achievements/store.js';
import { newsChannelOf } from '../news/store.js';

export const INSPECTOR: Portrait = {
  kind: 'portrait',
  icons: ['magnifying-glass'],
  colour: COLOUR.plain,
  isBoss: false,
};

/** Each admin's latest findings, to which their pick and their form are added. */
const reports = new LRUCache<string, readonly Finding[]>({ max: 100, ttl: 15 * 60_000 });

function checkBackup({ db, now }: Context): Finding {
  const newest = db.$client.memory ? undefined : dailyBackupsOf(db.$client.name).at(-1);
  if (!newest) return { subject: 'backup', failure: 'none' };
  const { mtimeMs } = statSync(newest);
  const facts = { when: time(Math.floor(mtimeMs)) };
  return { subject: 'backup', failure: now - mtimeMs > 2 * DAY_MS ? 'old' : undefined, facts };
}

function checkAll(context: Context): Finding[] {
  const { t, db, server, request } = context;
  const { tryDiscord } = request;
  if (!tryDiscord) return [];
  const news = newsChannelOf(db, server.id);
  const setUp = {
    language: t.language,
    channels: server.channels.length > 0 ? server.channels : (request.channels ?? []).slice(-1),
    news: news?.status === 'off' ? undefined : news?.channel,
    roles: rolesOn(db, server.id),
  };
  const found = context.heavy(() => tryDiscord(setUp), 'check');
  const hasStopped = setUp.news !== undefined && news?.status !== 'on';
  const stopped: Finding = { subject: 'news', failure: 'stopped', facts: { channel: channelLink(setUp.news ?? '') } };
  return [
    ...found.map((each) => (hasStopped && each.subject === 'news' && !each.failure ? stopped : each)),
    checkBackup(context),
  ];
}

function reportScreen({ t }: Context, findings: readonly Finding[]): Screen {
  const failed = findings.filter(({ failure }) => failure);
  const has = (wanted: Finding['subject']): boolean => findings.some(({ subject }) => subject === wanted);
  const hasMenu = !failed.some(({ subject }) => subject === 'menu');
  const pick = {
    placeholder: t('check-pick'),
    options: [control('admin check', t('check-pick-me'), { picked: true })],
  };
  return {
    title: `🩺 ${t('button-admin-check')}`,
    text: paragraphs(
      lines(...failed.map((each) => findingText(t, each))),
      lines(...findings.filter(({ failure }) => !failure).map((each) => findingText(t, each))),
      failed.length > 0 && t('check-failed', { count: failed.length }),
      has('pick') && has('form') ? failed.length === 0 && t('check-passed') : t('check-by-hand'),
    ),
    colour: failed.length > 0 ? COLOUR.fight : COLOUR.victory,
    portrait: { subject: INSPECTOR, alt: t('button-admin-check') },
    rows: only<Row>(
      hasMenu && !has('pick') && pick,
      only(
        !has('form') && { ...control('admin check', t('check-form'), { ask: true }, 'primary'), emoji: '✏️' },
        control('admin check', t('check-again')),
        nav(t, 'admin setup'),
      ),
    ),
    private: true,
  };
}

export const checkCommand = command({
  name: 'admin check',
  emoji: '🩺',
  kind: 'act',
  admin: true,
  options: { picked: hidden(yesNo), ask: hidden(yesNo), typed: hidden(line(TYPED_LENGTH)) },
  run(context, { picked, ask, typed }): Screen {
    const { t, server, player } = context;
    if (context.isTerminal) refuse('check-needs-discord');
    if (ask) {
      const question = { label: t('check-asks'), option: 'typed', most: TYPED_LENGTH, preset: 'Arcanum' };
      return formScreen(control('admin check', t('check-form')), question);
    }
    const key = `${server.id} ${player.userId}`;
    const byHand = picked ? 'pick' : typed && 'form';
    const earlier = (byHand && reports.get(key)) || checkAll(context);
    const findings: Finding[] = [
      ...earlier.filter(({ subject }) => subject !== byHand),
      ...only(byHand && ({ subject: byHand } as const)),
    ];
    reports.set(key, findings);
    if (!byHand) context.forLog = { failures: String(findings.filter(({ failure }) => failure).length) };
    return reportScreen(context, findings);
  },
});
