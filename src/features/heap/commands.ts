import { matchStatus } from '../../engine/deadlines.js';
import { type HeapGame, newPuzzle, resign, seatToMove, takeFromHeap } from '../../engine/heap/heap.js';
import { LADDER, nextPuzzle } from '../../engine/heap/ladder.js';
import { MOST_HEAP, MOST_LIMIT } from '../../engine/heap/rule-set.js';
import { RULES } from '../../engine/heap/rule-sets.js';
import { refuse } from '../../engine/refusal.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { choice, hidden, integer, optional, person, serial, yesNo } from '../../game/options/options.js';
import type { Screen } from '../../screens/screen.js';
import { beginAgain, beginAgainstPen, beginWished } from './beginning.js';
import { dailyCommand } from './daily.js';
import { advanceHeapGame, heapChallenges, seatOf } from './lifecycle.js';
import { gamesScreen, ladderScreen, statsScreen } from './lobby.js';
import { anyCount, anySource, heapSizes } from './options.js';
import { heapScreen } from './screens.js';
import { type HeapRow, liveHeapGameOf, recordOf } from './store.js';

function ownGame({ db, player, now }: Context): number {
  return (liveHeapGameOf(db, player.id, now) ?? refuse('no-heap-game')).id;
}

function advance(context: Context, row: HeapRow, moved: HeapGame): Screen {
  return heapScreen(context, advanceHeapGame(context, row, moved));
}

/** A game in which it is the player's turn. A button also names the move that it was made for. */
function awaitingMove(context: Context, id: number, move?: number): HeapRow {
  const { row, side } = heapChallenges.open(context, id, 'playing');
  if (move !== undefined && move !== row.game.takes.length) heapChallenges.refuseOver('match-moved-on', row);
  if (seatOf(side) !== seatToMove(row.game)) refuse('not-your-turn');
  return row;
}

function take(context: Context, row: HeapRow, count: number, from?: number): Screen {
  return advance(context, row, takeFromHeap(row.game, count, from));
}

const button = { kind: 'act', hidden: true } as const;

export const nimCommands = [
  command({
    name: 'nim start',
    emoji: '🪨',
    kind: 'act',
    options: {
      heap: optional(integer(1, MOST_HEAP)),
      limit: optional(integer(1, MOST_LIMIT)),
      opponent: optional(person),
      rules: optional(choice('heap-name', RULES)),
      heaps: optional(heapSizes),
    },
    run: (context, { opponent, ...wish }): Screen => beginWished(context, wish, opponent),
  }),
  command({
    name: 'nim take',
    emoji: '🪨',
    kind: 'act',
    options: { count: anyCount, from: optional(anySource) },
    run: (context, { count, from }): Screen => take(context, awaitingMove(context, ownGame(context)), count, from),
  }),
  command({
    name: 'nim resign',
    emoji: '🪨',
    kind: 'act',
    options: { game: hidden(serial) },
    run(context, { game = ownGame(context) }): Screen {
      const { row, side } = heapChallenges.open(context, game);
      if (matchStatus(row, context.now) === 'offered')
        return heapScreen(context, heapChallenges.withdraw(context, row));
      return advance(context, heapChallenges.open(context, game, 'playing').row, resign(row.game, seatOf(side)));
    },
  }),
  command({ name: 'nim stats', emoji: '📊', kind: 'view', options: {}, run: statsScreen }),
  command({ name: 'nim games', emoji: '🪨', kind: 'view', options: {}, run: gamesScreen }),
  dailyCommand,
  command({
    name: 'nim puzzle',
    emoji: '🪨',
    kind: 'act',
    options: { number: optional(integer(1, LADDER.length)) },
    run(context, { number }): Screen {
      const { db, player, now } = context;
      const open = liveHeapGameOf(db, player.id, now);
      if (open?.puzzle && open.puzzle === (number ?? open.puzzle)) return heapScreen(context, open);
      const step = number === undefined ? nextPuzzle(recordOf(db, player).solved) : LADDER[number - 1];
      if (!step) return ladderScreen(context);
      return beginAgainstPen(context, { game: newPuzzle(step.rules, step.position), puzzle: step.number });
    },
  }),
  command({ name: 'nim ladder', emoji: '🪜', kind: 'view', options: {}, run: ladderScreen }),
  command({
    ...button,
    name: 'nim move',
    emoji: '🪨',
    options: { game: serial, move: serial, count: serial, from: optional(serial) },
    run: (context, { game, move, count, from }): Screen =>
      take(context, awaitingMove(context, game, move), count, from),
  }),
  command({
    name: 'nim pick',
    emoji: '🪨',
    kind: 'view',
    hidden: true,
    options: { game: serial, move: serial, part: optional(serial) },
    run: (context, { game, move, part }): Screen => heapScreen(context, awaitingMove(context, game, move), { part }),
  }),
  command({
    name: 'nim coach',
    emoji: '🪨',
    kind: 'view',
    hidden: true,
    options: { game: serial, stage: serial },
    run: (context, { game, stage }): Screen =>
      heapScreen(context, heapChallenges.open(context, game, 'over').row, { stage }),
  }),
  command({
    ...button,
    name: 'nim rematch',
    emoji: '🪨',
    options: { game: serial, same: optional(yesNo) },
    run(context, { game, same }): Screen {
      const { row, side } = heapChallenges.open(context, game, 'over');
      const otherId = side === 0 ? row.opponentId : row.playerId;
      return beginAgain(
        context,
        row,
        otherId === null ? undefined : { id: context.playerWithId(otherId).userId },
        same,
      );
    },
  }),
  ...heapChallenges.commands(),
];
