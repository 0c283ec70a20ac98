import { command } from '../../game/command.js';
import type { Feature } from '../../game/feature.js';
import { bySubject } from '../../game/news-lines.js';
import { privateIfShared } from '../../game/present.js';
import { faint, time } from '../../i18n/markup.js';
import { COLOUR, nav, navRow } from '../../screens/controls.js';
import { type Control, lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import { stoppedNote } from '../news/digest.js';

const MOST_ENTRIES = 8;

const today = command({
  name: 'today',
  emoji: '☀️',
  kind: 'view',
  options: {},
  run(context): Screen {
    const { t, request, services } = context;
    const entries = services.features.flatMap((feature) => feature.today?.(context) ?? []).sort(bySubject);
    const [open, done] = [entries.filter(({ isDone }) => !isDone), entries.filter(({ isDone }) => isDone)];
    const isNew = context.world.races.size > 0 && !context.findHero();
    const buttons = only(
      isNew && { ...nav(t, 'look'), label: t('button-play') },
      ...[...open, ...done].map(({ control }) => control),
    )
      .slice(0, MOST_ENTRIES)
      .map((button, index): Control => ({ ...button, style: index === 0 ? 'primary' : undefined }));
    return privateIfShared(context, {
      note: request.admin ? stoppedNote(context) : undefined,
      title: `☀️ ${t('button-today')}`,
      text: paragraphs(
        lines(isNew && t('today-no-hero'), ...open.map(({ text }) => text)) || t('today-all-done'),
        lines(...done.map(({ text }) => faint(text))),
        t('today-turns', { when: time(context.midnight) }),
      ),
      colour: COLOUR.goods,
      rows: [buttons.slice(0, 4), buttons.slice(4), navRow(t, ...only('news', !isNew && 'look'))],
    });
  },
});

const commands = [today];

export const todayFeature: Feature<typeof commands> = {
  topic: 'daily',
  commands,
  heroless: true,
  shortcuts: () => ({ first: ['today'] }),
};
