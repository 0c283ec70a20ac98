import { drawIcon } from './brush/icons.js';
import { write } from './brush/lettering.js';
import { css, mix, PALETTE, vivid } from './brush/palette.js';
import { type Blank, type Brush, fade, flourish, framed, glow, panel } from './brush/shapes.js';
import type { Box } from './geometry.js';
import type { Niche, ReliquaryPicture } from './picture.js';

const WIDTH = 1000;
const MARGIN = 40;
const INNER = WIDTH - 2 * MARGIN;
const ACROSS = 10;
const GAP = 8;
const NICHE = { width: (INNER - GAP * (ACROSS - 1)) / ACROSS, height: 96 };
const TOP = 132;
const HEADING = 50;
const LEGEND = 96;

/** An arch: lit if its relic is enshrined, rimmed in gold if the relic is in the bag, and otherwise dark. */
function drawNiche(brush: Brush, { icon, status }: Niche, box: Box, colour: number): void {
  const { night, white, torch, faint: dim } = PALETTE;
  const centre = { x: box.x + box.width / 2, y: box.y + box.height * 0.56 };
  const look = {
    enshrined: {
      fill: fade(brush, box, css(mix(colour, night, 0.25)), css(mix(colour, night, 0.75))),
      stroke: css(mix(colour, white, 0.3)),
      line: 2.5,
      ink: css(mix(colour, white, 0.85)),
    },
    carried: { fill: css(PALETTE.panel), stroke: css(torch), line: 3.5, ink: css(torch) },
    absent: { fill: css(PALETTE.panel, 0.55), stroke: css(dim, 0.4), line: 1.5, ink: css(dim, 0.6) },
  }[status];
  if (status === 'enshrined') glow(brush, centre, box.width * 0.9, colour, 0.3);
  panel(brush, box, [box.width / 2, box.width / 2, 6, 6], look);
  if (icon) drawIcon(brush, icon, centre, box.width * 0.7, look.ink);
}

function heightOf({ relics }: ReliquaryPicture['families'][number]): number {
  return HEADING + Math.ceil(relics.length / ACROSS) * (NICHE.height + GAP) + GAP;
}

function drawLegend(brush: Brush, { legend }: ReliquaryPicture, y: number): void {
  for (const [index, status] of (['enshrined', 'carried', 'absent'] as const).entries()) {
    const x = MARGIN + 40 + (index * INNER) / 3;
    drawNiche(brush, { icon: '', status }, { x, y, width: 34, height: 40 }, PALETTE.arcane);
    const room = { x: x + 48, y, width: INNER / 3 - 90, height: 40 };
    write(brush, legend[status], room, { face: 'plain', size: 28, colour: PALETTE.muted });
  }
}

export function drawReliquary(picture: ReliquaryPicture, blank: Blank): void {
  const bottom = picture.families.reduce((y, family) => y + heightOf(family), TOP);
  const sheet = { x: 0, y: 0, width: WIDTH, height: bottom + LEGEND };
  const brush = blank(sheet.width, sheet.height);
  framed(brush, sheet, PALETTE.night, () => {
    const heading = { x: MARGIN, y: 30, width: INNER, height: 72 };
    write(brush, picture.title, heading, {
      face: 'title',
      size: 52,
      smallest: 26,
      colour: PALETTE.parchment,
      align: 'center',
    });
    flourish(brush, { x: WIDTH / 2, y: TOP - 16 }, INNER / 2);
    let y = TOP;
    for (const family of picture.families) {
      const colour = vivid(family.colour);
      const half = { y, width: INNER / 2, height: HEADING - 4 };
      write(
        brush,
        family.name,
        { ...half, x: MARGIN },
        { face: 'title', size: 34, colour: mix(colour, PALETTE.white, 0.25) },
      );
      write(
        brush,
        family.note,
        { ...half, x: WIDTH / 2 },
        { face: 'bold', size: 30, colour: PALETTE.gold, align: 'right' },
      );
      for (const [index, niche] of family.relics.entries()) {
        const x = MARGIN + (index % ACROSS) * (NICHE.width + GAP);
        const row = Math.floor(index / ACROSS);
        drawNiche(brush, niche, { ...NICHE, x, y: y + HEADING + row * (NICHE.height + GAP) }, colour);
      }
      y += heightOf(family);
    }
    drawLegend(brush, picture, bottom + 18);
  });
}
