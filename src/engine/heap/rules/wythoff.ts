import { upTo } from '../../numbers.js';
import { shuffled } from '../../rolls.js';
import { BOTH, MOST_HEAP, type RuleSet, takeStones, takesUpTo } from '../rule-set.js';

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** The one lost pair whose heaps differ by so much. */
export function lostPair(difference: number): [number, number] {
  const smaller = Math.floor(difference * GOLDEN_RATIO);
  return [smaller, smaller + difference];
}

/** Every number is in exactly one lost pair. */
const PARTNERS = new Map(
  [0, ...upTo(MOST_HEAP)].map(lostPair).flatMap(([smaller, larger]): [number, number][] => [
    [smaller, larger],
    [larger, smaller],
  ]),
);

/** Take any number from one of two heaps, or the same from both. */
export const wythoff: RuleSet = {
  heaps: { least: 2, most: 2 },
  lastWins: true,
  moves: ({ heaps: [first = 0, second = 0] }) => [
    ...takesUpTo(first, 1),
    ...takesUpTo(second, 2),
    ...takesUpTo(Math.min(first, second), BOTH),
  ],
  after: takeStones,
  isLost: ({ heaps: [first = 0, second = 0] }) => PARTNERS.get(first) === second,
  shortlist: ({ heaps: [first = 0, second = 0] }) =>
    [
      { count: first - (PARTNERS.get(second) ?? first), from: 1 },
      { count: second - (PARTNERS.get(first) ?? second), from: 2 },
      { count: Math.min(first, second) - lostPair(Math.abs(first - second))[0], from: BOTH },
    ].filter(({ count }) => count > 0),
  draw: (dice) => ({ heaps: [dice.between(8, 41), dice.between(8, 41)] }),
  drawLost: (dice) => ({
    heaps: shuffled(dice, lostPair(dice.between(1, Math.floor(MOST_HEAP / (GOLDEN_RATIO + 1))))),
  }),
};
