import { type HeapGame, legalMoves, positionOf, ruleSetOf, seatToMove, takeFromHeap, winnerOf } from './heap.js';
import { countsConsidered } from './pupils.js';
import { isExhausted, isMirrored, type Move, type Position, type RuleSet, stonesIn, winningMoves } from './rule-set.js';

/** What a player tries without thinking: one stone, the limit, a whole heap, or making twins. */
function isObvious(before: Position, { count }: Move, after: Position): boolean {
  const heapsIn = ({ heaps }: Position): number => heaps.filter((heap) => heap > 0).length;
  return count === 1 || count === before.limit || heapsIn(after) < heapsIn(before) || isMirrored(after);
}

/** How easily a position is won. Each figure counts only where those before it are equal. */
function ease(rules: RuleSet, position: Position): number[] {
  const answers = winningMoves(rules, position).map((move) => ({ move, after: rules.after(position, move) }));
  return [
    Number(answers.some(({ after }) => (rules.lastWins ? isExhausted(after) : stonesIn(after) === 1))),
    answers.length,
    answers.filter(({ move, after }) => isObvious(position, move, after)).length,
    -stonesIn(position),
  ];
}

function isLess(figures: readonly number[], others: readonly number[]): boolean {
  return (figures.map((figure, index) => figure - (others[index] ?? 0)).find((gap) => gap !== 0) ?? 0) < 0;
}

/** The move that leaves no win on the spot, then the fewest winning answers, the least obvious, and the most stones. */
function hardestMove(rules: RuleSet, position: Position, moves: readonly Move[]): Move {
  return moves
    .map((move) => ({ move, ease: ease(rules, rules.after(position, move)) }))
    .reduce((hardest, other) => (isLess(other.ease, hardest.ease) ? other : hardest)).move;
}

/** The winning move that leaves the least, if there is one among those that fit. */
export function bestMove(rules: RuleSet, position: Position, fits = (_: Move): boolean => true): Move | undefined {
  const left = (move: Move): number => stonesIn(rules.after(position, move));
  return winningMoves(rules, position)
    .filter(fits)
    .sort((a, b) => left(a) - left(b))[0];
}

/** The moves that the computer thinks of: all of them, unless a pupil is playing. */
export function movesConsidered(game: HeapGame): Move[] {
  const { pupil, takes } = game;
  const moves = legalMoves(game);
  if (!pupil) return moves;
  const counts = countsConsidered(pupil, {
    counts: [...new Set(moves.map(({ count }) => count))].sort((a, b) => a - b),
    stones: stonesIn(positionOf(game)),
    theirs: takes.at(-1)?.count,
    own: [takes.at(-2)?.count, takes.at(-4)?.count],
  });
  return moves.filter(({ count }) => counts.includes(count));
}

/** Lets PEN or its pupil move, if it is their turn. With no winning move in the classic game, PEN takes 1. */
export function penMoves(game: HeapGame): HeapGame {
  if (winnerOf(game) !== null || seatToMove(game) !== 0) return game;
  const [rules, position, moves] = [ruleSetOf(game), positionOf(game), movesConsidered(game)];
  const isClassic = game.rules === 'classic' && !game.isPuzzle && !game.pupil;
  const { count, from } =
    bestMove(rules, position, (best) => moves.some((move) => move.count === best.count)) ??
    (isClassic ? { count: 1, from: 1 } : hardestMove(rules, position, moves));
  return takeFromHeap(game, count, from);
}
