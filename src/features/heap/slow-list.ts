import { showControl } from '../../game/activities/screens.js';
import type { Context } from '../../game/context.js';
import type { TodayLine } from '../../game/news-lines.js';
import { nav } from '../../screens/controls.js';
import { type Control, lines } from '../../screens/screen.js';
import { someNames } from '../../screens/wording.js';
import { ownSlowMatches, slowMatches } from './slow.js';
import { rulesName } from './wording.js';

const STANDINGS = ['due', 'invited', 'waiting'] as const;

/** The player's matches, those that wait for them first. */
function listed(context: Context) {
  return ownSlowMatches(context)
    .map(({ row, name, isDue }) => {
      const standing: (typeof STANDINGS)[number] = !isDue ? 'waiting' : row.status === 'offered' ? 'invited' : 'due';
      return { row, name, isDue, standing };
    })
    .sort((a, b) => Number(b.isDue) - Number(a.isDue));
}

export function slowControls(context: Context): Control[] {
  const { t } = context;
  return listed(context).map(({ row, name, isDue, standing }) => ({
    ...showControl(t, slowMatches.rules, row.id),
    label: `${name} · ${rulesName(t, row.game.rules)}`,
    emoji: isDue ? '👉' : '⏳',
    detail: t(`heap-slow-${standing}`, { names: name }),
  }));
}

export function slowToday(context: Context): TodayLine[] {
  const { t } = context;
  const all = listed(context);
  const [first, second] = all;
  if (!first) return [];
  const texts = STANDINGS.map((standing) => {
    const names = all.filter((match) => match.standing === standing).map(({ name }) => name);
    return names.length > 0 && `🐌 ${t(`heap-slow-${standing}`, { names: someNames(t, names) })}`;
  });
  const control = second?.isDue === first.isDue ? nav(t, 'nim games') : showControl(t, slowMatches.rules, first.row.id);
  return [{ about: 'heap', text: lines(...texts), control, isDone: !first.isDue }];
}
