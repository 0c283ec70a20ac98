import { drawIcon } from './brush/icons.js';
import { write } from './brush/lettering.js';
import { css, mix, PALETTE, vivid } from './brush/palette.js';
import { type Blank, type Brush, disc, framed, glow, panel, trace } from './brush/shapes.js';
import type { Box, Point } from './geometry.js';
import { isIcon } from './icon-set.js';
import type { SiegePicture, Stronghold } from './picture.js';

const SHEET = { x: 0, y: 0, width: 900, height: 720 };
const COMMANDER = { x: 450, y: 140, radius: 96, width: 330 };
const OUTPOST = { radius: 62, width: 240 };
const BAR = 46;

/** Outposts in the order of reading. Three stand in a row, and a fourth and a fifth on the flanks. */
function placeOf(index: number, count: number): Point {
  const inRow = Math.min(3, count);
  if (index < inRow) return { x: SHEET.width / 2 + (index - (inRow - 1) / 2) * 290, y: 478 };
  return { x: index === 3 ? 150 : SHEET.width - 150, y: 170 };
}

function drawBar(brush: Brush, { health, kept }: Stronghold, box: Box): void {
  const { night, blood, violet, moss, parchment, faint } = PALETTE;
  const part = (value: number): Box => ({ ...box, width: Math.max(12, (box.width * value) / health.max) });
  const isTaken = health.value <= 0;
  panel(brush, box, 8, { fill: css(night, 0.9), stroke: css(isTaken ? moss : faint) });
  if (!isTaken) panel(brush, part(health.value), 8, { fill: css(mix(blood, night, 0.25)) });
  if (kept > 0) panel(brush, part(kept), 8, { fill: css(mix(violet, night, 0.4)) });
  write(brush, health.label, box, { face: 'bold', size: 36, colour: isTaken ? moss : parchment, align: 'center' });
}

function drawBadge(brush: Brush, icon: string, centre: Point, colour: number): void {
  disc(brush, centre, 33, { fill: css(colour), stroke: css(PALETTE.night), line: 4 });
  drawIcon(brush, icon, centre, 46, css(PALETTE.night));
}

function drawHold(brush: Brush, hold: Stronghold, at: Point & typeof OUTPOST, colour: number): void {
  const { night, white, moss, torch, steel, parchment, muted } = PALETTE;
  const { x, y, radius, width } = at;
  const isTaken = hold.health.value <= 0;
  if (!isTaken) glow(brush, at, radius * 1.8, colour, 0.45);
  disc(brush, at, radius, {
    fill: css(mix(colour, night, isTaken ? 0.92 : 0.65)),
    stroke: css(isTaken ? moss : colour),
    line: 5,
  });
  drawIcon(
    brush,
    hold.icons.find(isIcon) ?? '',
    at,
    radius * 1.4,
    isTaken ? css(muted, 0.3) : css(mix(colour, white, 0.8)),
  );
  if (isTaken) drawIcon(brush, 'check-mark', at, radius * 1.1, css(moss));
  if (hold.isFlagged) drawBadge(brush, 'flying-flag', { x: x + radius, y: y - radius * 0.6 }, torch);
  if (hold.hasLeaving) drawBadge(brush, 'present', { x: x - radius, y: y - radius * 0.6 }, steel);
  const bar = { x: x - width / 2, y: y + radius + 8, width, height: BAR };
  drawBar(brush, hold, bar);
  const name = { x: bar.x - 10, y: bar.y + BAR + 2, width: width + 20, height: 84 };
  write(brush, hold.name, name, { face: 'bold', size: 36, colour: isTaken ? muted : parchment, align: 'center' });
}

/** A line runs to the commander from each outpost that stands. */
export function drawSiege({ colour, commander, outposts }: SiegePicture, blank: Blank): void {
  const brush = blank(SHEET.width, SHEET.height);
  const accent = vivid(colour);
  const placed = outposts.map((hold, index) => ({ hold, at: { ...placeOf(index, outposts.length), ...OUTPOST } }));
  framed(brush, SHEET, mix(PALETTE.night, accent, 0.07), () => {
    const feeding = placed.filter(({ hold }) => hold.health.value > 0 && commander.health.value > 0);
    const roads = feeding.map(({ at }) => [at, COMMANDER]);
    trace(brush, roads, { stroke: css(PALETTE.blood, 0.35), line: 8, dash: [2, 18] });
    drawHold(brush, commander, COMMANDER, PALETTE.blood);
    for (const { hold, at } of placed) drawHold(brush, hold, at, accent);
  });
}
