import { winnerOf } from '../../engine/heap/heap.js';
import { hasMastered, LADDER, nextPuzzle, type Puzzle } from '../../engine/heap/ladder.js';
import type { Translator } from '../../i18n/catalogue.js';
import { control, nav } from '../../screens/controls.js';
import { type Control, lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import { coaching, STAGES } from './coaching.js';
import { ladderMarks, ownDailyResult, puzzleButton } from './lobby-screens.js';
import { flawText, nextPupil, pupilControl, pupilTalk } from './pupils.js';
import type { HeapRecord } from './record.js';
import { movesNeeded, wasPlayed } from './results.js';
import { type HeapRow, isAgainstPen, type Solver } from './store.js';
import { computerAndMan, heapVerdict, resultText, type Seats } from './wording.js';

/** What stands under the log of a finished game. */
type Ending = Pick<Screen, 'text' | 'rows'>;

/** So many losses, with no win yet, and PEN offers a pupil. */
const LOSSES_TO_OFFER = 2;

/** Whom to play next, and why: the first pupil after PEN has proved too much, and after each pupil the next. */
function pupilAdvice(
  t: Translator,
  { game, dealt }: HeapRow,
  record: HeapRecord,
): { text: string; offer?: Control } | undefined {
  const { pupil, rules } = game;
  const { beaten, wins, losses } = record;
  const next = nextPupil(beaten);
  const offer = next && pupilControl(t, next, beaten, rules);
  if (winnerOf(game) === 1)
    return pupil && (dealt ? { text: `🔎 ${flawText(t, pupil)}`, offer } : { text: t('heap-pupil-undealt') });
  if (pupil) return beaten.includes(pupil) ? undefined : { text: `💡 ${t(`pupil-clue-${pupil}`)}` };
  return wins === 0 && losses >= LOSSES_TO_OFFER ? { text: t('heap-pupil-offer'), offer } : undefined;
}

/** `record` is that of a player who played alone. */
export function matchEnding(t: Translator, row: HeapRow, names: Seats, record?: HeapRecord): Ending {
  const { id, game, ranked, table } = row;
  const worth = ranked
    ? `🏆 ${t('heap-point')}`
    : !table && !wasPlayed(row) && t('heap-unplayed', { moves: movesNeeded(row) });
  const { text, offer } = (record && isAgainstPen(row) && wasPlayed(row) && pupilAdvice(t, row, record)) || {};
  const again = only<Control>(
    offer && { ...offer, style: 'primary' },
    { ...control('nim rematch', t('button-rematch'), { game: id }, offer ? undefined : 'primary'), emoji: '🔁' },
    game.rules !== 'classic' && {
      ...control('nim rematch', t('heap-same-start'), { game: id, same: true }),
      emoji: '↩️',
    },
  );
  return {
    text: lines(heapVerdict(t, game, names), pupilTalk(t, game), worth, text),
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

/** What a finished game's screen knows of its player. */
export interface OwnResult {
  readonly record: HeapRecord;
  readonly own: Solver | undefined;
  readonly stage: number;
  readonly isToday: boolean;
}

/** The coach says one thing more with each try at a puzzle, or as soon as it is asked. */
export function puzzleEnding(t: Translator, row: HeapRow, { record, own, stage, isToday }: OwnResult): Ending {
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
  return {
    text: paragraphs(resultText(t, game, computerAndMan(t, game)), coaching(t, game, stage)),
    rows: [help, waysOn],
  };
}
