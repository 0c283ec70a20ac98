import type { Dice } from '../rolls.js';

export const MOST_HEAP = 200;
export const MOST_LIMIT = 20;

/** 0 moves first. Against the computer that is PEN, and MAN is 1. */
export type Seat = 0 | 1;

export interface HeapGame {
  readonly start: number;
  readonly limit: number;
  readonly takes: readonly number[];
  /** Who broke the rules or gave up, which empties the heap and loses. */
  readonly forfeit: Seat | null;
  readonly resigned?: boolean;
}

export function newHeapGame(start: number, limit: number): HeapGame {
  return { start, limit, takes: [], forfeit: null };
}

export function heapLeft(game: HeapGame): number {
  return game.forfeit === null ? game.takes.reduce((heap, taken) => heap - taken, game.start) : 0;
}

export function seatAt(move: number): Seat {
  return move % 2 === 0 ? 0 : 1;
}

export function seatToMove(game: HeapGame): Seat {
  return seatAt(game.takes.length);
}

/** Whoever takes the last one loses, so the winner is the player who would move next. */
export function winnerOf(game: HeapGame): Seat | null {
  if (game.forfeit !== null) return seatAt(game.forfeit + 1);
  return heapLeft(game) === 0 ? seatToMove(game) : null;
}

export function mostToTake(game: HeapGame): number {
  return Math.min(game.limit, heapLeft(game));
}

/** Any count is a move: an illegal one loses the game. */
export function takeFromHeap(game: HeapGame, count: number): HeapGame {
  const isLegal = Number.isInteger(count) && count >= 1 && count <= mostToTake(game);
  return isLegal ? { ...game, takes: [...game.takes, count] } : { ...game, forfeit: seatToMove(game) };
}

export function resign(game: HeapGame, seat: Seat): HeapGame {
  return { ...game, forfeit: seat, resigned: true };
}

/** The take that leaves N·(L+1)+1, or 0 where the heap already is such a number and no take wins. */
function winningTake(heap: number, limit: number): number {
  return (heap - 1) % (limit + 1);
}

export function penTake(heap: number, limit: number): number {
  return winningTake(heap, limit) || 1;
}

/** Lets PEN move, unless the game is over. */
export function penMoves(game: HeapGame): HeapGame {
  return winnerOf(game) === null ? takeFromHeap(game, penTake(heapLeft(game), game.limit)) : game;
}

/** Each move with the heap that it faced. */
export function heapMoves(game: HeapGame): { seat: Seat; heap: number; taken: number }[] {
  let heap = game.start;
  return game.takes.map((taken, index) => {
    heap -= taken;
    return { seat: seatAt(index), heap: heap + taken, taken };
  });
}

/** The loser's last chance: the final move at which they could have won and took something else. */
export function losingMove(game: HeapGame, loser: Seat): { heap: number; taken: number; better: number } | undefined {
  return heapMoves(game)
    .filter(({ seat }) => seat === loser)
    .map(({ heap, taken }) => ({ heap, taken, better: winningTake(heap, game.limit) }))
    .findLast(({ taken, better }) => better !== 0 && better !== taken);
}

/** Fills in what the player left open so that the second to move can win: H mod (L+1) = 1. */
export function fairStart(dice: Dice, heap?: number, limit?: number): { heap: number; limit: number } {
  if (heap === undefined) {
    const most = limit ?? dice.between(2, 4);
    return { heap: dice.between(3, 6) * (most + 1) + 1, limit: most };
  }
  if (limit !== undefined) return { heap, limit };
  const fair = Array.from({ length: MOST_LIMIT }, (_, index) => index + 1).filter((most) => !winningTake(heap, most));
  return { heap, limit: fair.find((most) => most > 1) ?? fair[0] ?? 3 };
}

/** Between two members nobody plays perfectly, so any start will do. */
export function friendlyStart(dice: Dice, heap = dice.between(15, 30), limit = 3): { heap: number; limit: number } {
  return { heap, limit };
}
