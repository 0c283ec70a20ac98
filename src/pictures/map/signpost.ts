import { type FittedText, fitText, letter, type TextStyle } from '../brush/lettering.js';
import { css, mix, PALETTE } from '../brush/palette.js';
import { type Brush, panel } from '../brush/shapes.js';
import { type Box, centreOf, type Point } from '../geometry.js';
import type { MapPlace } from '../picture.js';
import { marksOf } from '../shown-map.js';
import { plotAt } from './grid.js';
import { drawContinuation, drawMark, MARK_RADIUS } from './marks.js';

/** A place's name on a plate, with its marks perched on the top edge. */
export interface Signpost {
  place: MapPlace;
  continuing: boolean;
  name: FittedText;
  /** The centre of its cell, where its roads meet. */
  at: Point;
  plate: Box;
  /** The plate and the marks together. */
  bounds: Box;
}

const NAME: TextStyle = { face: 'bold', size: 28, smallest: 13, colour: PALETTE.parchment, align: 'center' };
const PADDING = { x: 8, y: 6 };
/** How far the marks stand above the plate. */
const PERCH = 2 * MARK_RADIUS - 8;

function badgeCount(place: MapPlace, continuing: boolean): number {
  return marksOf(place).length + Number(continuing);
}

/** Sizes a signpost to its name. It never leaves its plot, so no two can overlap. */
export function planSignpost(place: MapPlace, at: Point, continuing: boolean): Signpost {
  const plot = plotAt(at);
  const badges = badgeCount(place, continuing);
  const perch = badges > 0 ? PERCH : 0;
  const room = { width: plot.width - 2 * PADDING.x, height: plot.height - perch - 2 * PADDING.y };
  const name = fitText(place.name, room, NAME);
  const width = Math.min(plot.width, Math.max(name.width + 2 * PADDING.x + 8, badges * 2 * MARK_RADIUS + 8, 60));
  const height = Math.max(name.height, 30) + 2 * PADDING.y;
  const top = Math.max(at.y - height / 2, plot.y + perch);
  const plate = { x: at.x - width / 2, y: top, width, height };
  return { place, continuing, name, at, plate, bounds: { ...plate, y: top - perch, height: height + perch } };
}

export function drawSignpost(brush: Brush, { place, continuing, name, plate }: Signpost, colour: number): void {
  const { night, parchment, white } = PALETTE;
  panel(brush, { ...plate, y: plate.y + 4 }, 11, { fill: css(0, 0.4) });
  if (place.here) panel(brush, plate, 11, { fill: css(PALETTE.torch), stroke: css(white), line: 3 });
  else panel(brush, plate, 11, { fill: css(mix(colour, night, 0.92)), stroke: css(mix(colour, parchment, 0.1), 0.9) });
  letter(brush, name, plate, { ...NAME, colour: place.here ? night : parchment });

  const badges = badgeCount(place, continuing);
  const spacing = Math.min(2 * MARK_RADIUS, (plate.width - 2 * MARK_RADIUS) / Math.max(1, badges - 1));
  const spot = (index: number): Point => ({
    x: centreOf(plate).x + (index - (badges - 1) / 2) * spacing,
    y: plate.y - PERCH + MARK_RADIUS,
  });
  for (const [index, mark] of marksOf(place).entries()) drawMark(brush, mark, spot(index), Number(place[mark]));
  if (continuing) drawContinuation(brush, spot(badges - 1));
}
