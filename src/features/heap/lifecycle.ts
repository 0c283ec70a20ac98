import { updateMatch } from '../../db/matches.js';
import { heapGames } from '../../db/schema/heap.js';
import { otherSide, type Side } from '../../engine/battle/fighter.js';
import { type HeapGame, resign, type Seat, seatToMove, winnerOf } from '../../engine/heap/heap.js';
import { penMoves } from '../../engine/heap/pen.js';
import type { Context } from '../../game/context.js';
import { Challenges } from '../../game/members/challenges.js';
import { recordResult } from './results.js';
import { heapScreen } from './screens.js';
import { findHeapGame, type HeapRow, liveHeapGameOf } from './store.js';

/** Whoever starts a game moves second, so the challenger's seat is 1. */
export const seatOf: (side: Side) => Seat = otherSide;

/** Stores a move, with PEN's answer to it and the result if there is one. */
export function advanceHeapGame(context: Context, row: HeapRow, moved: HeapGame): HeapRow {
  const game = row.opponentId === null ? penMoves(moved) : moved;
  const isOver = winnerOf(game) !== null;
  return updateMatch(context.db, heapGames, row, {
    game,
    status: isOver ? 'over' : 'playing',
    at: context.now,
    ranked: isOver ? recordResult(context, { ...row, game }) : row.ranked,
  });
}

export const heapChallenges = new Challenges<HeapRow, 'nim'>({
  group: 'nim',
  option: 'game',
  table: heapGames,
  words: { underWay: 'heap-under-way', accepted: 'heap-accepted' },
  find: findHeapGame,
  current: ({ db, player, now }) => liveHeapGameOf(db, player.id, now),
  players: (_, { playerId, opponentId }) => [playerId, opponentId],
  sideToMove: ({ game }) => otherSide(seatToMove(game)),
  begin: (context, row) => advanceHeapGame(context, row, row.game),
  timeOut: (context, row, loser) => advanceHeapGame(context, row, resign(row.game, seatOf(loser))),
  screen: heapScreen,
});
