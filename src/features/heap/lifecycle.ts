import { otherSide } from '../../engine/battle/fighter.js';
import type { HeapGame, Seat } from '../../engine/heap/heap.js';
import { resign, winnerOf } from '../../engine/heap/heap.js';
import { penMoves } from '../../engine/heap/pen.js';
import { ActivityKind } from '../../game/activities/kind.js';
import type { Context } from '../../game/context.js';
import { only, type Screen } from '../../screens/screen.js';
import { advanceTable, openTables, tableHere } from './open-table.js';
import { recordOf } from './record.js';
import { recordResult } from './results.js';
import { heapScreen } from './screens.js';
import { advanceSlowMatch, ownSlowMatches, slowMatches, slowView } from './slow.js';
import type { HeapRow, HeapState } from './store.js';
import { awaited, dailyResults, HEAP_KIND, isAgainstPen, triesUpTo } from './store.js';

/** Whoever starts a game moves second, so their seat at the heap is 1. */
export const seatOf: (seat: number) => Seat = otherSide;

/** Which of the three ways to play a game is: at once, slowly, or at an open table. */
export function kindOf({ kind }: Pick<HeapRow, 'kind'>): ActivityKind<HeapState> {
  return [slowMatches, openTables].find(({ rules }) => rules.kind === kind) ?? heapGames;
}

/** The games that a typed move may be for. Beside the player's own, only those count that have moved since it did. */
export function gamesMeant(context: Context): HeapRow[] {
  const own = heapGames.current(context);
  const slow = ownSlowMatches(context).filter(({ row }) => row.status === 'playing');
  const others = only(tableHere(context), ...slow.map(({ row, isDue }) => isDue && row));
  if (own) return [own, ...others.filter(({ at }) => at >= own.at)];
  return others.length > 0 ? others : slow.map(({ row }) => row);
}

/** Stores a move, with PEN's answer to it and the result if there is one. */
export function advanceHeapGame(context: Context, row: HeapRow, moved: HeapGame): HeapRow {
  if (kindOf(row) === slowMatches) return advanceSlowMatch(context, row, moved);
  if (kindOf(row) === openTables) return advanceTable(context, row, moved);
  const game = isAgainstPen(row) ? penMoves(moved) : moved;
  if (winnerOf(game) === null) return heapGames.advance(context, row, 'playing', { game });
  return heapGames.advance(context, row, 'over', { game, ranked: recordResult(context, { ...row, game }) });
}

/** `part` is the part of the moves that has been picked, and `stage` how much the coach has been asked to say. */
export function showHeapGame(context: Context, row: HeapRow, part?: number, stage?: number): Screen {
  const { db, server, player } = context;
  const kind = kindOf(row);
  const view = kind === slowMatches ? slowView(context, row) : kind.viewOf(context, row);
  if (row.status !== 'over' || kind !== heapGames) return kind.show(context, row, heapScreen(view, part));
  const solvers = row.day === null ? [] : dailyResults(db, server.id, row.day).solvers;
  const ending = {
    record: recordOf(db, player.id, row.day ?? 0),
    own: solvers.find(({ playerId }) => playerId === player.id),
    stage: stage ?? triesUpTo(context, row),
    isToday: row.day === context.today,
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
    seatToMove: awaited,
    begin: (context, row) => advanceHeapGame(context, row, row.game),
    timeOut: (context, row, loser) => advanceHeapGame(context, row, resign(row.game, seatOf(loser))),
  },
});
