import { drawIcon } from './brush/icons.js';
import { css, mix, PALETTE, vivid } from './brush/palette.js';
import { type Blank, fade, panel, polar, trace } from './brush/shapes.js';
import { grow } from './geometry.js';
import { isIcon } from './icon-set.js';
import type { Portrait } from './picture.js';

/** Twice the size at which Discord shows a thumbnail. */
const SIZE = 160;
const RAYS = 16;

/** An icon lit in its own colour. A boss has rays behind it, and a gilt frame. */
export function drawPortrait({ icons, colour, isBoss }: Portrait, blank: Blank): void {
  const { night, white, gold } = PALETTE;
  const accent = vivid(colour);
  const brush = blank(SIZE, SIZE);
  const centre = { x: SIZE / 2, y: SIZE / 2 };
  const frame = grow({ x: 0, y: 0, width: SIZE, height: SIZE }, -3);
  const icon = icons.find(isIcon) ?? '';

  brush.save();
  panel(brush, frame, 18, { fill: fade(brush, frame, css(mix(accent, night, 0.4)), css(mix(accent, night, 0.88))) });
  brush.clip();
  for (let ray = 0; isBoss && ray < RAYS; ray++) {
    const tips = [0, 0.5].map((side) => polar(centre, SIZE, (ray + side) / RAYS));
    trace(brush, [[centre, ...tips]], { fill: css(gold, 0.2) });
  }
  drawIcon(brush, icon, { x: centre.x + 2, y: centre.y + 5 }, 122, css(night, 0.7));
  drawIcon(brush, icon, centre, 122, css(mix(accent, white, 0.82)));
  brush.restore();
  panel(brush, frame, 18, { stroke: css(isBoss ? gold : accent), line: isBoss ? 6 : 3 });
}
