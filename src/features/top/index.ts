import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import { type Board, medalFor, standings } from '../../game/members/boards.js';
import { toldApart } from '../../game/members/names.js';
import { choice, optional } from '../../game/options/options.js';
import { wornTitle } from '../../game/rewards/titles.js';
import { bold, faint } from '../../i18n/markup.js';
import { COLOUR, control, navRow } from '../../screens/controls.js';
import { lines, type Screen } from '../../screens/screen.js';

function boardsOf({ services }: Context): Board[] {
  return services.features.flatMap(({ boards = [] }) => boards);
}

const topCommand = command({
  name: 'top',
  emoji: '🏆',
  kind: 'view',
  options: { board: optional(choice('board', (context) => boardsOf(context).map(({ id }) => id))) },
  run(context, { board = 'level' }): Screen {
    const { t, db, player } = context;
    const boards = boardsOf(context);
    const ranked = boards.flatMap(({ id, ranking }) =>
      id === board ? standings(db, ranking(context), player.id) : [],
    );
    const rows = toldApart(context, ranked);
    const own = rows.find(({ playerId }) => playerId === player.id);
    const entries = rows.map((row) => {
      const line = `${medalFor(row.rank)} ${bold(row.name)} · ${t(`score-${board}`, { score: row.score })}`;
      return lines(row === own ? `${line} ◀` : line, faint(wornTitle(context, t, row.playerId) ?? ''));
    });
    const others = boards
      .filter(({ id }) => id !== board)
      .map(({ id }) => control('top', t(`board-${id}`), { board: id }));
    return {
      title: `🏆 ${t(`board-${board}`)}`,
      text: lines(...entries) || t('board-empty'),
      footer: own ? t('own-rank', { rank: own.rank }) : t('unranked'),
      colour: COLOUR.goods,
      rows: [{ placeholder: t('menu-boards'), options: others }, navRow(t, 'look', 'more')],
    };
  },
});

const commands = [topCommand];

export const topFeature: Feature<typeof commands> = {
  topic: 'together',
  commands,
  shortcuts: () => ({ server: ['top'] }),
  heroless: true,
};
