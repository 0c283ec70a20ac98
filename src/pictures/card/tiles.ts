import { drawIcon } from '../brush/icons.js';
import { write } from '../brush/lettering.js';
import { css, mix, PALETTE } from '../brush/palette.js';
import { type Brush, fade, panel } from '../brush/shapes.js';
import { type Box, centreOf, grow } from '../geometry.js';
import type { Gauge, HeroCard } from '../picture.js';

type Stat = HeroCard['stats'][number];
type Gear = HeroCard['equipment'][number];

const { night, parchment, muted, faint, gold, white } = PALETTE;

const STAT_LOOKS: Record<Stat['icon'], { icon: string; colour: number }> = {
  offence: { icon: 'crossed-swords', colour: PALETTE.ember },
  defence: { icon: 'checked-shield', colour: PALETTE.steel },
  gold: { icon: 'two-coins', colour: gold },
  quests: { icon: 'scroll-unfurled', colour: PALETTE.moss },
  depth: { icon: 'stairs', colour: PALETTE.violet },
};

const SLOT_ICONS: Record<Gear['slot'], string> = {
  companion: 'paw-print',
  weapon: 'broadsword',
  shield: 'templar-shield',
  helmet: 'barbute',
  armour: 'breastplate',
  boots: 'leg-armor',
  ring: 'diamond-ring',
  amulet: 'gem-pendant',
};

/** A bar under its label and numbers. One with no maximum, as at the last level, is full. */
export function drawGauge(brush: Brush, gauge: Gauge, box: Box, colour: number): void {
  const words = { ...box, height: 32 };
  const numbers = gauge.max > 0 ? `${gauge.value} / ${gauge.max}` : `${gauge.value}`;
  const taken = write(brush, numbers, words, { face: 'bold', size: 28, colour: parchment, align: 'right' });
  write(brush, gauge.label, { ...words, width: box.width - taken - 16 }, { face: 'plain', size: 27, colour: muted });

  const track = { ...box, y: box.y + 36, height: box.height - 36 };
  panel(brush, track, 13, { fill: css(mix(colour, night, 0.9)), stroke: css(mix(colour, night, 0.55)) });
  const share = gauge.max > 0 ? Math.min(1, gauge.value / gauge.max) : 1;
  if (!(share > 0)) return;
  const inside = grow(track, -4);
  const bar = { ...inside, width: Math.max(inside.height, inside.width * share) };
  panel(brush, bar, 9, { fill: fade(brush, bar, css(mix(colour, white, 0.25)), css(mix(colour, night, 0.3))) });
}

export function drawStat(brush: Brush, stat: Stat, box: Box): void {
  const { icon, colour } = STAT_LOOKS[stat.icon];
  const fill = fade(brush, box, css(mix(colour, night, 0.82)), css(mix(colour, night, 0.92)));
  panel(brush, box, 14, { fill, stroke: css(colour, 0.35) });
  drawIcon(brush, icon, { x: box.x + 42, y: box.y + box.height / 2 }, 54, css(colour));
  const words = { x: box.x + 80, width: box.width - 90 };
  const figure = { face: 'bold', size: 40, smallest: 18, colour: parchment } as const;
  write(brush, stat.value, { ...words, y: box.y + 14, height: 42 }, figure);
  write(brush, stat.label, { ...words, y: box.y + 58, height: 28 }, { face: 'plain', size: 25, colour });
}

export function drawGear(brush: Brush, gear: Gear, box: Box, accent: number): void {
  const socket = { x: box.x + 14, y: box.y + (box.height - 76) / 2, width: 76, height: 76 };
  const words = { x: box.x + 104, width: box.width - 118 };
  if (gear.item === null) {
    panel(brush, box, 14, { fill: css(PALETTE.panel, 0.45), stroke: css(faint, 0.3) });
    panel(brush, socket, 12, { stroke: css(faint, 0.7), dash: [5, 7] });
    drawIcon(brush, SLOT_ICONS[gear.slot], centreOf(socket), 54, css(faint));
    const caption = [gear.label, gear.detail].filter(Boolean).join(' · ');
    write(brush, caption, { ...box, ...words }, { face: 'plain', size: 27, colour: mix(faint, muted, 0.6) });
    return;
  }
  panel(brush, box, 14, { fill: css(PALETTE.panel, 0.92), stroke: css(accent, 0.35) });
  const fill = fade(brush, socket, css(mix(accent, night, 0.55)), css(mix(accent, night, 0.85)));
  panel(brush, socket, 12, { fill, stroke: css(PALETTE.bronze) });
  drawIcon(brush, gear.icon ?? SLOT_ICONS[gear.slot], centreOf(socket), 58, css(mix(accent, white, 0.75)));

  const heading = { ...words, y: box.y + 11, height: 28 };
  const labelStyle = { face: 'plain', size: 24, colour: muted } as const;
  const taken = write(brush, gear.label, { ...heading, width: words.width / 2 }, labelStyle) + 12;
  const rest = { ...heading, x: words.x + taken, width: words.width - taken };
  write(brush, gear.detail, rest, { face: 'bold', size: 24, colour: gold, align: 'right' });
  const name = { ...words, y: box.y + 40, height: box.height - 48 };
  write(brush, gear.item, name, { face: 'bold', size: 30, smallest: 14, colour: parchment });
}
