import { drawIcon } from '../brush/icons.js';
import { letter, write } from '../brush/lettering.js';
import { css, mix, PALETTE } from '../brush/palette.js';
import { type Blank, type Brush, flourish, framed, glow, panel } from '../brush/shapes.js';
import { centreOf } from '../geometry.js';
import type { WorldMap } from '../picture.js';
import { MARKS } from '../shown-map.js';
import { BANNERS_HEIGHT, drawBanners } from './banners.js';
import { CAPTION, type Chart, chartOf } from './chart.js';
import { drawLand } from './land.js';
import { drawLegend, legendHeight } from './legend.js';
import { drawRoads } from './roads.js';
import { drawSignpost } from './signpost.js';

const LEAST_WIDTH = 960;
const MARGIN = 36;
const HEADER = 116;
/** A larger sheet is scaled down. This is about as many as a phone's screen has. */
const MOST_PIXELS = 1_600_000;

function drawChart(brush: Brush, { tiles, roads, signposts, captions }: Chart): void {
  drawLand(brush, tiles);
  for (const { place, plate } of signposts) if (place.here) glow(brush, centreOf(plate), 190, PALETTE.gold, 0.6);
  drawRoads(brush, roads);
  for (const { name, bounds, colour } of captions) {
    letter(brush, name, { ...bounds, y: bounds.y + 2 }, { ...CAPTION, colour: PALETTE.night });
    letter(brush, name, bounds, { ...CAPTION, colour: mix(colour, PALETTE.white, 0.45) });
  }
  for (const signpost of signposts) drawSignpost(brush, signpost, signpost.colour);
}

export function drawMap(map: WorldMap, blank: Blank): void {
  const chart = chartOf(map);
  const { extent, signposts } = chart;
  const marks = MARKS.filter((mark) => signposts.some(({ place }) => place[mark]));
  const width = Math.max(LEAST_WIDTH, extent.width + 2 * MARGIN);
  // A small map is enlarged to fill the sheet.
  const zoom = Math.min(1.6, (width - 2 * MARGIN) / extent.width, Math.max(1, 760 / extent.height));
  const footY = Math.round(HEADER + extent.height * zoom + 2 * MARGIN);
  const legendY = footY + (map.banners ? BANNERS_HEIGHT : 0);
  const sheet = { x: 0, y: 0, width, height: legendY + legendHeight(marks) + 42 };
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (sheet.width * sheet.height)));
  const brush = blank(sheet.width * scale, sheet.height * scale);
  brush.scale(scale, scale);

  framed(brush, sheet, PALETTE.sea, () => {
    brush.save();
    brush.translate(width / 2, HEADER + MARGIN);
    brush.scale(zoom, zoom);
    brush.translate(-centreOf(extent).x, -extent.y);
    drawChart(brush, chart);
    brush.restore();

    panel(brush, { ...sheet, height: HEADER }, 0, { fill: css(PALETTE.night) });
    panel(brush, { ...sheet, y: footY }, 0, { fill: css(PALETTE.night) });
    drawBanners(brush, map.banners ?? [], {
      x: MARGIN,
      y: footY + 2,
      width: width - 2 * MARGIN,
      height: BANNERS_HEIGHT,
    });
    for (const y of [HEADER, footY]) flourish(brush, { x: width / 2, y }, width / 2 - 14);
    for (const x of [76, width - 76]) drawIcon(brush, 'compass', { x, y: 65 }, 62, css(PALETTE.bronze));
    const part = signposts.length < map.places.length ? ` · ${signposts.length}/${map.places.length}` : '';
    const title = { x: 126, y: 28, width: width - 252, height: 72 };
    write(brush, map.title + part, title, {
      face: 'title',
      size: 52,
      smallest: 24,
      colour: PALETTE.gold,
      align: 'center',
    });
    const legend = { x: MARGIN, y: legendY + 16, width: width - 2 * MARGIN, height: legendHeight(marks) };
    if (marks.length > 0) drawLegend(brush, map.legend, marks, legend);
  });
}
