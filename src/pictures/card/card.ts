import { drawIcon } from '../brush/icons.js';
import { write } from '../brush/lettering.js';
import { css, PALETTE, vivid } from '../brush/palette.js';
import { type Blank, flourish, framed } from '../brush/shapes.js';
import type { Box } from '../geometry.js';
import type { HeroCard } from '../picture.js';
import { drawCrest } from './crest.js';
import { inFrame } from './frame.js';
import { drawGauge, drawGear, drawStat } from './tiles.js';

const WIDTH = 1000;
const MARGIN = 40;
const INNER = WIDTH - 2 * MARGIN;
const GAP = 14;
const STATS = { y: 342, height: 98 };
const GEAR = { y: 488, height: 104 };

/** One of `count` equal columns. */
function column(index: number, count: number): Pick<Box, 'x' | 'width'> {
  const width = (INNER - GAP * (count - 1)) / count;
  return { x: MARGIN + index * (width + GAP), width };
}

/** Two slots to a row. Of an odd number, the first has a row to itself. */
function gearBox(index: number, count: number): Box {
  const odd = count % 2;
  const cell = index + odd;
  const across = index < odd ? column(0, 1) : column(cell % 2, 2);
  return { ...across, y: GEAR.y + Math.floor(cell / 2) * (GEAR.height + GAP), height: GEAR.height };
}

export function drawCard(card: HeroCard, blank: Blank): void {
  const accent = vivid(card.colour);
  const footerY = GEAR.y + Math.ceil(card.equipment.length / 2) * (GEAR.height + GAP);
  const sheet = { x: 0, y: 0, width: WIDTH, height: footerY + (card.footer ? 66 : 26) };
  const brush = (card.frame ? inFrame(card.frame, blank) : blank)(sheet.width, sheet.height);

  framed(brush, sheet, PALETTE.night, () => {
    drawIcon(brush, card.emblem, { x: 850, y: 150 }, 400, css(accent, 0.06));
    drawCrest(brush, card, { x: 176, y: 170 }, accent);

    const beside = { x: 344, width: WIDTH - MARGIN - 344 };
    const nameStyle = { face: 'title', size: 64, smallest: 28, colour: PALETTE.parchment } as const;
    write(brush, card.name, { ...beside, y: 34, height: 80 }, nameStyle);
    write(
      brush,
      card.title ? `${card.title} · ${card.subtitle}` : card.subtitle,
      { ...beside, y: 118, height: 52 },
      { face: 'plain', size: 30, smallest: 18, colour: PALETTE.gold },
    );
    drawGauge(brush, card.health, { ...beside, y: 178, height: 62 }, PALETTE.blood);
    drawGauge(brush, card.experience, { ...beside, y: 254, height: 62 }, PALETTE.violet);

    for (const [index, stat] of card.stats.entries()) {
      drawStat(brush, stat, { ...column(index, card.stats.length), ...STATS });
    }
    flourish(brush, { x: WIDTH / 2, y: GEAR.y - 24 }, INNER / 2);
    for (const [index, gear] of card.equipment.entries()) {
      drawGear(brush, gear, gearBox(index, card.equipment.length), accent);
    }
    const footer = { ...column(0, 1), y: footerY - 2, height: 44 };
    write(brush, card.footer, footer, { face: 'plain', size: 26, colour: PALETTE.muted, align: 'center' });
  });
}
