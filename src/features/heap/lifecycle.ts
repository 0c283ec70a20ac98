import { otherSide } from '../../engine/battle/fighter.js';
import { dayOf } from '../../engine/calendar.js';
import type { HeapGame, Seat } from '../../engine/heap/heap.js';
import { resign, seatToMove, winnerOf } from '../../engine/heap/heap.js';
import { penMoves } from '../../engine/heap/pen.js';
import { ActivityKind } from '../../game/activities/kind.js';
import type { Context } from '../../game/context.js';
import type { Screen } from '../../screens/screen.js';
import { recordOf } from './record.js';
import { recordResult } from './results.js';
import { heapScreen } from './screens.js';
import type { HeapRow, HeapState } from './store.js';
import { dailyResults, HEAP_KIND, isAgainstPen, triesUpTo } from './store.js';

/** Whoever starts a game moves second, so their seat at the heap is 1. */
export const seatOf: (seat: number) => Seat = otherSide;

/** Stores a move, with PEN's answer to it and the result if there is one. */
export function advanceHeapGame(context: Context, row: HeapRow, moved: HeapGame): HeapRow {
  const game = isAgainstPen(row) ? penMoves(moved) : moved;
  if (winnerOf(game) === null) return heapGames.advance(context, row, 'playing', { game });
  return heapGames.advance(context, row, 'over', { game, ranked: recordResult(context, { ...row, game }) });
}

/** `part` is the part of the moves that has been picked, and `stage` how much the coach has been asked to say. */
export function showHeapGame(context: Context, row: HeapRow, part?: number, stage?: number): Screen {
  const { db, server, player } = context;
  const view = heapGames.viewOf(context, row);
  if (row.status !== 'over' || !row.game.isPuzzle) return heapGames.show(context, row, heapScreen(view, part));
  const solvers = row.day === null ? [] : dailyResults(db, server.id, row.day).solvers;
  const ending = {
    record: recordOf(db, player.id, row.day ?? 0),
    own: solvers.find(({ playerId }) => playerId === player.id),
    stage: stage ?? triesUpTo(context, row),
    isToday: row.day === dayOf(context.now),
  };
  return heapGames.show(context, row, heapScreen(view, part, ending));
}

export const heapGames: ActivityKind<HeapState> = new ActivityKind<HeapState>({
  kind: HEAP_KIND,
  emoji: '🪨',
  words: { show: 'button-nim-show', underWay: 'heap-under-way' },
  isHeroless: true,
  screen: showHeapGame,
  challenge: {
    accepted: 'heap-accepted',
    seatToMove: ({ game }) => otherSide(seatToMove(game)),
    begin: (context, row) => advanceHeapGame(context, row, row.game),
    timeOut: (context, row, loser) => advanceHeapGame(context, row, resign(row.game, seatOf(loser))),
  },
});
