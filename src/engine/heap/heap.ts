import { refuse } from '../refusal.js';
import type { Pupil } from './pupils.js';
import { isExhausted, type Move, type Position, type RuleSet } from './rule-set.js';
import { RULE_SETS, type Rules } from './rule-sets.js';

/** 0 moves first, except in a puzzle. Against the computer, 0 is PEN and 1 is MAN. */
export type Seat = 0 | 1;

export interface HeapGame {
  readonly rules: Rules;
  readonly start: Position;
  /** MAN moves first, from a position that can be won. */
  readonly isPuzzle?: boolean;
  /** Plays in PEN's place. */
  readonly pupil?: Pupil | undefined;
  readonly takes: readonly Move[];
  /** Who broke the rules or gave up, which empties the heap and loses. */
  readonly forfeit: Seat | null;
  readonly resigned?: boolean;
}

export interface PlayedMove {
  readonly seat: Seat;
  readonly before: Position;
  readonly move: Move;
  readonly after: Position;
}

export function newHeapGame(rules: Rules, start: Position): HeapGame {
  return { rules, start, takes: [], forfeit: null };
}

export function newPuzzle(rules: Rules, position: Position): HeapGame {
  return { ...newHeapGame(rules, position), isPuzzle: true };
}

export function ruleSetOf(game: HeapGame): RuleSet {
  return RULE_SETS[game.rules];
}

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

function seatAt(game: HeapGame, move: number): Seat {
  return move % 2 === (game.isPuzzle ? 1 : 0) ? 0 : 1;
}

export function seatToMove(game: HeapGame): Seat {
  return seatAt(game, game.takes.length);
}

export function playedMoves(game: HeapGame): PlayedMove[] {
  let after = game.start;
  return game.takes.map((move, index) => {
    const before = after;
    after = ruleSetOf(game).after(before, move);
    return { seat: seatAt(game, index), before, move, after };
  });
}

/** Where the moves have led, whether or not somebody has forfeited since. */
export function positionOf(game: HeapGame): Position {
  return playedMoves(game).at(-1)?.after ?? game.start;
}

export function legalMoves(game: HeapGame): Move[] {
  return ruleSetOf(game).moves(positionOf(game));
}

export function winnerOf(game: HeapGame): Seat | null {
  if (game.forfeit !== null) return otherSeat(game.forfeit);
  if (!isExhausted(positionOf(game))) return null;
  return ruleSetOf(game).lastWins ? otherSeat(seatToMove(game)) : seatToMove(game);
}

/**
 * Any count is a move: an illegal one loses the game. `from` may be left out where it makes no difference. Where it
 * does, the move is only unfinished, and is refused.
 */
export function takeFromHeap(game: HeapGame, count: number, from?: number): HeapGame {
  const [rules, position] = [ruleSetOf(game), positionOf(game)];
  const meant = rules.moves(position).filter((move) => move.count === count && move.from === (from ?? move.from));
  const [move] = meant;
  if (!move) return { ...game, forfeit: seatToMove(game) };
  if (new Set(meant.map((each) => rules.after(position, each).heaps.join())).size > 1)
    refuse(`heap-from-${game.rules}`);
  return { ...game, takes: [...game.takes, move] };
}

export function resign(game: HeapGame, seat: Seat): HeapGame {
  return { ...game, forfeit: seat, resigned: true };
}

/**
 * The moves that each side must have made for a finished game to count. Two members can choose a trivial start, or give
 * up for each other, so theirs needs more unless it was dealt and played to the last stone.
 */
export function movesToCount(
  game: HeapGame,
  { isAgainstPen, isDealt }: { isAgainstPen: boolean; isDealt: boolean },
): number {
  return isAgainstPen || (isDealt && game.forfeit === null) ? 1 : 3;
}
