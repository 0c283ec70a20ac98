import { claimableAt } from '../../engine/deadlines.js';
import { type HeapGame, positionOf, rulesOf, winnerOf } from '../../engine/heap/heap.js';
import { LADDER } from '../../engine/heap/ladder.js';
import type { Context } from '../../game/context.js';
import type { Translator } from '../../i18n/catalogue.js';
import { block, bold, time } from '../../i18n/markup.js';
import { challengeScreen } from '../../screens/challenge.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import { drawHeaps } from './drawing.js';
import { matchEnding, puzzleEnding } from './endings.js';
import { moveRows } from './move-controls.js';
import type { HeapRow } from './store.js';
import { heapLog, heapPrompt, PEN_AND_MAN, RULES_EMOJI, rulesName, rulesText, type Seats } from './wording.js';

/** The classic game has no more to show than its log. The others need the room for their heaps and menus. */
const MOVES_SHOWN = { classic: 24, others: 6 };

/** How a game is being looked at: with a part of its moves picked, or with the coach at some stage. */
interface Looking {
  readonly part?: number | undefined;
  readonly stage?: number;
}

function titleOf(t: Translator, { game, puzzle, day }: HeapRow, first: string, second: string): string {
  const rules = rulesOf(game);
  const name = rulesName(t, rules);
  if (puzzle !== null) return t('heap-puzzle-title', { name, number: puzzle });
  if (day !== null) return t('heap-daily-title', { name });
  return rules === 'classic' ? t('heap-title', { first, second }) : t('heap-match-title', { name, first, second });
}

function logOf({ roomy }: Context, game: HeapGame, names: Seats, last: string): string {
  const log = heapLog(game, names);
  const most = rulesOf(game) === 'classic' ? MOVES_SHOWN.classic : MOVES_SHOWN.others;
  return lines(...(roomy || log.length <= most ? log : ['…', ...log.slice(-most)]), last);
}

/** What a puzzle says before its position: its lesson, or whether this try counts. */
function briefing(t: Translator, { puzzle, day, ranked }: HeapRow): string {
  const step = puzzle !== null && LADDER[puzzle - 1];
  if (step) return t(`lesson-${step.rules}-${step.step}`);
  return day === null ? '' : t(ranked ? 'heap-daily-counts' : 'heap-daily-practice');
}

/** The rules, the log and the heaps. Where a move is made by looking at the heaps, they stand next to the buttons. */
function tableOf(t: Translator, game: HeapGame, log = ''): { text: string; footer?: string } {
  const heaps = drawHeaps(rulesOf(game), positionOf(game));
  if (rulesOf(game) === 'classic') return { text: lines(heaps, block(log)), footer: rulesText(t, game) };
  return { text: lines(rulesText(t, game), block(paragraphs(log, heaps))) };
}

function playingScreen(context: Context, row: HeapRow, names: Seats, part?: number): Screen {
  const { t } = context;
  const { id, game } = row;
  const isBetweenMembers = row.opponentId !== null;
  const { rows, picked } = moveRows(t, row, part);
  const waysOut = only(
    picked && control('nim pick', t('heap-other-moves'), { game: id, move: game.takes.length }),
    { ...nav(t, 'nim resign', { game: id }), emoji: '🏳️' },
    isBetweenMembers && { ...control('nim claim', t('button-claim'), { game: id }), emoji: '⏱️' },
  );
  const { text, footer } = tableOf(t, game, logOf(context, game, names, heapPrompt(game, names)));
  return {
    text: lines(
      paragraphs(briefing(t, row), text),
      isBetweenMembers && t('claimable', { when: time(claimableAt(row, context)) }),
      picked && bold(picked),
    ),
    footer,
    colour: COLOUR.plain,
    rows: [...rows, waysOut],
  };
}

export function heapScreen(context: Context, row: HeapRow, { part, stage }: Looking = {}): Screen {
  const { t } = context;
  const { id, game, status } = row;
  const rules = rulesOf(game);
  const starter = context.playerWithId(row.playerId);
  const opponent = row.opponentId === null ? undefined : context.playerWithId(row.opponentId);
  const names: Seats = opponent ? [opponent.name, starter.name] : PEN_AND_MAN;
  const frame = {
    title: `${RULES_EMOJI[rules]} ${titleOf(t, row, opponent?.name ?? 'PEN', starter.name)}`,
    ...(game.isPuzzle ? { private: true } : { shared: true }),
  };
  if (status === 'playing') return { ...frame, ...playingScreen(context, row, names, part) };
  if (status !== 'over') {
    const { text: terms, footer } = tableOf(t, game);
    const challenge = { group: 'nim', args: { game: id }, challenged: names[0], terms } as const;
    return { ...frame, footer, ...challengeScreen(context, row, challenge) };
  }
  const { text, rows } = game.isPuzzle ? puzzleEnding(context, row, stage) : matchEnding(context, row, names);
  return {
    ...frame,
    text: lines(block(logOf(context, game, names, 'Heap=0')), text),
    colour: opponent || winnerOf(game) === 1 ? COLOUR.victory : COLOUR.defeat,
    rows,
  };
}
