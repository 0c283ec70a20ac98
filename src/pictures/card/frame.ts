import { drawIcon } from '../brush/icons.js';
import { css, mix, PALETTE, vivid } from '../brush/palette.js';
import { type Blank, diamond, disc, fade, panel } from '../brush/shapes.js';
import { grow } from '../geometry.js';
import type { CardFrame } from '../picture.js';

const BAND = 56;
const ICONS_A_SIDE = 5;
const MOST_GEMS = 12;

/** A canvas that is larger by a band on each side. The frame is drawn in the band, and the brush starts inside it. */
export function inFrame(frame: CardFrame, blank: Blank): Blank {
  return (width, height) => {
    const { night, white, gold } = PALETTE;
    const colour = vivid(frame.colour);
    const outer = { x: 0, y: 0, width: width + 2 * BAND, height: height + 2 * BAND };
    const brush = blank(outer.width, outer.height);
    panel(brush, outer, 44, { fill: fade(brush, outer, css(mix(colour, night, 0.2)), css(mix(colour, night, 0.65))) });
    panel(brush, grow(outer, -3), 42, { stroke: css(mix(colour, white, 0.45)), line: 5 });
    for (const [index, icon] of frame.icons.slice(0, 2 * ICONS_A_SIDE).entries()) {
      const x = index % 2 === 0 ? BAND / 2 + 2 : outer.width - BAND / 2 - 2;
      const y = (outer.height * (Math.floor(index / 2) + 0.5)) / ICONS_A_SIDE;
      drawIcon(brush, icon, { x, y }, BAND - 14, css(mix(colour, white, 0.85)));
    }
    const gems = frame.gems.slice(0, MOST_GEMS);
    for (const [index, gem] of gems.entries()) {
      const centre = { x: outer.width / 2 + (index - (gems.length - 1) / 2) * (BAND + 8), y: BAND / 2 + 2 };
      disc(brush, centre, 21, { fill: css(night), stroke: css(gold), line: 3 });
      diamond(brush, centre, 15, css(vivid(gem)));
    }
    brush.translate(BAND, BAND);
    return brush;
  };
}
