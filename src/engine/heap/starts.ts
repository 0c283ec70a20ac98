import { upTo } from '../numbers.js';
import { refuse } from '../refusal.js';
import type { Dice } from '../rolls.js';
import { type HeapGame, legalMoves, newHeapGame, positionOf, ruleSetOf, takeFromHeap, winnerOf } from './heap.js';
import { penMoves } from './pen.js';
import type { Pupil } from './pupils.js';
import {
  isExhausted,
  isMirrored,
  MOST_HEAP,
  MOST_LIMIT,
  MOST_PINS,
  type Position,
  stonesIn,
  winningMoves,
} from './rule-set.js';
import { RULE_SETS, type Rules } from './rule-sets.js';
import { classic } from './rules/classic.js';

/** What a player asked for. Whatever is left open is dealt. */
export interface Wish {
  readonly rules?: Rules | undefined;
  readonly heap?: number | undefined;
  readonly heaps?: readonly number[] | undefined;
  readonly limit?: number | undefined;
  readonly amounts?: readonly number[] | undefined;
  readonly pupil?: Pupil | undefined;
  /** They have yet to win a game, and are dealt only the usual sizes. */
  readonly isBeginner?: boolean;
}

/** What a player chooses may allow no start that is fair, or none that takes thought. */
const MOST_DRAWS = 2000;
const USUAL_LIMIT = 3;
/** With a limit of 2, these pupils would fall to one button pressed over and over. */
const WIDER_LIMIT: Partial<Record<Pupil, number>> = { nib: 1, quill: 2 };

function rulesWished({ rules, amounts }: Wish): Rules {
  return rules ?? (amounts ? 'set' : 'classic');
}

/** Names a start, whatever the order of its heaps. */
export function startKey(game: HeapGame): string {
  const { heaps, limit = 0, amounts } = game.start;
  return [game.rules, heaps.toSorted((a, b) => a - b).join(), amounts?.join() ?? limit].join('/');
}

/** The heaps that the player chose, if any, having checked that the wish fits its rules. */
function chosenHeaps(wish: Wish): readonly number[] | undefined {
  const [rules, { heap, heaps, limit, amounts }] = [rulesWished(wish), wish];
  if (amounts && rules !== 'set') refuse('heap-no-set');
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
  if (isExhausted({ heaps: chosen, amounts })) refuse('heap-no-move', { least: amounts?.[0] ?? 1 });
  return chosen;
}

/** Fills in what the player left open so that the second to move can win: H mod (L+1) = 1. */
function fairClassic(dice: Dice, isLarge: boolean, { limit, pupil }: Wish, heap?: number): Position {
  if (heap === undefined) {
    const wider = (pupil && WIDER_LIMIT[pupil]) ?? 0;
    const most = limit ?? dice.between(2 + wider, isLarge ? MOST_LIMIT : 4 + wider);
    return { heaps: [dice.between(3, isLarge && !limit ? 9 : 6) * (most + 1) + 1], limit: most };
  }
  const fair = upTo(MOST_LIMIT).filter((most) => classic.isLost({ heaps: [heap], limit: most }));
  return { heaps: [heap], limit: limit ?? fair.find((most) => most > 1) ?? fair[0] ?? USUAL_LIMIT };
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

export function takesThought(game: HeapGame): boolean {
  return !isMirrored(game.start) && !yieldsToHabit(game, Math.max) && !yieldsToHabit(game, Math.min);
}

/** A start that has a move, and whatever the player chose. Heaps that are dealt grow with the amounts chosen. */
function drawWished(dice: Dice, wish: Wish, heaps = chosenHeaps(wish)): Position {
  const { amounts, limit } = wish;
  for (;;) {
    const drawn = RULE_SETS[rulesWished(wish)].draw(dice);
    const scale = Math.ceil((amounts?.at(-1) ?? 1) / 10);
    const start = {
      heaps: heaps ?? drawn.heaps.map((heap) => Math.min(MOST_HEAP, heap * scale)),
      limit: limit ?? drawn.limit,
      amounts: amounts ?? drawn.amounts,
    };
    if (!isExhausted(start)) return start;
  }
}

/**
 * The first draw that can be won, and only by thinking. Failing that, one that can be won, and failing that any. A draw
 * that is partly the player's choice is not tried against habits, since that search grows steeply with the heaps.
 */
function fairStart(rules: Rules, draw: () => Position, isFree: boolean): Position {
  let fallback = draw();
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const start = draw();
    if (!RULE_SETS[rules].isLost(start)) continue;
    if (!isFree || takesThought(newHeapGame(rules, start))) return start;
    fallback = start;
  }
  return fallback;
}

/**
 * A game against PEN or a pupil. A start that is dealt can be won, and under the rules beyond the classic only by thinking.
 * Where the usual sizes have few such starts, PEN deals every second one from all sizes.
 */
export function gameAgainstPen(dice: Dice, wish: Wish): HeapGame {
  const [rules, heaps, { pupil, amounts }] = [rulesWished(wish), chosenHeaps(wish), wish];
  const isLarge = !pupil && !wish.isBeginner && dice.between(0, 1) === 1;
  const draw = (): Position => (isLarge && RULE_SETS[rules].drawLost?.(dice)) || drawWished(dice, wish, heaps);
  const isChosen = heaps && (rules !== 'set' || amounts);
  const start =
    rules === 'classic'
      ? fairClassic(dice, isLarge, wish, heaps?.[0])
      : isChosen
        ? { heaps, amounts }
        : fairStart(rules, draw, !heaps && !amounts);
  return { ...newHeapGame(rules, start), pupil };
}

/** Between two members nobody plays perfectly, so any start will do. A heap of their own has the usual limit. */
export function gameBetweenMembers(dice: Dice, wish: Wish): HeapGame {
  const rules = rulesWished(wish);
  const usual = rules === 'classic' && chosenHeaps(wish) ? USUAL_LIMIT : undefined;
  return newHeapGame(rules, drawWished(dice, { ...wish, limit: wish.limit ?? usual }));
}
