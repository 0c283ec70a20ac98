import { type HeapGame, positionOf, seatToMove, winnerOf } from '../../engine/heap/heap.js';
import { LADDER } from '../../engine/heap/ladder.js';
import type { ActivityView } from '../../game/activities/kind.js';
import { challengeScreen, claimControl } from '../../game/activities/screens.js';
import type { Translator } from '../../i18n/catalogue.js';
import { block, bold, faint, time } from '../../i18n/markup.js';
import { COLOUR, control, myGame, nav } from '../../screens/controls.js';
import { lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import { drawHeaps } from './drawing.js';
import type { OwnResult } from './end-screens.js';
import { matchEnding, puzzleEnding } from './end-screens.js';
import { moveRows } from './move-controls.js';
import { faceOfPupil, pupilTalk } from './pupils.js';
import type { HeapRow, HeapState } from './store.js';
import { isAgainstPen, SLOW_KIND } from './store.js';
import {
  computerAndMan,
  heapEnd,
  heapLog,
  heapPrompt,
  RULES_EMOJI,
  rulesName,
  rulesText,
  type Seats,
} from './wording.js';

/** The classic game has no more to show than its log. The others need the room for their heaps and menus. */
const MOVES_SHOWN = { classic: 24, others: 6 };

const MOST_CREDITED = 20;

type HeapView = ActivityView<HeapState>;

function titleOf(t: Translator, { game, puzzle, day, table }: HeapRow, first: string, second: string): string {
  const rules = game.rules;
  const name = rulesName(t, rules);
  if (puzzle !== null) return t('heap-puzzle-title', { name, number: puzzle });
  if (day !== null) return t('heap-daily-title', { name });
  if (table) return t('heap-table-title', { name, first });
  return rules === 'classic' ? t('heap-title', { first, second }) : t('heap-match-title', { name, first, second });
}

/** Who made each of an open table's moves. */
function moversAt({ t, activity, names }: HeapView): string[] {
  return activity.table?.movers.map((seat) => names[seat] ?? t('someone')) ?? [];
}

function tableCredits(view: HeapView): string | undefined {
  const { t, activity } = view;
  const movers = activity.table?.movers ?? [];
  const credits = [...new Set(movers)].map(
    (seat) => `${bold(view.names[seat] ?? t('someone'))} ×${movers.filter((other) => other === seat).length}`,
  );
  const names = credits.slice(0, MOST_CREDITED).join(', ') + (credits.length > MOST_CREDITED ? ', …' : '');
  return credits.length > 0 ? t('heap-table-movers', { names }) : undefined;
}

function logOf(view: HeapView, game: HeapGame, names: Seats, last: string): string {
  const { isTerminal } = view;
  const log = heapLog(game, names, moversAt(view));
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

/** Who may move, and for how long. */
function termsOf(view: HeapView, names: Seats): string | false {
  const { t, activity: row, deadline } = view;
  const { game, table, day } = row;
  const facts = { when: time(deadline), name: names[seatToMove(game)] };
  if (table)
    return new Set(table.movers).size > 1
      ? t('heap-table-next', { name: moversAt(view).at(-1) ?? '' })
      : t('heap-table-terms');
  if (!isAgainstPen(row)) return t(row.kind === SLOW_KIND ? 'heap-slow-turn' : 'claimable', facts);
  return game.takes.length < 2 && day === null && faint(t('heap-legend', { name: names[0] }));
}

function playingScreen(view: HeapView, names: Seats, part?: number): Screen {
  const { t, activity: row } = view;
  const { id, game, table } = row;
  const { rows, picked } = moveRows(t, row, part);
  const waysOut = only(
    picked && control('nim pick', t('heap-other-moves'), { game: id }),
    { ...control('nim resign', t(table ? 'heap-table-close' : 'button-nim-resign'), { game: id }), emoji: '🏳️' },
    !isAgainstPen(row) && row.kind !== SLOW_KIND && claimControl(t, row),
  );
  const { text, footer } = tableOf(t, game, logOf(view, game, names, heapPrompt(game, names)));
  return {
    text: lines(paragraphs(briefing(t, row), text), pupilTalk(t, game), termsOf(view, names), picked && bold(picked)),
    footer,
    colour: COLOUR.plain,
    rows: [...rows, waysOut],
  };
}

function frameOf({ t, activity: row }: HeapView, first: string, second: string): Screen {
  const { id, kind, game, table } = row;
  const moved = { note: t('heap-table-moved'), rows: [[control('activity show', t('heap-table'), { activity: id })]] };
  return {
    title: `${kind === SLOW_KIND ? '🐌' : RULES_EMOJI[game.rules]} ${titleOf(t, row, first, second)}`,
    ...(game.isPuzzle ? { private: true } : { shared: true }),
    portrait: game.pupil && { subject: faceOfPupil(game.pupil), alt: first },
    live: table && { key: `table ${id}`, moved, picked: { note: t('heap-table-picked'), rows: [[myGame(t)]] } },
  };
}

export function heapScreen(view: HeapView, part?: number, own?: OwnResult): Screen {
  const { t, activity: row } = view;
  const { game, status, table } = row;
  const [starter = '', opponent = ''] = view.names;
  const names: Seats = isAgainstPen(row) ? computerAndMan(t, game) : [opponent, starter];
  const frame = frameOf(view, names[0], starter);
  if (status === 'playing') return { ...frame, ...playingScreen(view, names, part) };
  if (table && status !== 'over') return { ...frame, text: t('heap-table-closed'), rows: [[nav(t, 'nim games')]] };
  if (status !== 'over') {
    const { text, footer } = tableOf(t, game);
    return { ...frame, footer, ...challengeScreen(view, lines(text, row.kind === SLOW_KIND && t('heap-slow-terms'))) };
  }
  const sides: Seats = table ? [names[0], t('heap-table-side')] : names;
  const { text, rows } = own && game.isPuzzle ? puzzleEnding(t, row, own) : matchEnding(t, row, sides, own?.record);
  return {
    ...frame,
    text: lines(block(logOf(view, game, names, heapEnd(game))), text, tableCredits(view)),
    colour: !isAgainstPen(row) || winnerOf(game) === 1 ? COLOUR.victory : COLOUR.defeat,
    rows,
  };
}
