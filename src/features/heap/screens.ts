import { type HeapGame, positionOf, winnerOf } from '../../engine/heap/heap.js';
import { LADDER } from '../../engine/heap/ladder.js';
import type { ActivityView } from '../../game/activities/kind.js';
import { challengeScreen, claimControl } from '../../game/activities/screens.js';
import type { Translator } from '../../i18n/catalogue.js';
import { block, bold, faint, time } from '../../i18n/markup.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import { drawHeaps } from './drawing.js';
import type { PuzzleResult } from './end-screens.js';
import { matchEnding, puzzleEnding } from './end-screens.js';
import { moveRows } from './move-controls.js';
import type { HeapRow, HeapState } from './store.js';
import { isAgainstPen } from './store.js';
import { heapLog, heapPrompt, PEN_AND_MAN, RULES_EMOJI, rulesName, rulesText, type Seats } from './wording.js';

/** The classic game has no more to show than its log. The others need the room for their heaps and menus. */
const MOVES_SHOWN = { classic: 24, others: 6 };

type HeapView = ActivityView<HeapState>;

function titleOf(t: Translator, { game, puzzle, day }: HeapRow, first: string, second: string): string {
  const rules = game.rules;
  const name = rulesName(t, rules);
  if (puzzle !== null) return t('heap-puzzle-title', { name, number: puzzle });
  if (day !== null) return t('heap-daily-title', { name });
  return rules === 'classic' ? t('heap-title', { first, second }) : t('heap-match-title', { name, first, second });
}

function logOf({ isTerminal }: HeapView, game: HeapGame, names: Seats, last: string): string {
  const log = heapLog(game, names);
  const most = game.rules === 'classic' ? MOVES_SHOWN.classic : MOVES_SHOWN.others;
  return lines(...(isTerminal || log.length <= most ? log : ['…', ...log.slice(-most)]), last);
}

/** What a puzzle says before its position: its lesson, or whether this try counts. */
function briefing(t: Translator, { game, puzzle, day, ranked }: HeapRow): string {
  const step = puzzle !== null && LADDER[puzzle - 1];
  if (step) return t(`lesson-${step.rules}-${step.step}`);
  return day === null || game.takes.length > 0 ? '' : t(ranked ? 'heap-daily-counts' : 'heap-daily-practice');
}

/** The rules, the log and the heaps. Where a move is made by looking at the heaps, they stand next to the buttons. */
function tableOf(t: Translator, game: HeapGame, log = ''): { text: string; footer?: string } {
  const heaps = drawHeaps(game.rules, positionOf(game));
  if (game.rules === 'classic') return { text: lines(heaps, block(log)), footer: rulesText(t, game) };
  return { text: lines(rulesText(t, game), block(paragraphs(log, heaps))) };
}

function playingScreen(view: HeapView, names: Seats, part?: number): Screen {
  const { t, activity: row, deadline } = view;
  const { id, game } = row;
  const isBetweenMembers = !isAgainstPen(row);
  const { rows, picked } = moveRows(t, row, part);
  const waysOut = only(
    picked && control('nim pick', t('heap-other-moves'), { game: id }),
    { ...nav(t, 'nim resign', { game: id }), emoji: '🏳️' },
    isBetweenMembers && claimControl(t, row),
  );
  const { text, footer } = tableOf(t, game, logOf(view, game, names, heapPrompt(game, names)));
  return {
    text: lines(
      paragraphs(briefing(t, row), text),
      isBetweenMembers && t('claimable', { when: time(deadline) }),
      !isBetweenMembers && game.takes.length < 2 && row.day === null && faint(t('heap-legend')),
      picked && bold(picked),
    ),
    footer,
    colour: COLOUR.plain,
    rows: [...rows, waysOut],
  };
}

export function heapScreen(view: HeapView, part?: number, puzzle?: PuzzleResult): Screen {
  const { t, activity: row } = view;
  const { game, status } = row;
  const { rules } = game;
  const [starter = '', opponent] = view.names;
  const names: Seats = opponent === undefined ? PEN_AND_MAN : [opponent, starter];
  const frame = {
    title: `${RULES_EMOJI[rules]} ${titleOf(t, row, opponent ?? 'PEN', starter)}`,
    ...(game.isPuzzle ? { private: true } : { shared: true }),
  };
  if (status === 'playing') return { ...frame, ...playingScreen(view, names, part) };
  if (status !== 'over') {
    const { text: terms, footer } = tableOf(t, game);
    return { ...frame, footer, ...challengeScreen(view, terms) };
  }
  const { text, rows } = puzzle ? puzzleEnding(t, row, puzzle) : matchEnding(t, row, names);
  return {
    ...frame,
    text: lines(block(logOf(view, game, names, 'Heap=0')), text),
    colour: opponent || winnerOf(game) === 1 ? COLOUR.victory : COLOUR.defeat,
    rows,
  };
}
