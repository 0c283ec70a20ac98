import { and, eq, gt, sql } from 'drizzle-orm';
import { dropFinished } from '../../db/matches.js';
import { heapGames } from '../../db/schema/heap.js';
import { players } from '../../db/schema/people.js';
import type { Feature } from '../../game/feature.js';
import { offer } from '../../game/refusals.js';
import { nav } from '../../screens/controls.js';
import { nimCommands } from './commands.js';
import { involvesPlayer, waitingHeapGame } from './store.js';

export const heapFeature: Feature = {
  topic: 'heap',
  commands: nimCommands,
  shortcuts: () => ({ play: ['nim start'] }),
  heroless: true,
  remedies: { 'no-heap-game': offer('nim start') },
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
  ],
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
  personalData: (playerId) => [[heapGames, involvesPlayer(playerId)]],
  cleanUp: (db, now) => dropFinished(db, heapGames, now),
};
