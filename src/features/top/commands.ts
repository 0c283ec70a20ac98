import { BOARDS, standings } from '../../db/boards.js';
import { command } from '../../game/command.js';
import { choice, optional } from '../../game/options.js';
import { bold } from '../../i18n/markup.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { lines } from '../../screens/screen.js';

const MEDALS = ['🥇', '🥈', '🥉'];

export const topCommand = command({
  name: 'top',
  kind: 'view',
  options: { board: optional(choice('board', BOARDS)) },
  run({ t, db, server, world, player }, { board = 'level' }) {
    const rows = standings(db, board, server.id, world.id, player.id);
    const own = rows.find(({ playerId }) => playerId === player.id);
    const entries = rows.map((row) => {
      const line = `${MEDALS[row.rank - 1] ?? `#${row.rank}`} ${bold(row.name)} · ${t(`score-${board}`, { score: row.score })}`;
      return row === own ? `${line} ◀` : line;
    });
    const others = BOARDS.filter((other) => other !== board).map((other) =>
      control('top', t(`board-${other}`), { board: other }),
    );
    return {
      title: `🏆 ${t(`board-${board}`)}`,
      text: lines(...entries) || t('board-empty'),
      footer: own ? t('own-rank', { rank: own.rank }) : t('unranked'),
      colour: COLOUR.goods,
      rows: [[...others, nav(t, 'look')]],
    };
  },
});
