import { dailyRules } from '../../engine/heap/daily.js';
import type { HeapGame } from '../../engine/heap/heap.js';
import { LADDER, nextPuzzle, type Puzzle, puzzlesOf } from '../../engine/heap/ladder.js';
import { PUPILS } from '../../engine/heap/pupils.js';
import { RULES, type Rules } from '../../engine/heap/rule-sets.js';
import { chunks } from '../../engine/numbers.js';
import type { Translator } from '../../i18n/catalogue.js';
import { bold, time } from '../../i18n/markup.js';
import type { Placed } from '../../screens/board.js';
import { boardText } from '../../screens/board.js';
import { COLOUR, control, nav, navRow } from '../../screens/controls.js';
import { type Control, lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import { rulesControls } from './opponent-screens.js';
import type { HeapRecord } from './record.js';
import { CHOSEN_STARTS } from './results.js';
import type { Solver } from './store.js';
import { clockTime, RULES_EMOJI, rulesName, rulesText } from './wording.js';

export function ladderMarks(solved: readonly number[], rules: Rules): string {
  return puzzlesOf(rules)
    .map(({ number }) => (solved.includes(number) ? '🟩' : '⬜'))
    .join('');
}

export function puzzleButton(t: Translator, { number, rules }: Puzzle): Control {
  const label = t('heap-puzzle-title', { name: rulesName(t, rules), number });
  return { ...control('nim puzzle', label, { number }, 'primary'), emoji: RULES_EMOJI[rules] };
}

/** `matches` are the ways to the player's slow matches. */
export function gamesScreen(t: Translator, day: number, matches: readonly Control[]): Screen {
  const games = rulesControls(t, (rules, label) => control('nim start', label, { rules }));
  return {
    title: `🪨 ${t('topic-heap')}`,
    text: paragraphs(
      lines(...games.map(({ emoji, label, detail }) => `${emoji} ${bold(label)}\n${detail}`)),
      t('heap-lobby', { name: rulesName(t, dailyRules(day)) }),
    ),
    colour: COLOUR.plain,
    rows: [
      { placeholder: t('heap-menu-slow'), options: matches },
      { placeholder: t('heap-play-pen'), options: games },
      [nav(t, 'nim daily', undefined, 'primary'), nav(t, 'nim opponents'), nav(t, 'nim ladder')],
      navRow(t, 'nim stats', 'look'),
    ],
  };
}

export function ladderScreen(t: Translator, { solved }: HeapRecord): Screen {
  const next = nextPuzzle(solved);
  const entry = (puzzle: Puzzle): Control => ({
    ...puzzleButton(t, puzzle),
    style: undefined,
    emoji: solved.includes(puzzle.number) ? '🟩' : '⬜',
  });
  const menus = chunks(RULES, 3).map((some) => ({
    placeholder: some.map((rules) => rulesName(t, rules)).join(', '),
    options: some.flatMap(puzzlesOf).map(entry),
  }));
  return {
    title: `🪜 ${t('heap-ladder-title', { solved: solved.length, all: LADDER.length })}`,
    text: paragraphs(
      lines(...RULES.map((rules) => `${ladderMarks(solved, rules)} ${rulesName(t, rules)}`)),
      t(next ? 'heap-ladder' : 'heap-ladder-done'),
    ),
    colour: COLOUR.plain,
    rows: [only(next && puzzleButton(t, next), nav(t, 'nim games')), ...menus],
  };
}

export function statsScreen(t: Translator, name: string, record: HeapRecord): Screen {
  const { wins, losses, run, bestRun, points, solved, beaten, dailies, streak, bestStreak } = record;
  return {
    title: `🪨 ${t('heap-stats-title', { name })}`,
    text: paragraphs(
      t('heap-stats', { wins, losses, streak: run, best: bestRun }),
      t('heap-record', { points, solved: solved.length, all: LADDER.length, dailies, streak, best: bestStreak }),
      t('heap-pupils-beaten', { beaten: beaten.length, all: PUPILS.length }),
    ),
    footer: t('heap-points-rule', { chosen: CHOSEN_STARTS }),
    colour: COLOUR.plain,
    rows: [[nav(t, 'nim games'), nav(t, 'top', { board: 'heap-points' })], navRow(t, 'look')],
  };
}

function dailyTitle(t: Translator, day: number): string {
  return `${RULES_EMOJI[dailyRules(day)]} ${t('heap-daily-title', { name: rulesName(t, dailyRules(day)) })}`;
}

/** The rules come before the one timed try. Nothing is used up until its button is pressed. */
export function dailyGate(t: Translator, day: number, game: HeapGame): Screen {
  return {
    title: dailyTitle(t, day),
    text: paragraphs(
      game.rules === 'set' ? t('heap-daily-set') : rulesText(t, game),
      t('heap-legend', { name: 'PEN' }),
      t('heap-daily-terms'),
    ),
    colour: COLOUR.plain,
    private: true,
    rows: [
      [control('nim daily', t('heap-daily-begin'), { go: true }, 'primary')],
      navRow(t, 'nim ladder', 'nim games'),
    ],
  };
}

export function ownDailyResult(t: Translator, own: Solver | undefined, { streak }: HeapRecord): string {
  return own ? t('heap-daily-own', { time: clockTime(own.seconds), rank: own.rank, streak }) : t('heap-daily-missed');
}

interface DailyResults {
  readonly tried: number;
  readonly solved: number;
  readonly board: readonly Placed<Solver>[];
  readonly record: HeapRecord;
  readonly endsAt: number;
}

export function dailyBoard(t: Translator, day: number, { tried, solved, board, record, endsAt }: DailyResults): Screen {
  const own = board.find(({ isOwn }) => isOwn);
  return {
    title: dailyTitle(t, day),
    text: paragraphs(
      lines(
        t('heap-daily-solvers', { solved, tried }),
        boardText(board, ({ seconds }) => clockTime(seconds)),
      ),
      lines(ownDailyResult(t, own, record), t('heap-daily-next', { when: time(endsAt) })),
    ),
    colour: COLOUR.goods,
    private: true,
    rows: [
      [
        { ...control('nim daily', t('heap-try-again'), { go: true }), emoji: '🔁' },
        control('top', t('board-heap-streak'), { board: 'heap-streak' }),
      ],
      navRow(t, 'nim ladder', 'nim games'),
    ],
  };
}
