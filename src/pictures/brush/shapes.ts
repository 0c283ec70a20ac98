import type { SKRSContext2D } from '@napi-rs/canvas';
import { type Box, grow, type Point } from '../geometry.js';
import { css, PALETTE } from './palette.js';

export type Brush = SKRSContext2D;

/** Gives an empty canvas, once a picture knows its own size. */
export type Blank = (width: number, height: number) => Brush;

interface Finish {
  fill?: Brush['fillStyle'];
  stroke?: Brush['strokeStyle'];
  line?: number;
  dash?: number[];
}

function finish(brush: Brush, { fill, stroke, line = 2, dash = [] }: Finish): void {
  if (fill) {
    brush.fillStyle = fill;
    brush.fill();
  }
  if (!stroke) return;
  brush.strokeStyle = stroke;
  brush.lineWidth = line;
  brush.lineCap = 'round';
  brush.lineJoin = 'round';
  brush.setLineDash(dash);
  brush.stroke();
}

export function panel(brush: Brush, box: Box, radius: number | number[], style: Finish): void {
  brush.beginPath();
  brush.roundRect(box.x, box.y, box.width, box.height, radius);
  finish(brush, style);
}

export function disc(brush: Brush, centre: Point, radius: number, style: Finish): void {
  brush.beginPath();
  brush.arc(centre.x, centre.y, radius, 0, 2 * Math.PI);
  finish(brush, style);
}

/** Joins the points of each run with straight lines. The runs are one shape, so no seam shows between them. */
export function trace(brush: Brush, runs: Point[][], style: Finish): void {
  brush.beginPath();
  for (const run of runs) {
    for (const [index, { x, y }] of run.entries()) {
      if (index === 0) brush.moveTo(x, y);
      else brush.lineTo(x, y);
    }
  }
  finish(brush, style);
}

export function polar(centre: Point, radius: number, turns: number): Point {
  return { x: centre.x + radius * Math.cos(turns * 2 * Math.PI), y: centre.y + radius * Math.sin(turns * 2 * Math.PI) };
}

export function diamond(brush: Brush, centre: Point, radius: number, fill: string): void {
  trace(brush, [[0, 0.25, 0.5, 0.75].map((turns) => polar(centre, radius, turns))], { fill });
}

export function glow(brush: Brush, centre: Point, radius: number, colour: number, strength: number): void {
  const fill = brush.createRadialGradient(centre.x, centre.y, 0, centre.x, centre.y, radius);
  fill.addColorStop(0, css(colour, strength));
  fill.addColorStop(0.5, css(colour, strength * 0.35));
  fill.addColorStop(1, css(colour, 0));
  disc(brush, centre, radius, { fill });
}

/** A fill that goes from one colour at the top of the box to another at its bottom. */
export function fade(brush: Brush, box: Box, top: string, bottom: string): Brush['fillStyle'] {
  const fill = brush.createLinearGradient(0, box.y, 0, box.y + box.height);
  fill.addColorStop(0, top);
  fill.addColorStop(1, bottom);
  return fill;
}

/** A rule with a diamond in the middle. */
export function flourish(brush: Brush, centre: Point, reach: number): void {
  const arms = [-1, 1].map((way) => [18, reach].map((along) => ({ x: centre.x + way * along, y: centre.y })));
  trace(brush, arms, { stroke: css(PALETTE.bronze, 0.7), line: 1.5 });
  diamond(brush, centre, 7, css(PALETTE.gold));
}

/** Draws `content` on an opaque ground in a gilt frame, which sets it off from Discord's dark and light themes. */
export function framed(brush: Brush, sheet: Box, ground: number, content: () => void): void {
  panel(brush, sheet, 26, { fill: css(ground) });
  brush.save();
  panel(brush, grow(sheet, -2), 24, {});
  brush.clip();
  content();
  brush.restore();
  panel(brush, grow(sheet, -2), 24, { stroke: css(PALETTE.bronze), line: 4 });
  panel(brush, grow(sheet, -13), 14, { stroke: css(PALETTE.gold, 0.28), line: 1.5 });
  for (const x of [24, sheet.width - 24]) {
    for (const y of [24, sheet.height - 24]) diamond(brush, { x, y }, 6, css(PALETTE.gold));
  }
}
