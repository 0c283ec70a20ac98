import { WEEK_DAYS, weekdayOf } from '../calendar.js';
import { upTo } from '../numbers.js';
import { type Dice, diceFor } from '../rolls.js';
import { type HeapGame, newPuzzle } from './heap.js';
import { isMirrored, type Position, stonesIn, winningMoves } from './rule-set.js';
import { RULE_SETS, type Rules } from './rule-sets.js';
import { drawSet, type SetSize } from './rules/set.js';
import { startKey, takesThought } from './starts.js';

/** From Monday. No two days can deal the same position, and the day without a size has one of `GUESTS`. */
const WEEK: readonly (SetSize | undefined)[] = [
  { amounts: 3, heaps: 1, stones: [18, 34] },
  { amounts: 4, heaps: 1, stones: [24, 42] },
  undefined,
  { amounts: 3, heaps: 2, stones: [12, 26] },
  { amounts: 4, heaps: 2, stones: [14, 26] },
  { amounts: 4, heaps: 3, stones: [12, 24] },
  { amounts: 4, heaps: 4, stones: [12, 24] },
];
const GUESTS = ['nim', 'wythoff', 'kayles'] as const;

/** More than a year's. */
export const WEEKS_APART = 54;
const LEAST_LEFT = 12;

export function dailyRules(day: number): Rules {
  return WEEK[weekdayOf(day)] ? 'set' : (GUESTS[Math.floor(day / WEEK_DAYS) % GUESTS.length] ?? 'nim');
}

/** It has one way to win, which leaves a real game to play and no twins to copy. */
function isWorthy(game: HeapGame): boolean {
  const [rules, { start }] = [RULE_SETS[game.rules], game];
  const [left, ...others] = winningMoves(rules, start).map((move) => rules.after(start, move));
  // In Kayles a move has a mirror image at the other end of its row.
  if (!left || others.length > (game.rules === 'kayles' ? 1 : 0)) return false;
  return stonesIn(left) >= LEAST_LEFT && !isMirrored(left) && takesThought(game);
}

/**
 * Every position belongs to one week's lot, and the lots take turns, so none comes twice in a year and nothing need be
 * kept. A lot is small, so their order follows from a `secret` that stays the same from day to day.
 */
export function dailyPuzzle(dice: Dice, day: number, secret: number): HeapGame {
  const [rules, size] = [dailyRules(day), WEEK[weekdayOf(day)]];
  const weeksATurn = size ? 1 : GUESTS.length;
  const lots = WEEKS_APART / weeksATurn;
  const place = (each: number): number => diceFor(secret, `lot ${weekdayOf(day)}`, each).between(0, 2 ** 30);
  const order = upTo(lots).sort((a, b) => place(a) - place(b));
  const lot = order[Math.floor(day / WEEK_DAYS / weeksATurn) % lots];
  const draw = (): Position => (size ? drawSet(dice, size) : RULE_SETS[rules].draw(dice));
  for (;;) {
    const game = newPuzzle(rules, draw());
    if (diceFor(0, startKey(game), 0).between(1, lots) === lot && isWorthy(game)) return game;
  }
}
