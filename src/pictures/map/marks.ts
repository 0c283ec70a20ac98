import { drawIcon } from '../brush/icons.js';
import { write } from '../brush/lettering.js';
import { css, mix, PALETTE } from '../brush/palette.js';
import { type Brush, disc } from '../brush/shapes.js';
import { grow, type Point } from '../geometry.js';
import type { Mark } from '../shown-map.js';

export const MARK_RADIUS = 19;

/** Each mark has its own shape as well as its own colour, for eyes that confuse colours. */
const LOOKS: Record<Mark, { colour: number; icon?: string; sign?: string }> = {
  here: { colour: PALETTE.torch, icon: 'position-marker' },
  town: { colour: PALETTE.steel, icon: 'house' },
  merchant: { colour: PALETTE.ember, sign: '$' },
  quest: { colour: PALETTE.moss, sign: '!' },
  boss: { colour: mix(PALETTE.blood, PALETTE.white, 0.15), icon: 'death-skull' },
  unexplored: { colour: PALETTE.arcane, sign: '?' },
};

function drawSign(brush: Brush, sign: string, centre: Point, colour: number): void {
  const box = grow({ ...centre, width: 0, height: 0 }, MARK_RADIUS - 6);
  write(brush, sign, box, { face: 'bold', size: 28, smallest: 14, colour, align: 'center' });
}

/** A round badge. A `count` above one is shown too, in place of the sign when both will not fit. */
export function drawMark(brush: Brush, mark: Mark, centre: Point, count = 1): void {
  const { colour, icon, sign } = LOOKS[mark];
  disc(brush, centre, MARK_RADIUS, { fill: css(colour), stroke: css(PALETTE.night), line: 3 });
  if (icon) drawIcon(brush, icon, centre, 28, css(PALETTE.night));
  if (sign) drawSign(brush, count > 1 ? `${count}${count < 10 ? sign : ''}` : sign, centre, PALETTE.night);
}

/** Says that known roads go on from here, beyond what the picture shows. */
export function drawContinuation(brush: Brush, centre: Point): void {
  disc(brush, centre, MARK_RADIUS, { fill: css(PALETTE.muted), stroke: css(PALETTE.night), line: 3 });
  drawSign(brush, '⋯', centre, PALETTE.night);
}
