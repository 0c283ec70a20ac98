import { Path2D } from '@napi-rs/canvas';
import type { Point } from '../geometry.js';
import { iconSet, isIcon } from '../icon-set.js';
import type { Brush } from './shapes.js';

const FALLBACK = 'crossed-swords';
const set = iconSet();
const outlines = new Map<string, Path2D>();

function outlineOf(wanted: string): Path2D {
  const name = isIcon(wanted) ? wanted : FALLBACK;
  // Every icon of this set is a single SVG path.
  const outline = outlines.get(name) ?? new Path2D(set.icons[name]?.body.match(/ d="([^"]+)"/)?.[1] ?? '');
  outlines.set(name, outline);
  return outline;
}

/** Draws an icon from game-icons.net, or crossed swords if the name is unknown. */
export function drawIcon(brush: Brush, name: string, centre: Point, size: number, fill: string): void {
  brush.save();
  brush.translate(centre.x - size / 2, centre.y - size / 2);
  brush.scale(size / set.width, size / set.width);
  brush.fillStyle = fill;
  brush.fill(outlineOf(name));
  brush.restore();
}
