import { drawIcon } from '../brush/icons.js';
import { write } from '../brush/lettering.js';
import { css, mix, PALETTE } from '../brush/palette.js';
import { type Brush, glow, trace } from '../brush/shapes.js';
import type { Box } from '../geometry.js';
import type { Banner } from '../picture.js';

export const BANNERS_HEIGHT = 200;
const FLAG = { half: 44, height: 116, notch: 20 };

/** A row of hanging flags, each over the name of its region. */
export function drawBanners(brush: Brush, banners: readonly Banner[], box: Box): void {
  const width = box.width / banners.length;
  for (const [index, { region, icon, colour, isFront }] of banners.entries()) {
    const [x, top] = [box.x + (index + 0.5) * width, box.y];
    const [left, right, bottom] = [x - FLAG.half, x + FLAG.half, top + FLAG.height];
    const middle = { x, y: top + (FLAG.height - FLAG.notch) / 2 };
    const cloth = [
      { x: left, y: top },
      { x: left, y: bottom },
      { x, y: bottom - FLAG.notch },
      { x: right, y: bottom },
      { x: right, y: top },
    ];
    if (isFront) glow(brush, middle, 100, colour, 0.7);
    trace(brush, [cloth], { fill: css(mix(colour, PALETTE.night, 0.45)), stroke: css(colour), line: 3 });
    drawIcon(brush, icon, middle, 66, css(mix(colour, PALETTE.white, 0.6)));
    const label = { x: x - width / 2 + 4, y: bottom + 8, width: width - 8, height: 62 };
    const ink = isFront ? PALETTE.gold : PALETTE.parchment;
    write(brush, region, label, {
      face: isFront ? 'bold' : 'plain',
      size: 26,
      smallest: 17,
      colour: ink,
      align: 'center',
    });
  }
}
