import { type HeapGame, playedMoves, ruleSetOf, winnerOf } from '../../engine/heap/heap.js';
import { CHALK_COUNTS_TO, PUPILS, type Pupil } from '../../engine/heap/pupils.js';
import type { Rules } from '../../engine/heap/rule-sets.js';
import type { Translator } from '../../i18n/catalogue.js';
import { faint } from '../../i18n/markup.js';
import type { Portrait } from '../../pictures/picture.js';
import { control } from '../../screens/controls.js';
import type { Control } from '../../screens/screen.js';

const LOOKS: Readonly<Record<Pupil, { emoji: string; icon: string; colour: number }>> = {
  blot: { emoji: '💧', icon: 'ink-swirl', colour: 0x3f5fd0 },
  carbon: { emoji: '📑', icon: 'papers', colour: 0x7d5fb0 },
  nib: { emoji: '✒️', icon: 'fountain-pen', colour: 0xc9a227 },
  chalk: { emoji: '🖍️', icon: 'abacus', colour: 0x4f9f8f },
  quill: { emoji: '🪶', icon: 'quill-ink', colour: 0xc0392b },
};

const MUSINGS = ['muses-1', 'muses-2', 'muses-3'] as const;

export function faceOfPupil(pupil: Pupil): Portrait {
  const { icon, colour } = LOOKS[pupil];
  return { kind: 'portrait', icons: [icon], colour, isBoss: false };
}

export function flawText(t: Translator, pupil: Pupil): string {
  return t(`pupil-flaw-${pupil}`, { most: CHALK_COUNTS_TO });
}

/** A flaw is told only to one who has beaten it. */
export function pupilControl(t: Translator, pupil: Pupil, beaten: readonly Pupil[], rules?: Rules): Control {
  const isBeaten = beaten.includes(pupil);
  return {
    ...control('nim start', t('heap-play-pupil', { name: t(`pupil-name-${pupil}`) }), { rules, pupil }),
    emoji: isBeaten ? '✅' : LOOKS[pupil].emoji,
    detail: isBeaten ? flawText(t, pupil) : t(`pupil-about-${pupil}`),
  };
}

export function nextPupil(beaten: readonly Pupil[]): Pupil | undefined {
  return PUPILS.find((pupil) => !beaten.includes(pupil));
}

/** What a pupil says now. When its flaw has just cost it a won game, it gives itself away. */
export function pupilTalk(t: Translator, game: HeapGame): string | undefined {
  const { pupil, takes } = game;
  if (!pupil) return undefined;
  const [rules, winner, last] = [ruleSetOf(game), winnerOf(game), playedMoves(game).at(-1)];
  const hasSlipped = last && !rules.isLost(last.before) && !rules.isLost(last.after);
  const remark =
    takes.length <= 1
      ? 'greets'
      : hasSlipped
        ? 'slips'
        : (MUSINGS[Math.floor(takes.length / 2) % MUSINGS.length] ?? 'greets');
  const occasion = winner === null ? remark : winner === 0 ? 'wins' : 'loses';
  return `${LOOKS[pupil].emoji} ${faint(t(`pupil-${pupil}-${occasion}`))}`;
}
