import { refuse } from '../refusal.js';
import { BOTH, MOST_HEAP, MOST_HEAPS, type Move, type Position, type RuleSet } from './rule-set.js';

/** Reads `3,4,5`, `3, 4, 5` or `3 4 5`. */
export function readHeaps(text: string): number[] {
  if (!/^\s*\d+(?:(?:\s*,\s*|\s+)\d+)*\s*$/.test(text))
    refuse('heap-unreadable', { most: MOST_HEAP, heaps: MOST_HEAPS });
  return Array.from(text.matchAll(/\d+/g), ([size]) => Number(size));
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
export function writeMove(rules: RuleSet, { count, from }: Move): string {
  return rules.heaps.most === 1 ? String(count) : `${count} from ${from === BOTH ? 'both' : from}`;
}
