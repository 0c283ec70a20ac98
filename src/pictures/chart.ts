import { write } from './brush/lettering.js';
import { css, PALETTE } from './brush/palette.js';
import { type Blank, type Brush, framed, panel, trace } from './brush/shapes.js';
import type { Box } from './geometry.js';
import type { Chart } from './picture.js';

const WIDTH = 900;
const MARGIN = 36;
const HEIGHT = { panel: 300, heading: 56, figure: 34, days: 44 };
const LEGEND = 190;

/** As in `1.9K`. It is not made ahead, since that would cost every picture's process several megabytes. */
function brief(value: number): string {
  return value < 1000
    ? String(value)
    : value.toLocaleString('en', { notation: 'compact', maximumSignificantDigits: 2 });
}

function drawPanel(brush: Brush, { title, series }: Chart['panels'][number], days: readonly string[], box: Box): void {
  const { parchment, muted, faint } = PALETTE;
  const heading = { ...box, height: HEIGHT.heading };
  const legend = series.length > 1 ? series : [];
  write(
    brush,
    title,
    { ...heading, width: box.width - legend.length * LEGEND },
    { face: 'bold', size: 36, colour: parchment },
  );
  for (const [index, { label, colour }] of legend.entries()) {
    const x = box.x + box.width - (legend.length - index) * LEGEND;
    write(brush, label, { ...heading, x, width: LEGEND }, { face: 'bold', size: 30, colour, align: 'right' });
  }
  const floor = box.y + box.height - HEIGHT.days;
  const room = floor - box.y - HEIGHT.heading - HEIGHT.figure;
  const most = Math.max(1, ...series.flatMap(({ values }) => values));
  const step = box.width / days.length;
  const width = (step * 0.8) / series.length;
  trace(brush, [[box.x, box.x + box.width].map((x) => ({ x, y: floor }))], { stroke: css(faint), line: 2 });
  for (const [day, name] of days.entries()) {
    const column = { x: box.x + day * step, width: step };
    const heights = series.map(({ values }) => (room * (values[day] ?? 0)) / most);
    for (const [index, { colour }] of series.entries()) {
      const height = heights[index] ?? 0;
      const x = column.x + step * 0.1 + index * width;
      if (height > 0)
        panel(brush, { x, y: floor - height, width: width - 2, height }, [5, 5, 0, 0], { fill: css(colour) });
    }
    const top = series[heights.indexOf(Math.max(...heights))];
    const value = top?.values[day] ?? 0;
    const figure = { ...column, y: floor - Math.max(...heights) - HEIGHT.figure, height: HEIGHT.figure };
    if (top && value > 0)
      write(brush, brief(value), figure, {
        face: 'bold',
        size: 26,
        colour: top.colour,
        align: 'center',
      });
    write(
      brush,
      name,
      { ...column, y: floor, height: HEIGHT.days },
      { face: 'plain', size: 26, colour: muted, align: 'center' },
    );
  }
}

/** Each day's tallest bar carries its figure. */
export function drawChart({ days, panels }: Chart, blank: Blank): void {
  const sheet = { x: 0, y: 0, width: WIDTH, height: panels.length * HEIGHT.panel + 2 * MARGIN };
  const brush = blank(sheet.width, sheet.height);
  framed(brush, sheet, PALETTE.night, () => {
    for (const [index, each] of panels.entries())
      drawPanel(brush, each, days, {
        x: MARGIN,
        y: MARGIN + index * HEIGHT.panel,
        width: WIDTH - 2 * MARGIN,
        height: HEIGHT.panel,
      });
  });
}
