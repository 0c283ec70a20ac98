import { randomInt } from 'node:crypto';
import { enrol } from '../../db/claims.js';
import { matchStatus } from '../../engine/deadlines.js';
import {
  fairStart,
  friendlyStart,
  type HeapGame,
  MOST_HEAP,
  MOST_LIMIT,
  newHeapGame,
  resign,
  seatToMove,
  takeFromHeap,
} from '../../engine/heap/heap.js';
import { refuse } from '../../engine/refusal.js';
import { diceFor } from '../../engine/rolls.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { pingOf } from '../../game/notices.js';
import { hidden, integer, type Option, optional, person, serial, toNumber } from '../../game/options.js';
import type { Person } from '../../game/request.js';
import { COLOUR, nav } from '../../screens/controls.js';
import type { Screen } from '../../screens/screen.js';
import { advanceHeapGame, heapChallenges, seatOf } from './lifecycle.js';
import { heapScreen } from './screens.js';
import type { HeapRow } from './store.js';
import { heapChallenge, insertHeapGame, liveHeapGameOf } from './store.js';

function ownGame({ db, player, now }: Context): number {
  return (liveHeapGameOf(db, player.id, now) ?? refuse('no-heap-game')).id;
}

function advance(context: Context, row: HeapRow, moved: HeapGame): Screen {
  return heapScreen(context, advanceHeapGame(context, row, moved));
}

function take(context: Context, count: number, id = ownGame(context), move?: number): Screen {
  const { row, side } = heapChallenges.open(context, id, 'playing');
  if (move !== undefined && move !== row.game.takes.length) heapChallenges.refuseOver('match-moved-on', row);
  if (seatOf(side) !== seatToMove(row.game)) refuse('not-your-turn');
  return advance(context, row, takeFromHeap(row.game, count));
}

function begin(context: Context, heap: number | undefined, limit: number | undefined, opponent?: Person): Screen {
  const { t, db, now, player, server } = context;
  heapChallenges.ensureFree(context);
  const dice = diceFor(randomInt(2 ** 32), 'heap', 0);
  const start = (opponent ? friendlyStart : fairStart)(dice, heap, limit);
  const game = newHeapGame(start.heap, start.limit);
  if (!opponent) {
    return advance(context, insertHeapGame(db, { playerId: player.id, game, status: 'playing', at: now }), game);
  }
  const known = context.ensureApproachable(opponent);
  const name = context.nameOf(opponent);
  const other = known ?? enrol(db, server, { id: opponent.id, name, handle: name });
  const theirs = heapChallenge(db, other.id, player.id, now);
  if (theirs) return { ...heapScreen(context, theirs), fresh: true };
  const row = insertHeapGame(db, { playerId: player.id, opponentId: other.id, game, status: 'offered', at: now });
  return {
    ...heapScreen(context, row),
    note: t('heap-challenge', { name: player.name }),
    ping: pingOf(context, other.id),
    fresh: true,
  };
}

/** It has no bounds, and takes any text, because an illegal move has to be able to lose the game. */
const anyCount: Option<number> = { type: 'integer', required: true, read: (_, given) => toNumber(given) };
const button = { kind: 'act', hidden: true, options: { game: serial } } as const;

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
    run(context, { game = ownGame(context) }) {
      const { row, side } = heapChallenges.open(context, game);
      if (matchStatus(row, context.now) === 'offered')
        return heapScreen(context, heapChallenges.withdraw(context, row));
      return advance(context, heapChallenges.open(context, game, 'playing').row, resign(row.game, seatOf(side)));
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
    name: 'nim move',
    options: { game: serial, move: serial, count: serial },
    run: (context, { game, move, count }) => take(context, count, game, move),
  }),
  command({
    ...button,
    name: 'nim rematch',
    run(context, { game }) {
      const { row, side } = heapChallenges.open(context, game, 'over');
      const otherId = side === 0 ? row.opponentId : row.playerId;
      return begin(
        context,
        row.game.start,
        row.game.limit,
        otherId === null ? undefined : { id: context.playerWithId(otherId).userId },
      );
    },
  }),
  ...heapChallenges.commands(),
];
