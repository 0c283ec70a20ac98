import { hasBlocked } from '../../db/blocks.js';
import type { ActivityStatus } from '../../engine/deadlines.js';
import { type HeapGame, newPuzzle, resign, seatToMove, takeFromHeap } from '../../engine/heap/heap.js';
import { LADDER, nextPuzzle } from '../../engine/heap/ladder.js';
import { PUPILS } from '../../engine/heap/pupils.js';
import { MOST_HEAP, MOST_LIMIT } from '../../engine/heap/rule-set.js';
import { RULES } from '../../engine/heap/rule-sets.js';
import { refuse } from '../../engine/refusal.js';
import { kindAt } from '../../game/activities/members.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { toldApart } from '../../game/members/names.js';
import { choice, hidden, integer, type Option, optional, person, serial, yesNo } from '../../game/options/options.js';
import { withWaiting } from '../../game/present.js';
import type { Screen } from '../../screens/screen.js';
import { MENU_LENGTH, only, unhighlighted } from '../../screens/screen.js';
import { beginAgain, beginAgainstPen, beginWished } from './beginning.js';
import { dailyCommand } from './daily.js';
import { advanceHeapGame, gamesMeant, heapGames, kindOf, seatOf, showHeapGame } from './lifecycle.js';
import { gamesScreen, ladderScreen, statsScreen } from './lobby-screens.js';
import { isOpener, tableHere } from './open-table.js';
import { challengeTermsScreen, opponentsScreen } from './opponent-screens.js';
import { anyCount, anySource, heapSizes, setAmounts } from './options.js';
import { ownRecord } from './record.js';
import { ownSlowMatches } from './slow.js';
import { slowControls } from './slow-list.js';
import { type HeapRow, possibleOpponents } from './store.js';

function onlyGame(games: readonly HeapRow[]): number {
  const [game, another] = games;
  return another ? refuse('heap-which-game') : (game ?? refuse('no-heap-game')).id;
}

function gameAt(context: Context, id: number, ...statuses: ActivityStatus[]): HeapRow {
  return kindOf(kindAt(context, id).rules).find(context, id, ...statuses);
}

/** The game of a button that counts only on the position that it was drawn for. */
function freshGameAt(context: Context, id: number): HeapRow {
  const row = gameAt(context, id, 'playing');
  kindOf(row).ensureFresh(context, row);
  return row;
}

/** A table is closed by whoever opened it, and nobody loses. */
function giveUp(context: Context, row: HeapRow): Screen {
  const kind = kindOf(row);
  if (row.table && !isOpener(context, row)) refuse('heap-table-not-yours');
  if (row.table || row.status === 'offered') return showHeapGame(context, kind.advance(context, row, 'withdrawn'));
  return advance(context, row, resign(row.game, seatOf(kind.seatIn(context, row))));
}

function advance(context: Context, row: HeapRow, moved: HeapGame): Screen {
  return showHeapGame(context, advanceHeapGame(context, row, moved));
}

function awaitingMove(context: Context, row: HeapRow): HeapRow {
  if (!row.table && seatOf(kindOf(row).seatIn(context, row)) !== seatToMove(row.game)) refuse('not-your-turn');
  return row;
}

function take(context: Context, row: HeapRow, count: number, from?: number): Screen {
  return advance(context, awaitingMove(context, row), takeFromHeap(row.game, count, from));
}

/** While a game is under way, the likely move is back to it. */
function lobby(context: Context, screen: Screen): Screen {
  return withWaiting(context, heapGames.current(context) ? unhighlighted(screen) : screen);
}

/** While a game is under way, only one that goes on beside it can be started. */
function ifFree<Value>(option: Option<Value>): Option<Value | undefined> {
  const isBusy = (context: Context): boolean => {
    const [open, { slow, open: table }] = [heapGames.current(context), context.request.args];
    return open !== undefined && (open.ranked || !open.game.isPuzzle) && !slow && !table;
  };
  const suggest: Option<Value>['suggest'] = (context, typed) =>
    isBusy(context) ? [] : (option.suggest?.(context, typed) ?? []);
  return { ...optional(option), suggest, suggestAll: option.suggest };
}

const rules = optional(choice('heap-name', RULES));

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
      rules: ifFree(rules),
      heaps: ifFree(heapSizes),
      takes: ifFree(setAmounts),
      pupil: ifFree(choice('pupil-name', PUPILS)),
      slow: optional(yesNo),
      open: optional(yesNo),
    },
    run: (context, { opponent, slow, open, takes, ...wish }): Screen =>
      beginWished(context, { ...wish, amounts: takes }, { opponent, slow, open }),
  }),
  command({
    name: 'nim opponents',
    emoji: '👥',
    kind: 'view',
    hidden: true,
    options: { rules },
    run(context, values): Screen {
      const members = toldApart(
        context,
        possibleOpponents(context, MENU_LENGTH).filter(({ userId }) => !hasBlocked(context.db, context.player, userId)),
      );
      return lobby(context, opponentsScreen(context.t, values.rules ?? 'classic', ownRecord(context).beaten, members));
    },
  }),
  command({
    name: 'nim challenge',
    emoji: '🪨',
    kind: 'view',
    hidden: true,
    options: { opponent: person, rules },
    run(context, values): Screen {
      const { opponent } = values;
      context.ensureApproachable(opponent);
      context.ensureNotBlocking(opponent.id, context.nameOf(opponent));
      return lobby(
        context,
        challengeTermsScreen(context.t, values.rules ?? 'set', opponent.id, context.nameOf(opponent)),
      );
    },
  }),
  command({
    name: 'nim take',
    emoji: '🪨',
    kind: 'act',
    options: { count: anyCount, from: optional(anySource), game: hidden(serial) },
    run: (context, { count, from, game }): Screen =>
      take(context, gameAt(context, game ?? onlyGame(gamesMeant(context)), 'playing'), count, from),
  }),
  command({
    name: 'nim resign',
    emoji: '🪨',
    kind: 'act',
    options: { game: hidden(serial) },
    run(context, { game }): Screen {
      const own = heapGames.current(context);
      const table = tableHere(context);
      const aside = only(table && isOpener(context, table) && table, ...ownSlowMatches(context).map(({ row }) => row));
      const id = game ?? onlyGame(own ? [own, ...aside.filter(({ at }) => at > own.at)] : aside);
      return giveUp(context, gameAt(context, id, 'offered', 'playing'));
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
    run: (context): Screen => lobby(context, gamesScreen(context.t, context.today, slowControls(context))),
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
    run: (context, { game, count, from }): Screen => take(context, freshGameAt(context, game), count, from),
  }),
  command({
    name: 'nim pick',
    emoji: '🪨',
    kind: 'view',
    hidden: true,
    options: { game: serial, part: optional(serial) },
    run: (context, { game, part }): Screen =>
      showHeapGame(context, awaitingMove(context, freshGameAt(context, game)), part),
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
    run: (context, { game, same }): Screen => beginAgain(context, gameAt(context, game, 'over'), same),
  }),
];
