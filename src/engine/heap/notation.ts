import { refuse } from '../refusal.js';
import {
  BOTH,
  hasOneHeap,
  MOST_AMOUNTS,
  MOST_HEAP,
  MOST_HEAPS,
  type Move,
  type Position,
  type RuleSet,
} from './rule-set.js';

/** Reads `3,4,5`, `3, 4, 5` or `3 4 5`. */
function readNumbers(text: string): number[] | undefined {
  const isList = /^\s*\d+(?:(?:\s*,\s*|\s+)\d+)*\s*$/.test(text);
  return isList ? Array.from(text.matchAll(/\d+/g), ([size]) => Number(size)) : undefined;
}

export function readHeaps(text: string): number[] {
  return readNumbers(text) ?? refuse('heap-unreadable', { most: MOST_HEAP, heaps: MOST_HEAPS });
}

/** A set, the least first. */
export function readAmounts(text: string): number[] {
  const amounts = readNumbers(text) ?? [];
  const isSound = amounts.every(
    (amount, index) => amount >= 1 && amount <= MOST_HEAP && amounts.indexOf(amount) === index,
  );
  if (!isSound || amounts.length === 0 || amounts.length > MOST_AMOUNTS)
    refuse('heap-bad-set', { amounts: MOST_AMOUNTS, most: MOST_HEAP });
  return amounts.sort((a, b) => a - b);
}

/** Reads `2`, `from 2`, `heap 2` or `both`, in any of the game's languages. Anything else names no heap. */
export function readFrom(text: string): number {
  if (/both|об[ае]|двете/i.test(text)) return BOTH;
  return Number(/^[^\d-]*([1-9]\d*)$/.exec(text.trim())?.[1]);
}

export function writeHeaps({ heaps }: Position): string {
  return heaps.join() || '0';
}

/** A move as the log shows it, which is also how it can be typed. */
export function writeMove(rules: RuleSet, position: Position, { count, from }: Move): string {
  return hasOneHeap(rules, position) ? String(count) : `${count} from ${from === BOTH ? 'both' : from}`;
}
