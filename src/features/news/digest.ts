import { startOfDay } from '../../engine/calendar.js';
import type { Context } from '../../game/context.js';
import { bySubject, type NewsLine, SUBJECTS } from '../../game/news-lines.js';
import type { ServerContext } from '../../game/server-context.js';
import { longDate } from '../../i18n/dates.js';
import { channelLink } from '../../i18n/markup.js';
import { COLOUR, nav } from '../../screens/controls.js';
import { type Control, lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { newsChannelOf } from './store.js';

/** How far back the news can be read. Features keep the rows that it is worded from for at least this long. */
export const NEWS_DAYS = 10;

interface Digest {
  readonly day: number;
  readonly screen: Screen;
}

export function digestOf(context: ServerContext, { t, world }: Wording, day: number): Digest | undefined {
  const news = context.services.features
    .flatMap((feature) => feature.news?.(context, { t, world }, day) ?? [])
    .sort(bySubject);
  if (news.every(({ isStanding }) => isStanding)) return undefined;
  const of = (...subjects: NewsLine['about'][]): string[] =>
    news.filter(({ about }) => subjects.includes(about)).map(({ text }) => (typeof text === 'string' ? text : text()));
  const briefs = SUBJECTS.filter((subject) => subject !== 'descent' && subject !== 'front');
  const screen = {
    title: `📰 ${t('news-title', { date: longDate(t.language).format(startOfDay(day)) })}`,
    text: paragraphs(lines(...of('descent')), ...of('front'), lines(...of(...briefs))),
    colour: COLOUR.mail,
  };
  return { day, screen };
}

/** The news of the latest day, from `last` back to `first`, on which anything happened. */
export function latestDigest(
  context: ServerContext,
  wording: Wording,
  first: number,
  last: number,
): Digest | undefined {
  for (let day = last; day >= Math.max(first, context.today - NEWS_DAYS); day--) {
    const digest = digestOf(context, wording, day);
    if (digest) return digest;
  }
  return undefined;
}

/** The ways from the news into the game. */
export function digestButtons({ t, world }: Wording): Control[] {
  return only(nav(t, 'today', undefined, 'primary'), world.war && nav(t, 'war'));
}

/** Why a server's posts have stopped, or the latest was skipped. */
export function stoppedNote({ t, db, server }: Context): string | undefined {
  const { status, channel = '', refusal } = newsChannelOf(db, server.id) ?? {};
  if (status === 'gone' || status === 'forbidden') return t(`news-${status}`, { channel: channelLink(channel) });
  return status === 'on' && refusal ? t('news-skipped', { cause: refusal }) : undefined;
}
