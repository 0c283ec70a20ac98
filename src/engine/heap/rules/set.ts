import { upTo } from '../../numbers.js';
import { type Dice, shuffled } from '../../rolls.js';
import { leastMissing, MOST_HEAP, nimSum, type Position, type RuleSet, takeStones } from '../rule-set.js';

const tables = new WeakMap<readonly number[], number[]>();

/** By size from 0, the Nim heap that a heap plays like, which is its Grundy value. A heap worth 0 loses on its own. */
export function worthsUnder(amounts: readonly number[] = [], most = MOST_HEAP): readonly number[] {
  const worths = tables.get(amounts) ?? [];
  for (let heap = worths.length; heap <= most; heap++)
    worths.push(leastMissing(amounts.flatMap((amount) => worths[heap - amount] ?? [])));
  tables.set(amounts, worths);
  return worths;
}

export function worthsIn({ heaps, amounts }: Position): number[] {
  const worths = worthsUnder(amounts, Math.max(...heaps));
  return heaps.map((heap) => worths[heap] ?? 0);
}

/** The size of a game: how many amounts of up to 10, how many heaps, and how large. */
export interface SetSize {
  readonly amounts: number;
  readonly heaps: number;
  readonly stones: readonly [least: number, most: number];
}

export function drawSet(dice: Dice, size: SetSize): Position {
  const amounts = shuffled(dice, upTo(10)).slice(0, size.amounts);
  return { heaps: upTo(size.heaps).map(() => dice.between(...size.stones)), amounts: amounts.sort((a, b) => a - b) };
}

const SIZES: readonly SetSize[] = [
  { amounts: 3, heaps: 1, stones: [30, 55] },
  { amounts: 3, heaps: 2, stones: [14, 28] },
];

/** Take one of some amounts from one heap. Whoever cannot move loses. */
export const set: RuleSet = {
  heaps: { least: 1, most: 4 },
  lastWins: true,
  moves: ({ heaps, amounts = [] }) =>
    heaps.flatMap((heap, index) =>
      amounts.filter((count) => count <= heap).map((count) => ({ count, from: index + 1 })),
    ),
  after: takeStones,
  isLost: (position) => nimSum(worthsIn(position)) === 0,
  draw: (dice) => drawSet(dice, dice.pick(SIZES)),
};
