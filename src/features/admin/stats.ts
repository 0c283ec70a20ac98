import { startOfDay } from '../../engine/calendar.js';
import { command } from '../../game/command.js';
import { block } from '../../i18n/markup.js';
import type { Chart } from '../../pictures/picture.js';
import { COLOUR, navRow } from '../../screens/controls.js';
import { lines, paragraphs, type Screen } from '../../screens/screen.js';
import { dayName } from '../descent/days.js';
import { DAYS_SHOWN, MONTH_DAYS } from './census.js';
import { readAll } from './reading.js';

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Columns of equal width, the first to the left and the rest to the right. */
function tableOf(rows: readonly (readonly string[])[]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const cell = (text: string, column: number): string =>
    column === 0 ? text.padEnd(widthOf(0)) : text.padStart(widthOf(column));
  return block(lines(...rows.map((row) => row.map(cell).join(' '))));
}

export const statsCommand = command({
  name: 'admin stats',
  emoji: '📊',
  kind: 'act',
  admin: true,
  options: {},
  run(context): Screen {
    const { t, server, today } = context;
    const { members, made, spent, inMonth, newcomers, returns, played } = readAll(context, 'census', {
      serverId: server.id,
      zones: server.zones,
      today,
    });
    const days = members.map((_, index) => today - DAYS_SHOWN + 1 + index);
    const series = [
      { label: t('stats-members'), colour: COLOUR.mail, values: members },
      { label: t('stats-made'), colour: COLOUR.goods, values: made },
      { label: t('stats-spent'), colour: COLOUR.plain, values: spent },
    ];
    const subject: Chart = {
      kind: 'chart',
      days: days.map((day) => String(new Date(startOfDay(day)).getUTCDate())),
      panels: [
        { title: t('stats-members-by-day'), series: series.slice(0, 1) },
        { title: t('stats-gold'), series: series.slice(1) },
      ],
    };
    const pastimes = played.filter((each) => each.members > 0).sort((a, b) => b.members - a.members);
    const rows = days.map((day, index) => [
      dayName(t, day),
      ...series.map(({ values }) => t.number(values[index] ?? 0)),
    ]);
    context.forLog = {};
    return {
      title: `📊 ${t('button-admin-stats')}`,
      text: paragraphs(
        lines(
          t('stats-playing', { today: members.at(-1) ?? 0, month: inMonth, days: MONTH_DAYS }),
          t('stats-newcomers', { count: newcomers, days: MONTH_DAYS }),
          ...returns.map((each) => each.came > 0 && t('stats-returns', each)),
        ),
        pastimes.length > 0 &&
          lines(
            t('stats-played', { days: DAYS_SHOWN }),
            pastimes.map((each) => `${t(`pastime-${each.pastime}`)} ${each.members}`).join(' · '),
          ),
        t('stats-gold-total', { days: DAYS_SHOWN, made: sum(made), spent: sum(spent) }),
        tableOf([['', ...series.map(({ label }) => label)], ...rows]),
      ),
      footer: t('stats-footer'),
      picture: { subject, alt: t('stats-alt') },
      colour: COLOUR.history,
      rows: [navRow(t, 'admin transfers', 'admin settings')],
      private: true,
    };
  },
});
