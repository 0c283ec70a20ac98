import { dayOf } from '../../engine/calendar.js';
import { type HeapGame, newPuzzle, resign, seatToMove, takeFromHeap } from '../../engine/heap/heap.js';
import { LADDER, nextPuzzle } from '../../engine/heap/ladder.js';
import { MOST_HEAP, MOST_LIMIT } from '../../engine/heap/rule-set.js';
import { RULES } from '../../engine/heap/rule-sets.js';
import { refuse } from '../../engine/refusal.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { choice, hidden, integer, optional, person, serial, yesNo } from '../../game/options/options.js';
import { withWaiting } from '../../game/present.js';
import type { Screen } from '../../screens/screen.js';
import { unhighlighted } from '../../screens/screen.js';
import { beginAgain, beginAgainstPen, beginWished } from './beginning.js';
import { dailyCommand } from './daily.js';
import { advanceHeapGame, heapGames, seatOf, showHeapGame } from './lifecycle.js';
import { gamesScreen, ladderScreen, statsScreen } from './lobby-screens.js';
import { anyCount, anySource, heapSizes } from './options.js';
import { ownRecord } from './record.js';
import type { HeapRow } from './store.js';

function ownGame(context: Context): number {
  return (heapGames.current(context) ?? refuse('no-heap-game')).id;
}

function advance(context: Context, row: HeapRow, moved: HeapGame): Screen {
  return showHeapGame(context, advanceHeapGame(context, row, moved));
}

function awaitingMove(context: Context, row: HeapRow): HeapRow {
  if (seatOf(heapGames.seatIn(context, row)) !== seatToMove(row.game)) refuse('not-your-turn');
  return row;
}

function take(context: Context, row: HeapRow, count: number, from?: number): Screen {
  return advance(context, awaitingMove(context, row), takeFromHeap(row.game, count, from));
}

/** While a game is under way, the likely move is back to it. */
function lobby(context: Context, screen: Screen): Screen {
  return withWaiting(context, heapGames.current(context) ? unhighlighted(screen) : screen);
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
    run: (context, { count, from }): Screen =>
      take(context, heapGames.find(context, ownGame(context), 'playing'), count, from),
  }),
  command({
    name: 'nim resign',
    emoji: '🪨',
    kind: 'act',
    options: { game: hidden(serial) },
    run(context, { game = ownGame(context) }): Screen {
      const row = heapGames.find(context, game, 'offered', 'playing');
      if (row.status === 'offered') return showHeapGame(context, heapGames.advance(context, row, 'withdrawn'));
      return advance(context, row, resign(row.game, seatOf(heapGames.seatIn(context, row))));
    },
  }),
  command({
    name: 'nim stats',
    emoji: '📊',
    kind: 'view',
    options: {},
    run: (context): Screen => statsScreen(context.t, context.player.name, ownRecord(context)),
  }),
  command({
    name: 'nim games',
    emoji: '🪨',
    kind: 'view',
    options: {},
    run: (context): Screen => lobby(context, gamesScreen(context.t, dayOf(context.now))),
  }),
  dailyCommand,
  command({
    name: 'nim puzzle',
    emoji: '🪨',
    kind: 'act',
    options: { number: optional(integer(1, LADDER.length)) },
    run(context, { number }): Screen {
      const open = heapGames.current(context);
      if (open?.puzzle && open.puzzle === (number ?? open.puzzle)) return showHeapGame(context, open);
      const step = number === undefined ? nextPuzzle(ownRecord(context).solved) : LADDER[number - 1];
      if (!step) return lobby(context, ladderScreen(context.t, ownRecord(context)));
      return beginAgainstPen(context, { game: newPuzzle(step.rules, step.position), puzzle: step.number });
    },
  }),
  command({
    name: 'nim ladder',
    emoji: '🪜',
    kind: 'view',
    options: {},
    run: (context): Screen => lobby(context, ladderScreen(context.t, ownRecord(context))),
  }),
  command({
    ...button,
    name: 'nim move',
    emoji: '🪨',
    options: { game: serial, count: serial, from: optional(serial) },
    run: (context, { game, count, from }): Screen => take(context, heapGames.findFresh(context, game), count, from),
  }),
  command({
    name: 'nim pick',
    emoji: '🪨',
    kind: 'view',
    hidden: true,
    options: { game: serial, part: optional(serial) },
    run: (context, { game, part }): Screen =>
      showHeapGame(context, awaitingMove(context, heapGames.findFresh(context, game)), part),
  }),
  command({
    name: 'nim coach',
    emoji: '🪨',
    kind: 'view',
    hidden: true,
    options: { game: serial, stage: serial },
    run: (context, { game, stage }): Screen =>
      showHeapGame(context, heapGames.find(context, game, 'over'), undefined, stage),
  }),
  command({
    ...button,
    name: 'nim rematch',
    emoji: '🪨',
    options: { game: serial, same: optional(yesNo) },
    run(context, { game, same }): Screen {
      const row = heapGames.find(context, game, 'over');
      const other = row.participants.find(({ playerId }) => playerId !== context.player.id);
      return beginAgain(context, row, other && { id: context.playerWithId(other.playerId).userId }, same);
    },
  }),
];
