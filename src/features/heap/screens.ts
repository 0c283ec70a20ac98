import { claimableAt } from '../../engine/deadlines.js';
import {
  type HeapGame,
  heapLeft,
  heapMoves,
  losingMove,
  mostToTake,
  seatAt,
  seatToMove,
  winnerOf,
} from '../../engine/heap/heap.js';
import type { Context } from '../../game/context.js';
import type { Translator } from '../../i18n/catalogue.js';
import { block, time } from '../../i18n/markup.js';
import { challengeScreen } from '../../screens/challenge.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { type Control, lines, only, type Screen } from '../../screens/screen.js';
import type { HeapRow } from './store.js';

export type Seats = readonly [string, string];

export const PEN_AND_MAN: Seats = ['PEN', 'MAN'];
const MOVES_SHOWN = 24;

export function heapPrompt(game: HeapGame, names: Seats): string {
  return `Heap=${heapLeft(game)} ${names[seatToMove(game)]}>>`;
}

export function heapLog(game: HeapGame, names: Seats): string[] {
  return heapMoves(game).map(({ seat, heap, taken }) => `Heap=${heap} ${names[seat]}>>${taken}`);
}

/** Who won and, where the loser let it slip, the move that did it. */
export function heapVerdict(t: Translator, game: HeapGame, names: Seats): string {
  const winner = winnerOf(game) ?? 0;
  const loser = seatAt(winner + 1);
  const facts = { winner: names[winner], loser: names[loser] };
  if (game.forfeit !== null)
    return t(game.resigned ? 'heap-resigned' : 'heap-forfeit', { ...facts, limit: game.limit });
  const slip = losingMove(game, loser);
  const lesson = slip
    ? t('heap-slip', { ...slip, name: names[loser], left: slip.heap - slip.better })
    : names[winner] === 'PEN' && t('heap-hopeless');
  return lines(t('heap-won', facts), lesson);
}

function stones(heap: number): string {
  const row = (count: number): string =>
    '🪨'.repeat(Math.min(5, count)) + (count > 5 ? ` ${'🪨'.repeat(count - 5)}` : '');
  return Array.from({ length: Math.ceil(heap / 10) }, (_, index) => row(Math.min(10, heap - index * 10))).join('\n');
}

export function heapScreen(context: Context, row: HeapRow): Screen {
  const { t } = context;
  const { id, game, status } = row;
  const starter = context.playerWithId(row.playerId);
  const opponent = row.opponentId === null ? undefined : context.playerWithId(row.opponentId);
  const names: Seats = opponent ? [opponent.name, starter.name] : PEN_AND_MAN;
  const frame = {
    title: `🪨 ${t('heap-title', { first: opponent?.name ?? 'PEN', second: starter.name })}`,
    footer: t('heap-rules', { limit: game.limit }),
    shared: true,
  };
  if (status !== 'playing' && status !== 'over') {
    const challenge = { group: 'nim', args: { game: id }, challenged: names[0], terms: stones(game.start) };
    return { ...frame, ...challengeScreen(context, row, challenge) };
  }
  const log = heapLog(game, names);
  const shown = context.roomy || log.length <= MOVES_SHOWN ? log : ['…', ...log.slice(-MOVES_SHOWN)];
  if (status === 'over') {
    return {
      ...frame,
      footer: undefined,
      text: lines(block(lines(...shown, 'Heap=0')), heapVerdict(t, game, names)),
      colour: opponent || winnerOf(game) === 1 ? COLOUR.victory : COLOUR.defeat,
      rows: [
        [{ ...control('nim rematch', t('button-rematch'), { game: id }, 'primary'), emoji: '🔁' }, nav(t, 'nim stats')],
      ],
    };
  }
  const takes = Array.from(
    { length: mostToTake(game) },
    (_, index): Control => ({
      command: 'nim move',
      label: String(index + 1),
      args: { game: id, move: game.takes.length, count: index + 1 },
      style: 'primary',
    }),
  );
  const waysOut = only(
    { ...nav(t, 'nim resign', { game: id }), emoji: '🏳️' },
    opponent && { ...control('nim claim', t('button-claim'), { game: id }), emoji: '⏱️' },
  );
  return {
    ...frame,
    text: lines(
      stones(heapLeft(game)),
      block(lines(...shown, heapPrompt(game, names))),
      opponent && t('claimable', { when: time(claimableAt(row, context.services.onlineSince)) }),
    ),
    colour: COLOUR.plain,
    rows: [...[0, 5, 10, 15].map((first) => takes.slice(first, first + 5)), waysOut],
  };
}
