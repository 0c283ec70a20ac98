import { upTo } from '../../numbers.js';
import { MOST_HEAPS, nimSum, type RuleSet, takeStones, takesUpTo } from '../rule-set.js';

/** A heap as a sum of different powers of two, largest first. */
export function bundlesOf(heap: number): number[] {
  return [128, 64, 32, 16, 8, 4, 2, 1].filter((bundle) => heap & bundle);
}

/** Take any number from one heap. The heaps' XOR is 0 in a lost position, until only single stones are left. */
export const nim: RuleSet = {
  heaps: { least: 1, most: MOST_HEAPS },
  lastWins: false,
  moves: ({ heaps }) => heaps.flatMap((heap, index) => takesUpTo(heap, index + 1)),
  after: takeStones,
  isLost: ({ heaps }) => nimSum(heaps) === (heaps.some((heap) => heap > 1) ? 0 : 1),
  shortlist({ heaps }) {
    const sum = nimSum(heaps);
    return heaps.flatMap((heap, index) =>
      [heap ^ sum, heap ^ sum ^ 1]
        .filter((left) => left < heap)
        .map((left) => ({ count: heap - left, from: index + 1 })),
    );
  },
  draw: (dice) => ({ heaps: upTo(dice.between(3, 4)).map(() => dice.between(2, 15)) }),
};
