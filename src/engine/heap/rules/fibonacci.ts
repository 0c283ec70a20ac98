import { MOST_HEAP, type Position, type RuleSet, stonesIn, takeStones, takesWithinLimit } from '../rule-set.js';

/** A heap as a sum of Fibonacci numbers, each the largest that still fits. */
export function fibonacciParts(heap: number): number[] {
  if (heap === 0) return [];
  let [part, next] = [1, 2];
  while (next <= heap) [part, next] = [next, part + next];
  return [part, ...fibonacciParts(heap - part)];
}

/** The first move may take anything but the whole heap. */
function withLimit(position: Position): Position & { readonly limit: number } {
  return { heaps: position.heaps, limit: position.limit ?? stonesIn(position) - 1 };
}

function smallestPart(position: Position): number {
  return fibonacciParts(stonesIn(position)).at(-1) ?? Number.POSITIVE_INFINITY;
}

/** Take up to twice the last take. A position is lost if the heap's smallest part is over the limit. */
export const fibonacci: RuleSet = {
  heaps: { least: 1, most: 1 },
  lastWins: true,
  moves: (position) => takesWithinLimit(withLimit(position)),
  after: (position, move) => takeStones({ heaps: position.heaps, limit: 2 * move.count }, move),
  isLost: (position) => smallestPart(position) > withLimit(position).limit,
  shortlist(position) {
    // A take that wins is the sum of the heap's smallest few parts.
    let count = 0;
    return fibonacciParts(stonesIn(position))
      .reverse()
      .map((part) => {
        count += part;
        return { count, from: 1 };
      })
      .filter((move) => move.count <= withLimit(position).limit);
  },
  draw: (dice) => ({ heaps: [dice.between(13, 120)] }),
  drawLost: (dice) => ({ heaps: fibonacciParts(dice.between(2, MOST_HEAP)).slice(0, 1) }),
};
