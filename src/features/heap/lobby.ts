import { dayOf } from '../../engine/calendar.js';
import { LADDER, nextPuzzle, type Puzzle, puzzlesOf } from '../../engine/heap/ladder.js';
import { RULES, type Rules } from '../../engine/heap/rule-sets.js';
import { dailyRules } from '../../engine/heap/starts.js';
import type { Context } from '../../game/context.js';
import { withWaiting } from '../../game/present.js';
import type { Translator } from '../../i18n/catalogue.js';
import { bold } from '../../i18n/markup.js';
import { COLOUR, control, nav, navRow } from '../../screens/controls.js';
import { type Control, lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import { chunks } from './drawing.js';
import { CHOSEN_STARTS } from './results.js';
import { dailyStreakOf, recordOf } from './store.js';
import { RULES_EMOJI, rulesName } from './wording.js';

export function ladderMarks(solved: readonly number[], rules: Rules): string {
  return puzzlesOf(rules)
    .map(({ number }) => (solved.includes(number) ? '🟩' : '⬜'))
    .join('');
}

export function puzzleButton(t: Translator, { number, rules }: Puzzle): Control {
  const label = t('heap-puzzle-title', { name: rulesName(t, rules), number });
  return { ...control('nim puzzle', label, { number }, 'primary'), emoji: RULES_EMOJI[rules] };
}

export function gamesScreen(context: Context): Screen {
  const { t, now } = context;
  const games = RULES.map((rules) => ({
    ...control('nim start', rulesName(t, rules), { rules }),
    emoji: RULES_EMOJI[rules],
    detail: t(`heap-about-${rules}`),
  }));
  return withWaiting(context, {
    title: `🪨 ${t('topic-heap')}`,
    text: paragraphs(
      lines(...games.map(({ emoji, label, detail }) => `${emoji} ${bold(label)}\n${detail}`)),
      t('heap-lobby', { name: rulesName(t, dailyRules(dayOf(now))) }),
    ),
    colour: COLOUR.plain,
    rows: [
      { placeholder: t('heap-play-pen'), options: games },
      [nav(t, 'nim daily', undefined, 'primary'), nav(t, 'nim ladder')],
      navRow(t, 'nim stats', 'look'),
    ],
  });
}

export function ladderScreen({ t, db, player }: Context): Screen {
  const { solved } = recordOf(db, player);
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

export function statsScreen({ t, db, player, now }: Context): Screen {
  const record = recordOf(db, player);
  return {
    title: `🪨 ${t('heap-stats-title', { name: player.name })}`,
    text: paragraphs(
      t('heap-stats', {
        wins: player.heapWins,
        losses: player.heapLosses,
        streak: player.heapStreak,
        best: player.heapBestStreak,
      }),
      t('heap-record', {
        points: record.points,
        solved: record.solved.length,
        all: LADDER.length,
        dailies: record.dailiesSolved,
        streak: dailyStreakOf(db, record, dayOf(now)),
        best: record.bestDailyStreak,
      }),
    ),
    footer: t('heap-points-rule', { chosen: CHOSEN_STARTS }),
    colour: COLOUR.plain,
    rows: [[nav(t, 'nim games'), nav(t, 'top', { board: 'heap-points' })], navRow(t, 'look')],
  };
}
