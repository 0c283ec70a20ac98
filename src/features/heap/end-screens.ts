import { winnerOf } from '../../engine/heap/heap.js';
import { hasMastered, LADDER, nextPuzzle, type Puzzle } from '../../engine/heap/ladder.js';
import type { Translator } from '../../i18n/catalogue.js';
import { control, nav } from '../../screens/controls.js';
import { lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import { coaching, STAGES } from './coaching.js';
import { ladderMarks, ownDailyResult, puzzleButton } from './lobby-screens.js';
import type { HeapRecord } from './record.js';
import { movesNeeded, wasPlayed } from './results.js';
import type { HeapRow, Solver } from './store.js';
import { heapVerdict, PEN_AND_MAN, resultText, type Seats } from './wording.js';

/** What stands under the log of a finished game. */
type Ending = Pick<Screen, 'text' | 'rows'>;

export function matchEnding(t: Translator, row: HeapRow, names: Seats): Ending {
  const { id, game, ranked } = row;
  const worth = ranked ? `🏆 ${t('heap-point')}` : !wasPlayed(row) && t('heap-unplayed', { moves: movesNeeded(row) });
  const isClassic = game.rules === 'classic';
  const again = only(
    { ...control('nim rematch', t('button-rematch'), { game: id }, 'primary'), emoji: '🔁' },
    !isClassic && { ...control('nim rematch', t('heap-same-start'), { game: id, same: true }), emoji: '↩️' },
  );
  return {
    text: lines(heapVerdict(t, game, names), worth),
    rows: [again, [nav(t, 'nim stats'), nav(t, 'nim ladder'), nav(t, 'nim games')]],
  };
}

function solvedStep(t: Translator, { number, rules }: Puzzle, { solved }: HeapRecord): Ending {
  const next = nextPuzzle(solved, number);
  const isMaster = hasMastered(solved, rules);
  return {
    text: lines(
      `${t('heap-solved')} ${ladderMarks(solved, rules)}`,
      isMaster && `🎓 ${t('heap-mastered', { title: t(`honour-heap-${rules}`) })}`,
    ),
    rows: [
      only(next && puzzleButton(t, next), isMaster && control('nim start', t('heap-play-pen'), { rules })),
      [nav(t, 'nim ladder'), nav(t, 'nim games')],
    ],
  };
}

/** What a finished puzzle's screen knows of its player. */
export interface PuzzleResult {
  readonly record: HeapRecord;
  readonly own: Solver | undefined;
  readonly stage: number;
  readonly isToday: boolean;
}

/** The coach says one thing more with each try at a puzzle, or as soon as it is asked. */
export function puzzleEnding(t: Translator, row: HeapRow, { record, own, stage, isToday }: PuzzleResult): Ending {
  const { id, game, puzzle, day, ranked } = row;
  const step = puzzle === null ? undefined : LADDER[puzzle - 1];
  const daily = isToday ? control('nim daily', t('heap-daily-board')) : nav(t, 'nim daily');
  const waysOn = [step ? nav(t, 'nim ladder') : daily, nav(t, 'nim games')];
  if (winnerOf(game) === 1) {
    if (step) return solvedStep(t, step, record);
    return { text: lines(t('heap-solved'), ranked && day !== null && ownDailyResult(t, own, record)), rows: [waysOn] };
  }
  const more = t(stage < STAGES.hint ? 'coach-ask-hint' : 'coach-ask-rule');
  const help = only(
    { ...control('nim rematch', t('heap-try-again'), { game: id }, 'primary'), emoji: '🔁' },
    stage < STAGES.rule && { ...control('nim coach', more, { game: id, stage: stage + 1 }), emoji: '💡' },
  );
  return { text: paragraphs(resultText(t, game, PEN_AND_MAN), coaching(t, game, stage)), rows: [help, waysOn] };
}
