import { sum, upTo } from '../numbers.js';
import type { Dice } from '../rolls.js';

export interface Position {
  /** In Kayles, the lengths of the rows that stand. */
  readonly heaps: readonly number[];
  /** The most that the next move can take, under rules that have a limit. */
  readonly limit?: number | undefined;
  /** All that a move can take under the rules `set`, the least first. */
  readonly amounts?: readonly number[] | undefined;
}

export interface Move {
  readonly count: number;
  /** A heap's number from 1, or `BOTH`. In Kayles, the first pin to fall, counting those that stand from the left. */
  readonly from: number;
}

export const BOTH = 0;

/** All that PEN, the coach, dealing and the screens know of a game. */
export interface RuleSet {
  /** How many heaps a start has. */
  readonly heaps: { readonly least: number; readonly most: number };
  /** Whether taking the last one wins. Otherwise it loses. */
  readonly lastWins: boolean;
  moves(position: Position): Move[];
  after(position: Position, move: Move): Position;
  /** Whether the player to move loses against perfect play. */
  isLost(position: Position): boolean;
  /** Where moves run to hundreds: a few legal ones, among which is every one that wins. */
  shortlist?(position: Position): Move[];
  /** Any position of a size that makes a good game. */
  draw(dice: Dice): Position;
  /** Where few of those are lost: any lost position, however large. */
  drawLost?(dice: Dice): Position;
}

export function winningMoves(rules: RuleSet, position: Position): Move[] {
  return (rules.shortlist ?? rules.moves)(position).filter((move) => rules.isLost(rules.after(position, move)));
}

export function stonesIn({ heaps }: Position): number {
  return sum(heaps);
}

/** Whether no move is left. Under a set, some stones may be. */
export function isExhausted({ heaps, amounts: [least = 1] = [] }: Position): boolean {
  return heaps.every((heap) => heap < least);
}

/** Whether a move needs to name no heap. */
export function hasOneHeap(rules: RuleSet, { heaps, amounts }: Position): boolean {
  return (amounts ? heaps.length : rules.heaps.most) === 1;
}

/** Whether every heap has a twin, so that one player can copy the other. */
export function isMirrored({ heaps }: Position): boolean {
  return heaps.every((heap) => heap === 0 || heaps.filter((other) => other === heap).length % 2 === 0);
}

export function nimSum(values: readonly number[]): number {
  return values.reduce((sum, value) => sum ^ value, 0);
}

/** The worth of a position whose moves lead to these worths: the least number that is not among them. */
export function leastMissing(worths: readonly number[]): number {
  let worth = 0;
  while (worths.includes(worth)) worth++;
  return worth;
}

export function takesUpTo(most: number, from = 1): Move[] {
  return upTo(most).map((count) => ({ count, from }));
}

/** The moves of a game with one heap and a limit. */
export function takesWithinLimit(position: Position): Move[] {
  return takesUpTo(Math.min(stonesIn(position), position.limit ?? Number.POSITIVE_INFINITY));
}

export function takeStones(position: Position, { count, from }: Move): Position {
  const heaps = position.heaps.map((heap, index) => (from === BOTH || from === index + 1 ? heap - count : heap));
  return { heaps, limit: position.limit, amounts: position.amounts };
}

export const MOST_HEAPS = 5;
export const MOST_HEAP = 200;
export const MOST_LIMIT = 20;
export const MOST_PINS = 25;
export const MOST_AMOUNTS = 6;
