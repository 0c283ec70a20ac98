import { and, eq, gt, lt, sql } from 'drizzle-orm';
import { dropFinished } from '../../db/matches.js';
import { rowsOfPlayer } from '../../db/queries.js';
import { heapDailies, heapGames, heapRecords } from '../../db/schema/heap.js';
import { players } from '../../db/schema/people.js';
import { dayOf } from '../../engine/calendar.js';
import type { Feature } from '../../game/feature.js';
import type { Board, Ranking } from '../../game/members/boards.js';
import { offer } from '../../game/refusals/remedies.js';
import { nav } from '../../screens/controls.js';
import { nimCommands } from './commands.js';
import { DAYS_KEPT, dailyNews, dailyToday } from './daily.js';
import { involvesPlayer, waitingHeapGame } from './store.js';

function recordBoard(id: string, ...order: Ranking['order']): Board {
  return {
    id,
    ranking: ({ server }) => ({
      rows: [heapRecords, and(eq(heapRecords.serverId, server.id), gt(order[0], 0))],
      playerId: heapRecords.playerId,
      name: sql`(select name from ${players} where id = player_id)`,
      order,
    }),
  };
}

export const heapFeature: Feature<typeof nimCommands> = {
  topic: 'heap',
  commands: nimCommands,
  shortcuts: () => ({ play: ['nim games', 'nim daily'] }),
  heroless: true,
  remedies: { 'no-heap-game': offer('nim games') },
  boards: [
    {
      id: 'heap',
      ranking: ({ server }) => ({
        rows: [players, and(eq(players.serverId, server.id), sql`heap_wins + heap_losses > 0`)],
        playerId: players.id,
        name: players.name,
        order: [players.heapWins],
      }),
    },
    recordBoard('heap-points', heapRecords.points),
    recordBoard('heap-streak', heapRecords.bestDailyStreak, heapRecords.dailiesSolved),
  ],
  today: dailyToday,
  news: dailyNews,
  waiting({ t, db, player, now }) {
    const row = waitingHeapGame(db).get({ playerId: player.id, now });
    return row && nav(t, 'nim show', { game: row.id }, 'primary');
  },
  calledOff: (from, to, since) => [
    heapGames,
    and(
      eq(heapGames.playerId, from),
      eq(heapGames.opponentId, to),
      eq(heapGames.status, 'withdrawn'),
      gt(heapGames.at, since),
    ),
  ],
  personalData: (playerId) => [
    [heapGames, involvesPlayer(playerId)],
    ...rowsOfPlayer(playerId, heapRecords, heapDailies),
  ],
  cleanUp(db, now) {
    dropFinished(db, heapGames, now);
    db.delete(heapDailies)
      .where(lt(heapDailies.day, dayOf(now) - DAYS_KEPT))
      .run();
  },
};
