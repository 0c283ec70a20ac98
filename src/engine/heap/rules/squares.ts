import { upTo } from '../../numbers.js';
import { MOST_HEAP, type RuleSet, stonesIn, takeStones } from '../rule-set.js';

function squaresUpTo(heap: number): number[] {
  return upTo(Math.floor(Math.sqrt(heap))).map((root) => root * root);
}

/** They follow no known formula: a heap is lost if no square leads from it to a smaller lost one. */
export const LOST_HEAPS: readonly number[] = upTo(MOST_HEAP).reduce(
  (lost, heap) => (squaresUpTo(heap).some((square) => lost.includes(heap - square)) ? lost : lost.concat(heap)),
  [0],
);

/** Take 1, 4, 9, 16, … */
export const squares: RuleSet = {
  heaps: { least: 1, most: 1 },
  lastWins: true,
  moves: (position) => squaresUpTo(stonesIn(position)).map((count) => ({ count, from: 1 })),
  after: takeStones,
  isLost: (position) => LOST_HEAPS.includes(stonesIn(position)),
  draw: (dice) => ({ heaps: [dice.between(30, 150)] }),
  drawLost: (dice) => ({ heaps: [dice.pick(LOST_HEAPS.slice(1))] }),
};
