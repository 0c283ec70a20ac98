export const PUPILS = ['blot', 'carbon', 'nib', 'chalk', 'quill'] as const;
/** PEN's pupils, from the weakest. */
export type Pupil = (typeof PUPILS)[number];

/** All that a flaw goes by. */
export interface Outlook {
  /** What can be taken, the least first. */
  readonly counts: readonly number[];
  readonly stones: number;
  /** What the other side has just taken, and the pupil's own last two takes. */
  readonly theirs?: number;
  readonly own: readonly (number | undefined)[];
}

/** The most stones that Chalk can count. */
export const CHALK_COUNTS_TO = 10;

/** The counts that each will think of taking. Among those it plays as well as PEN, and with none it thinks of all. */
const FLAWS: Readonly<Record<Pupil, (outlook: Outlook) => readonly number[]>> = {
  blot: ({ counts }) => counts.slice(-1),
  carbon: ({ counts, theirs }) => counts.filter((count) => count === theirs),
  nib: ({ counts }) => counts.slice(1),
  chalk: ({ counts, stones }) => (stones > CHALK_COUNTS_TO ? counts.slice(0, 1) : counts),
  quill: ({ counts, own }) => counts.filter((count) => own.some((taken) => taken !== count)),
};

export function countsConsidered(pupil: Pupil, outlook: Outlook): readonly number[] {
  const counts = FLAWS[pupil](outlook);
  return counts.length > 0 ? counts : outlook.counts;
}
