import { upTo } from '../../numbers.js';
import {
  leastMissing,
  MOST_HEAPS,
  MOST_PINS,
  type Move,
  nimSum,
  type Position,
  type RuleSet,
  stonesIn,
} from '../rule-set.js';

/** The number of each row's first pin. */
export function firstPins(rows: readonly number[]): number[] {
  return rows.map((_, index) => stonesIn({ heaps: rows.slice(0, index) }) + 1);
}

function moves({ heaps }: Position): Move[] {
  const firsts = firstPins(heaps);
  return [1, 2].flatMap((count) =>
    heaps.flatMap((row, index) =>
      upTo(row - count + 1).map((pin) => ({ count, from: (firsts[index] ?? 1) + pin - 1 })),
    ),
  );
}

function after({ heaps }: Position, { count, from }: Move): Position {
  const rows: number[] = [];
  let before = from - 1;
  for (const row of heaps) {
    if (before >= 0 && before < row) rows.push(before, row - before - count);
    else rows.push(row);
    before -= row;
  }
  return { heaps: rows.filter((row) => row > 0) };
}

const values = new Map<number, number>();

/** The Nim heap that a row plays like: the least value to which no move leads. */
export function rowValue(row: number): number {
  let value = values.get(row);
  if (value === undefined) {
    const alone = { heaps: [row] };
    value = leastMissing(moves(alone).map((move) => nimSum(after(alone, move).heaps.map(rowValue))));
    values.set(row, value);
  }
  return value;
}

/** Knock down one pin or two neighbours, which may split a row. */
export const kayles: RuleSet = {
  heaps: { least: 1, most: MOST_HEAPS },
  lastWins: true,
  moves,
  after,
  isLost: ({ heaps }) => nimSum(heaps.map(rowValue)) === 0,
  draw(dice) {
    // One long row, less a few pins that fell before the game.
    let position: Position = { heaps: [dice.between(16, MOST_PINS)] };
    for (let fallen = dice.between(1, 3); fallen > 0; fallen--)
      position = after(position, { count: 1, from: dice.between(2, stonesIn(position) - 1) });
    return position;
  },
};
