import type { Position } from './rule-set.js';
import { RULES, type Rules } from './rule-sets.js';

export interface Puzzle {
  /** Its place on the whole ladder, from 1. Players' records keep it, so a new puzzle goes at the end. */
  readonly number: number;
  readonly rules: Rules;
  /** Its place among the puzzles of its rules, which names its lesson. */
  readonly step: number;
  readonly position: Position;
}

const plain = (...starts: number[][]): Position[] => starts.map((heaps) => ({ heaps }));

const under = (amounts: number[], ...heaps: number[]): Position => ({ heaps, amounts });

/** Each position needs one idea more than the one before it. */
const STEPS: Readonly<Record<Rules, readonly Position[]>> = {
  classic: [
    { heaps: [4], limit: 3 },
    { heaps: [7], limit: 3 },
    { heaps: [10], limit: 3 },
    { heaps: [19], limit: 3 },
    { heaps: [12], limit: 2 },
    { heaps: [29], limit: 5 },
    { heaps: [58], limit: 9 },
  ],
  nim: plain([1, 1, 4], [2, 5], [5, 8], [3, 3, 5], [1, 2, 6], [3, 4, 5], [3, 6, 7, 13]),
  squares: plain([4], [8], [14], [19], [24], [27], [50]),
  fibonacci: plain([4], [7], [10], [12], [20], [32], [52]),
  wythoff: plain([3, 3], [2, 4], [8, 9], [3, 9], [4, 11], [10, 20], [16, 22]),
  kayles: plain([3], [6], [3, 5], [2, 2, 5], [1, 2, 5], [1, 6], [3, 7, 9]),
  set: [
    under([2, 3], 4),
    under([1, 3, 4], 8),
    under([1, 3, 4], 27),
    under([2, 5, 6], 20),
    under([1, 3, 4], 9, 12),
    under([1, 3, 4], 5, 13),
    under([1, 3, 4], 6, 10, 18),
  ],
};

export const LADDER: readonly Puzzle[] = RULES.flatMap((rules) =>
  STEPS[rules].map((position, index) => ({ rules, step: index + 1, position })),
).map((puzzle, index) => ({ ...puzzle, number: index + 1 }));

export function puzzlesOf(rules: Rules): Puzzle[] {
  return LADDER.filter((puzzle) => puzzle.rules === rules);
}

export function hasMastered(solved: readonly number[], rules: Rules): boolean {
  return puzzlesOf(rules).every(({ number }) => solved.includes(number));
}

/** The first unsolved puzzle from a number on, or else the first that was skipped. */
export function nextPuzzle(solved: readonly number[], from = 1): Puzzle | undefined {
  const open = LADDER.filter(({ number }) => !solved.includes(number));
  return open.find(({ number }) => number >= from) ?? open[0];
}
