import { isInWorld } from '../../db/queries.js';
import { heroes } from '../../db/schema/heroes.js';
import { NO_WORLD } from '../../db/schema/honours.js';
import { command } from '../../game/command.js';
import type { Feature } from '../../game/feature.js';
import type { Ranking } from '../../game/members/boards.js';
import { type Board, boardOf, standings, tallyRanking } from '../../game/members/boards.js';
import { choice, optional } from '../../game/options/options.js';
import { boardText } from '../../screens/board.js';
import { COLOUR, control, navRow } from '../../screens/controls.js';
import type { Screen } from '../../screens/screen.js';

function ofHeroes(id: string, ...order: Ranking['order']): Board {
  return {
    id,
    ranking: ({ server, world }) => ({
      rows: [heroes, isInWorld(heroes, server.id, world.id)],
      playerId: heroes.playerId,
      name: heroes.name,
      order,
    }),
  };
}

export const BOARDS: readonly Board[] = [
  ofHeroes('level', heroes.level, heroes.experience),
  ofHeroes('gold', heroes.gold),
  ofHeroes('bosses', heroes.bosses),
  { id: 'achievements', ranking: ({ server, world }) => tallyRanking(server.id, world.id, 'achievements') },
  { id: 'deep', ranking: ({ server, world }) => tallyRanking(server.id, world.id, 'deep-floor') },
  { id: 'heap', ranking: ({ server }) => tallyRanking(server.id, NO_WORLD, 'heap-games-won', 0) },
  { id: 'heap-points', ranking: ({ server }) => tallyRanking(server.id, NO_WORLD, 'heap-wins') },
  { id: 'heap-streak', ranking: ({ server }) => tallyRanking(server.id, NO_WORLD, 'heap-streak', 1, 'heap-dailies') },
];

const topCommand = command({
  name: 'top',
  emoji: '🏆',
  kind: 'view',
  options: {
    board: optional(
      choice(
        'board',
        BOARDS.map(({ id }) => id),
      ),
    ),
  },
  run(context, { board = 'level' }): Screen {
    const { t, db, player } = context;
    const ranked = BOARDS.flatMap(({ id, ranking }) =>
      id === board ? standings(db, ranking(context), player.id) : [],
    );
    const rows = boardOf(context, ranked);
    const own = rows.find(({ isOwn }) => isOwn);
    const others = BOARDS.filter(({ id }) => id !== board).map(({ id }) =>
      control('top', t(`board-${id}`), { board: id }),
    );
    return {
      title: `🏆 ${t(`board-${board}`)}`,
      text: boardText(rows, ({ score }) => t(`score-${board}`, { score })) || t('board-empty'),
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
