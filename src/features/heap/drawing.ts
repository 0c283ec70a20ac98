import { type Position, stonesIn } from '../../engine/heap/rule-set.js';
import type { Rules } from '../../engine/heap/rule-sets.js';
import { firstPins } from '../../engine/heap/rules/kayles.js';
import { chunks, upTo } from '../../engine/numbers.js';

/** The heaps share this many lines. One too large for its share trails off. */
const MOST_LINES = 10;

/** Lines of marks, in fives so that they can be counted at a glance. */
function tallyLines(mark: string, count: number, perLine: number): string[] {
  const fives = chunks(upTo(count), 5).map(({ length }) => mark.repeat(length));
  return chunks(fives, perLine / 5).map((line) => line.join(' '));
}

/** A row of Kayles is labelled with the numbers of its pins, and a heap with its own, unless it is alone. */
function labelsOf(rules: Rules, heaps: readonly number[]): string[] {
  if (rules !== 'kayles') return heaps.map((_, index) => (heaps.length > 1 ? `#${index + 1} ` : ''));
  return firstPins(heaps).map((first, index) => {
    const last = first + (heaps[index] ?? 1) - 1;
    return last > first ? `#${first}–${last} ` : `#${first} `;
  });
}

/** The classic heap is in emoji, and the others want a fixed-width font. No line is wider than a phone. */
export function drawHeaps(rules: Rules, position: Position): string {
  const { heaps } = position;
  if (rules === 'classic') return tallyLines('🪨', stonesIn(position), 10).join('\n');
  const labels = labelsOf(rules, heaps);
  const labelWidth = Math.max(...labels.map(({ length }) => length));
  const sizeWidth = String(Math.max(...heaps)).length;
  const share = Math.max(1, Math.floor(MOST_LINES / heaps.length));
  const drawn = heaps.map((heap, index) => {
    const lead = `${labels[index]?.padEnd(labelWidth)}${String(heap).padStart(sizeWidth)} `;
    const all = rules === 'kayles' ? tallyLines('▲', heap, 15) : tallyLines('●', heap, 20);
    const shown = all.slice(0, rules === 'kayles' ? undefined : share);
    return `${lead}${shown.join(`\n${' '.repeat(lead.length)}`)}${shown.length < all.length ? '…' : ''}`;
  });
  return drawn.join('\n');
}
