import { serverDays } from '../../db/server-days.js';
import { command } from '../../game/command.js';
import type { Feature } from '../../game/feature.js';
import { hidden, serial } from '../../game/options/options.js';
import { time } from '../../i18n/markup.js';
import { COLOUR, control } from '../../screens/controls.js';
import { lines, only, type Screen } from '../../screens/screen.js';
import { digestButtons, latestDigest, NEWS_DAYS, stoppedNote } from './digest.js';
import { forgetOldPosts, newsChannelOf, resumeAfterWrongClock } from './store.js';
import { newsChannels, newsPosts } from './tables.js';

const news = command({
  name: 'news',
  emoji: '📰',
  kind: 'view',
  options: { day: hidden(serial) },
  run(context, values): Screen {
    const { t, request } = context;
    const yesterday = context.today - 1;
    const digest = latestDigest(context, context, 0, Math.min(values.day ?? yesterday, yesterday));
    const earlier = digest && latestDigest(context, context, 0, digest.day - 1);
    const quiet = {
      title: `📰 ${t('button-news')}`,
      text: t('news-none', { when: time(context.midnight) }),
      colour: COLOUR.mail,
    };
    return {
      ...(digest?.screen ?? quiet),
      note: lines(
        digest && digest.day < yesterday && values.day === undefined && t('news-quiet'),
        request.admin && stoppedNote(context),
      ),
      rows: [
        [
          ...digestButtons(context),
          ...only(earlier && { ...control('news', t('news-earlier'), { day: earlier.day }), emoji: '◀️' }),
        ],
      ],
    };
  },
});

const commands = [news];

export const newsFeature: Feature<typeof commands> = {
  topic: 'daily',
  commands,
  heroless: true,
  tables: [newsChannels, newsPosts],
  cleanUp(db, now) {
    for (const day of serverDays(db, now)) forgetOldPosts(db, day, NEWS_DAYS);
    resumeAfterWrongClock(db, now);
  },
  postsIn: ({ db, server }) => newsChannelOf(db, server.id)?.channel,
  shortcuts: () => ({ server: ['news'] }),
};
