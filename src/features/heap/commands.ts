import { randomInt } from 'node:crypto';
import {
  findHeapGame,
  type HeapRow,
  heapChallenge,
  insertHeapGame,
  liveHeapGameOf,
  matchStatus,
  updateHeapGame,
} from '../../db/matches.js';
import { insertPlayer, updatePlayer } from '../../db/players.js';
import { claimableAt } from '../../engine/deadlines.js';
import {
  fairStart,
  type HeapGame,
  MOST_HEAP,
  MOST_LIMIT,
  newHeapGame,
  penMoves,
  resign,
  type Seat,
  seatToMove,
  takeFromHeap,
  winnerOf,
} from '../../engine/heap/heap.js';
import { refuse } from '../../engine/refusal.js';
import { diceFor } from '../../engine/rolls.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { notifyAccepted, pingOf } from '../../game/notices.js';
import { hidden, integer, type Option, optional, person, serial, toNumber } from '../../game/options.js';
import { refuseShowing } from '../../game/refusal-with-screen.js';
import type { Person } from '../../game/request.js';
import { time } from '../../i18n/markup.js';
import { COLOUR, nav } from '../../screens/controls.js';
import type { Screen } from '../../screens/screen.js';
import { DEFAULT_WORLD } from '../../world/bundled.js';
import { heapScreen } from './screens.js';

function refuseOver(code: string, row: HeapRow): never {
  return refuseShowing(code, {}, (context) => heapScreen(context, row));
}

/** The game that a button names, or else the player's own, with the player's seat in it. */
function gameOf(context: Context, id?: number): { row: HeapRow; seat: Seat } {
  const { db, player, now } = context;
  const row =
    id === undefined
      ? (liveHeapGameOf(db, player.id, now) ?? refuse('no-heap-game'))
      : (findHeapGame(db, id) ?? refuse('match-gone'));
  if (row.playerId !== player.id && row.opponentId !== player.id) refuse('match-not-yours');
  return { row, seat: row.playerId === player.id ? 1 : 0 };
}

function gameAt(context: Context, status: HeapRow['status'], id?: number): { row: HeapRow; seat: Seat } {
  const found = gameOf(context, id);
  if (matchStatus(found.row, context.now) !== status) refuseOver('match-moved-on', found.row);
  return found;
}

function ensureFree(context: Context): void {
  const current = liveHeapGameOf(context.db, context.player.id, context.now);
  if (current) refuseOver('heap-under-way', current);
}

function recordResult(context: Context, playerId: number, hasWon: boolean): void {
  const player = context.playerWithId(playerId);
  const heapStreak = hasWon ? player.heapStreak + 1 : 0;
  updatePlayer(context.db, player, {
    heapWins: player.heapWins + Number(hasWon),
    heapLosses: player.heapLosses + Number(!hasWon),
    heapStreak,
    heapBestStreak: Math.max(player.heapBestStreak, heapStreak),
  });
}

/** Stores a move, with PEN's answer to it and the result if there is one. */
function advance(context: Context, row: HeapRow, moved: HeapGame): Screen {
  const game = row.opponentId === null ? penMoves(moved) : moved;
  const winner = winnerOf(game);
  // A heap of one is lost by whoever moves first, and proves nothing about either player.
  if (winner !== null && game.start > 1) {
    recordResult(context, row.playerId, winner === 1);
    if (row.opponentId !== null) recordResult(context, row.opponentId, winner === 0);
  }
  return heapScreen(
    context,
    updateHeapGame(context.db, row, { game, status: winner === null ? 'playing' : 'over', at: context.now }),
  );
}

function begin(context: Context, heap: number | undefined, limit: number | undefined, opponent?: Person): Screen {
  const { t, db, now, player, server } = context;
  ensureFree(context);
  const dice = diceFor(randomInt(2 ** 32), 'heap', 0);
  if (!opponent) {
    const start = fairStart(dice, heap, limit);
    const game = newHeapGame(start.heap, start.limit);
    return advance(context, insertHeapGame(db, { playerId: player.id, game, status: 'playing', at: now }), game);
  }
  const known = context.ensureApproachable(opponent);
  const name = context.nameOf(opponent);
  const other = known ?? insertPlayer(db, server.id, { id: opponent.id, name, handle: name });
  const theirs = heapChallenge(db, other.id, player.id, now);
  if (theirs) return { ...heapScreen(context, theirs), fresh: true };
  const game = newHeapGame(heap ?? dice.between(15, 30), limit ?? 3);
  const row = insertHeapGame(db, { playerId: player.id, opponentId: other.id, game, status: 'offered', at: now });
  return {
    ...heapScreen(context, row),
    note: t('heap-challenge', { name: player.name }),
    ping: pingOf(context, other.id),
    fresh: true,
  };
}

