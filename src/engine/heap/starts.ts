import { upTo } from '../numbers.js';
import { refuse } from '../refusal.js';
import type { Dice } from '../rolls.js';
import {
  type HeapGame,
  legalMoves,
  newHeapGame,
  newPuzzle,
  positionOf,
  ruleSetOf,
  takeFromHeap,
  winnerOf,
} from './heap.js';
import { penMoves } from './pen.js';
import { isMirrored, MOST_HEAP, MOST_LIMIT, MOST_PINS, type Position, stonesIn, winningMoves } from './rule-set.js';
import { RULE_SETS, RULES, type Rules } from './rule-sets.js';
import { classic } from './rules/classic.js';

/** What a player asked for. Whatever is left open is dealt. */
export interface Wish {
  readonly rules?: Rules | undefined;
  readonly heap?: number | undefined;
  readonly heaps?: readonly number[] | undefined;
  readonly limit?: number | undefined;
}

/** Names a start, whatever the order of its heaps. */
export function startKey(game: HeapGame): string {
  const { heaps, limit = 0 } = game.start;
  return [game.rules, heaps.toSorted((a, b) => a - b).join(), limit].join('/');
}

/** The heaps that the player chose, if any, having checked that the wish fits its rules. */
function chosenHeaps({ rules = 'classic', heap, heaps, limit }: Wish): readonly number[] | undefined {
  if (heap !== undefined && heaps) refuse('heap-and-heaps');
  if (limit !== undefined && rules !== 'classic') refuse('heap-no-limit', { rules });
  const chosen = heap === undefined ? heaps : [heap];
  if (!chosen) return undefined;
  const { least, most } = RULE_SETS[rules].heaps;
  if (chosen.length < least || chosen.length > most) refuse('heap-count', { rules, most, given: chosen.length });
  const pins = stonesIn({ heaps: chosen });
  if (rules === 'kayles' && pins > MOST_PINS) refuse('heap-pins', { most: MOST_PINS });
  // The first move of Fibonacci may not take everything, so a heap of 1 would have none.
  const smallest = rules === 'fibonacci' ? 2 : 1;
  if (chosen.some((size) => size < smallest || size > MOST_HEAP))
    refuse('heap-size', { least: smallest, most: MOST_HEAP });
  return chosen;
}

/** Fills in what the player left open so that the second to move can win: H mod (L+1) = 1. */
function fairClassic(dice: Dice, heap?: number, limit?: number): Position {
  if (heap === undefined) {
    const most = limit ?? dice.between(2, 4);
    return { heaps: [dice.between(3, 6) * (most + 1) + 1], limit: most };
  }
  const fair = upTo(MOST_LIMIT).filter((most) => classic.isLost({ heaps: [heap], limit: most }));
  return { heaps: [heap], limit: limit ?? fair.find((most) => most > 1) ?? fair[0] ?? 3 };
}

/** Whether MAN can beat PEN by always taking the most, or always the least, from whichever heap. */
function yieldsToHabit(game: HeapGame, habit: (...counts: number[]) => number): boolean {
  const answered = penMoves(game);
  if (winnerOf(answered) !== null) return winnerOf(answered) === 1;
  const count = habit(...legalMoves(answered).map((move) => move.count));
  return winningMoves(ruleSetOf(game), positionOf(answered)).some(
    (move) => move.count === count && yieldsToHabit(takeFromHeap(answered, count, move.from), habit),
  );
}

function takesThought(game: HeapGame): boolean {
  return !isMirrored(game.start) && !yieldsToHabit(game, Math.max) && !yieldsToHabit(game, Math.min);
}

function drawUntil(dice: Dice, rules: Rules, fits: (position: Position) => boolean): Position {
  for (;;) {
    const position = RULE_SETS[rules].draw(dice);
    if (fits(position)) return position;
  }
}

/** A game against PEN. A start that is dealt can be won, and under the rules beyond the classic only by thinking. */
export function gameAgainstPen(dice: Dice, wish: Wish): HeapGame {
  const { rules = 'classic', limit } = wish;
  const heaps = chosenHeaps(wish);
  if (rules === 'classic') return newHeapGame(rules, fairClassic(dice, heaps?.[0], limit));
  const isFair = (start: Position): boolean =>
    RULE_SETS[rules].isLost(start) && takesThought(newHeapGame(rules, start));
  return newHeapGame(rules, heaps ? { heaps } : drawUntil(dice, rules, isFair));
}

/** Between two members nobody plays perfectly, so any start will do. */
export function gameBetweenMembers(dice: Dice, wish: Wish): HeapGame {
  const { rules = 'classic' } = wish;
  const drawn = RULE_SETS[rules].draw(dice);
  return newHeapGame(rules, { heaps: chosenHeaps(wish) ?? drawn.heaps, limit: wish.limit ?? drawn.limit });
}

const DAILY_RULES = RULES.filter((rules) => rules !== 'classic');

export function dailyRules(day: number): Rules {
  return DAILY_RULES[day % DAILY_RULES.length] ?? 'nim';
}

/** A position with one way to win, which leaves a real game to play and no twins to copy. */
export function dailyPuzzle(dice: Dice, day: number): HeapGame {
  const rules = dailyRules(day);
  const ruleSet = RULE_SETS[rules];
  const isWorthy = (position: Position): boolean => {
    const [left, ...others] = winningMoves(ruleSet, position).map((move) => ruleSet.after(position, move));
    // In Kayles a move has a mirror image at the other end of its row.
    if (!left || others.length > (rules === 'kayles' ? 1 : 0)) return false;
    return stonesIn(left) >= 12 && !isMirrored(left) && takesThought(newPuzzle(rules, position));
  };
  return newPuzzle(rules, drawUntil(dice, rules, isWorthy));
}
