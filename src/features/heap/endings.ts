import { dayOf } from '../../engine/calendar.js';
import { rulesOf, winnerOf } from '../../engine/heap/heap.js';
import { hasMastered, LADDER, nextPuzzle, type Puzzle } from '../../engine/heap/ladder.js';
import type { Context } from '../../game/context.js';
import { control, nav } from '../../screens/controls.js';
import { lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import { coaching, STAGES } from './coaching.js';
import { ladderMarks, puzzleButton } from './lobby.js';
import { movesNeeded, wasPlayed } from './results.js';
import { dailyResults, dailyStreakOf, type HeapRow, recordOf, triesUpTo } from './store.js';
import { clockTime, heapVerdict, PEN_AND_MAN, resultText, type Seats } from './wording.js';

/** What stands under the log of a finished game. */
type Ending = Pick<Screen, 'text' | 'rows'>;

export function matchEnding({ t }: Context, row: HeapRow, names: Seats): Ending {
  const { id, game, ranked } = row;
  const worth = ranked ? `🏆 ${t('heap-point')}` : !wasPlayed(row) && t('heap-unplayed', { moves: movesNeeded(row) });
  const isClassic = rulesOf(game) === 'classic';
  const again = only(
    { ...control('nim rematch', t('button-rematch'), { game: id }, 'primary'), emoji: '🔁' },
    !isClassic && { ...control('nim rematch', t('heap-same-start'), { game: id, same: true }), emoji: '↩️' },
  );
  return {
    text: lines(heapVerdict(t, game, names), worth),
    rows: [again, [nav(t, 'nim stats'), nav(t, 'nim ladder'), nav(t, 'nim games')]],
  };
}

function solvedStep({ t, db, player }: Context, { number, rules }: Puzzle): Ending {
  const { solved } = recordOf(db, player);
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

export function ownDailyResult({ t, db, server, player }: Context, day: number): string {
  const { solvers } = dailyResults(db, server.id, day);
  const own = solvers.find(({ playerId }) => playerId === player.id);
  if (!own) return t('heap-daily-missed');
  const streak = dailyStreakOf(db, recordOf(db, player), day);
  return t('heap-daily-own', { time: clockTime(own.seconds), rank: solvers.indexOf(own) + 1, streak });
}

/** The coach says one thing more with each try at a puzzle, or as soon as it is asked. */
export function puzzleEnding(context: Context, row: HeapRow, asked?: number): Ending {
  const { t, db, now } = context;
  const { id, game, puzzle, day, ranked } = row;
  const step = puzzle === null ? undefined : LADDER[puzzle - 1];
  const daily = day === dayOf(now) ? control('nim daily', t('heap-daily-board')) : nav(t, 'nim daily');
  const waysOn = [step ? nav(t, 'nim ladder') : daily, nav(t, 'nim games')];
  if (winnerOf(game) === 1) {
    if (step) return solvedStep(context, step);
    return { text: lines(t('heap-solved'), ranked && day !== null && ownDailyResult(context, day)), rows: [waysOn] };
  }
  const stage = asked ?? triesUpTo(db, row);
  const more = t(stage < STAGES.hint ? 'coach-ask-hint' : 'coach-ask-rule');
  const help = only(
    { ...control('nim rematch', t('heap-try-again'), { game: id }, 'primary'), emoji: '🔁' },
    stage < STAGES.rule && { ...control('nim coach', more, { game: id, stage: stage + 1 }), emoji: '💡' },
  );
  return { text: paragraphs(resultText(t, game, PEN_AND_MAN), coaching(t, game, stage)), rows: [help, waysOn] };
}