function take(context: Context, count: number, id?: number, move?: number): Screen {
  const { row, seat } = gameAt(context, 'playing', id);
  if (move !== undefined && move !== row.game.takes.length) refuseOver('match-moved-on', row);
  if (seat !== seatToMove(row.game)) refuse('not-your-turn');
  return advance(context, row, takeFromHeap(row.game, count));
}

/** It has no bounds, and takes any text, because an illegal move has to be able to lose the game. */
const anyCount: Option<number> = { type: 'integer', required: true, read: (_, given) => toNumber(given) };
const button = { kind: 'act', hidden: true, options: { game: serial } } as const;

function withdraw(context: Context, row: HeapRow): Screen {
  return heapScreen(context, updateHeapGame(context.db, row, { status: 'withdrawn', at: context.now }));
}

export const nimCommands = [
  command({
    name: 'nim start',
    kind: 'act',
    options: {
      heap: optional(integer(1, MOST_HEAP)),
      limit: optional(integer(1, MOST_LIMIT)),
      opponent: optional(person),
    },
    run: (context, { heap, limit, opponent }) => begin(context, heap, limit, opponent),
  }),
  command({
    name: 'nim take',
    kind: 'act',
    options: { count: anyCount },
    run: (context, { count }) => take(context, count),
  }),
  command({
    name: 'nim resign',
    kind: 'act',
    options: { game: hidden(serial) },
    run(context, { game }) {
      const { row, seat } = gameOf(context, game);
      if (matchStatus(row, context.now) === 'offered') return withdraw(context, row);
      return advance(context, gameAt(context, 'playing', row.id).row, resign(row.game, seat));
    },
  }),
  command({
    name: 'nim stats',
    kind: 'view',
    options: {},
    run: ({ t, player }) => ({
      title: `🪨 ${t('heap-stats-title', { name: player.name })}`,
      text: t('heap-stats', {
        wins: player.heapWins,
        losses: player.heapLosses,
        streak: player.heapStreak,
        best: player.heapBestStreak,
      }),
      colour: COLOUR.plain,
      rows: [[nav(t, 'nim start'), nav(t, 'top', { board: 'heap' }), nav(t, 'look')]],
    }),
  }),
  command({
    ...button,
    name: 'nim show',
    kind: 'view',
    run: (context, { game }) => ({ ...heapScreen(context, gameOf(context, game).row), fresh: true }),
  }),
  command({
    ...button,
    name: 'nim move',
    options: { game: serial, move: serial, count: serial },
    run: (context, { game, move, count }) => take(context, count, game, move),
  }),
  command({
    ...button,
    name: 'nim accept',
    run(context, { game }) {
      const { row, seat } = gameAt(context, 'offered', game);
      if (seat !== 0) refuse('own-challenge');
      ensureFree(context);
      context.ensureApproachable({ id: context.playerWithId(row.playerId).userId });
      notifyAccepted(context, { playerId: row.playerId, world: DEFAULT_WORLD }, 'heap-accepted', row.at);
      return advance(context, row, row.game);
    },
  }),
  command({
    ...button,
    name: 'nim decline',
    run: (context, { game }) => withdraw(context, gameAt(context, 'offered', game).row),
  }),
  command({
    ...button,
    name: 'nim claim',
    run(context, { game }) {
      const { row, seat } = gameAt(context, 'playing', game);
      if (seat === seatToMove(row.game)) refuse('your-turn');
      if (context.now < claimableAt(context, row)) refuse('too-early', { when: time(claimableAt(context, row)) });
      return advance(context, row, resign(row.game, seatToMove(row.game)));
    },
  }),
  command({
    ...button,
    name: 'nim rematch',
    run(context, { game }) {
      const { row, seat } = gameAt(context, 'over', game);
      const otherId = seat === 1 ? row.opponentId : row.playerId;
      return begin(
        context,
        row.game.start,
        row.game.limit,
        otherId === null ? undefined : { id: context.playerWithId(otherId).userId },
      );
    },
  }),
];
