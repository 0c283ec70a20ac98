import { drawIcon } from '../brush/icons.js';
import { css, mix, PALETTE } from '../brush/palette.js';
import { type Brush, trace } from '../brush/shapes.js';
import { dice } from '../dice.js';
import { between, type Point } from '../geometry.js';
import { sidesOf } from './grid.js';

/** A cell of land in its region's colour. */
export interface Tile {
  at: Point;
  colour: number;
}

const SCENERY = ['peaks', 'pine-tree', 'pine-tree', 'dead-wood', 'peaks'];

function keyOf({ x, y }: Point): string {
  return `${x},${y}`;
}

/** Bends the plane. Two cells bend the side that they share alike, so the land has no cracks. */
function weathered({ x, y }: Point): Point {
  const ripple = (u: number, v: number): number =>
    8 * Math.sin(u / 47 + 2 * Math.sin(v / 71)) + 4 * Math.sin(v / 17 + u / 29) + 1.8 * Math.sin(u / 6.1 - v / 7.3);
  return { x: x + ripple(y, x), y: y + ripple(x + 300, y) };
}

function shore(from: Point, to: Point): Point[] {
  return Array.from({ length: 19 }, (_, step) => weathered(between(from, to, step / 18)));
}

/** A broad stroke hides the ripples, and takes long over each bend. */
function forStroke(lines: Point[][], width: number): Point[][] {
  return width > 10 ? lines.map((line) => line.filter((_, step) => step % 3 === 0)) : lines;
}

/** Empty cells that are mostly ringed by settled ones. Each takes the commonest colour around it. */
function wilderness(settled: Tile[]): Tile[] {
  const taken = new Set(settled.map((tile) => keyOf(tile.at)));
  const bordering = new Map<string, { at: Point; colours: number[] }>();
  for (const { at, colour } of settled) {
    for (const { neighbour } of sidesOf(at)) {
      const key = keyOf(neighbour);
      if (!taken.has(key))
        bordering.set(key, { at: neighbour, colours: [...(bordering.get(key)?.colours ?? []), colour] });
    }
  }
  const xs = settled.map((tile) => tile.at.x);
  return [...bordering.values()]
    .filter(({ at, colours }) => colours.length >= 3 && at.x >= Math.min(...xs) && at.x <= Math.max(...xs))
    .map(({ at, colours }) => {
      const votes = (colour: number): number => colours.filter((other) => other === colour).length;
      return { at, colour: colours.reduce((best, next) => (votes(next) > votes(best) ? next : best)) };
    });
}

function groundOf(colour: number): number {
  return mix(colour, 0x15151a, 0.68);
}

function drawScenery(brush: Brush, { at, colour }: Tile): void {
  const roll = dice(at.x * 31 + at.y);
  const icon = SCENERY[Math.floor(roll() * SCENERY.length)] ?? 'peaks';
  for (const across of [-46, 0, 46]) {
    const spot = { x: at.x + across, y: at.y + (roll() - 0.5) * 44 };
    drawIcon(brush, icon, spot, 40 + roll() * 16, css(mix(groundOf(colour), colour, 0.3)));
  }
}

/** Draws the settled cells, and the wilds between them, as coasts and provinces. */
export function drawLand(brush: Brush, settled: Tile[]): void {
  const wilds = wilderness(settled);
  const tiles = [...settled, ...wilds];
  const colourAt = new Map(tiles.map((tile) => [keyOf(tile.at), tile.colour]));
  const sides = tiles.flatMap(({ at, colour }) =>
    sidesOf(at).map(({ neighbour, from, to }) => ({
      at,
      colour,
      beyond: colourAt.get(keyOf(neighbour)),
      line: shore(from, to),
    })),
  );

  const coast = sides.filter((side) => side.beyond === undefined).map((side) => side.line);
  for (const [line, light] of [
    [58, 0.035],
    [36, 0.075],
    [16, 0.13],
  ] as const) {
    trace(brush, forStroke(coast, line), { stroke: css(mix(PALETTE.sea, PALETTE.steel, light)), line });
  }
  for (const colour of new Set(colourAt.values())) {
    const own = sides.filter((side) => side.colour === colour);
    const outlines = tiles
      .filter((tile) => tile.colour === colour)
      .map((tile) => own.filter((side) => side.at === tile.at).flatMap((side) => side.line));
    const border = own.filter((side) => side.beyond !== colour).map((side) => side.line);
    trace(brush, outlines, { fill: css(groundOf(colour)) });
    brush.save();
    brush.clip();
    for (const [line, light] of [
      [30, 0.07],
      [14, 0.15],
      [4, 0.5],
    ] as const) {
      trace(brush, forStroke(border, line), { stroke: css(mix(groundOf(colour), colour, light)), line });
    }
    brush.restore();
  }
  for (const tile of wilds) drawScenery(brush, tile);
}
