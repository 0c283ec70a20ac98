import { fitText, letter, type TextStyle } from '../brush/lettering.js';
import { PALETTE } from '../brush/palette.js';
import type { Brush } from '../brush/shapes.js';
import type { Box } from '../geometry.js';
import type { WorldMap } from '../picture.js';
import type { Mark } from '../shown-map.js';
import { drawMark } from './marks.js';

const COLUMNS = 3;
const ROW = 50;
const WORDS: TextStyle = { face: 'plain', size: 28, smallest: 17, colour: PALETTE.parchment };

export function legendHeight(marks: Mark[]): number {
  return Math.ceil(marks.length / COLUMNS) * ROW;
}

/** Explains the marks, in columns that are as wide as their words and evenly spaced. */
export function drawLegend(brush: Brush, legend: WorldMap['legend'], marks: Mark[], box: Box): void {
  const count = Math.ceil(marks.length / Math.ceil(marks.length / COLUMNS));
  const room = { width: box.width / count - 60, height: ROW };
  const entries = marks.map((mark) => ({ mark, words: fitText(legend[mark], room, WORDS) }));
  const columns = Array.from({ length: count }, (_, column) => {
    const own = entries.filter((_entry, index) => index % count === column);
    return { own, width: 50 + Math.max(...own.map((entry) => entry.words.width)) };
  });
  const gap = (box.width - columns.reduce((sum, column) => sum + column.width, 0)) / (count + 1);
  let x = box.x + gap;
  for (const { own, width } of columns) {
    for (const [row, { mark, words }] of own.entries()) {
      const y = box.y + row * ROW;
      drawMark(brush, mark, { x: x + 20, y: y + ROW / 2 });
      letter(brush, words, { ...room, x: x + 50, y }, WORDS);
    }
    x += width + gap;
  }
}
