import { type RuleSet, stonesIn, takeStones, takesWithinLimit } from '../rule-set.js';

/** Take 1 up to a limit L. A heap of N·(L+1)+1 is lost, since any take can be made up to L+1. */
export const classic: RuleSet = {
  heaps: { least: 1, most: 1 },
  lastWins: false,
  moves: takesWithinLimit,
  after: takeStones,
  isLost: (position) => stonesIn(position) % ((position.limit ?? 0) + 1) === 1,
  draw: (dice) => ({ heaps: [dice.between(15, 40)], limit: dice.between(2, 5) }),
};
