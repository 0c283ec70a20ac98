import { createCanvas } from '@napi-rs/canvas';
import type { Brush } from './brush/shapes.js';
import { drawCard } from './card/card.js';
import { drawChart } from './chart.js';
import { formatOf } from './files.js';
import { drawMap } from './map/map.js';
import type { Picture } from './picture.js';
import { drawPortrait } from './portrait.js';
import { drawReliquary } from './reliquary.js';
import { drawSiege } from './siege.js';

const JPEG_QUALITY = 76;

// One canvas serves every picture: its pixels lie outside the heap, where the collector is slow to free them.
const canvas = createCanvas(1, 1);

function blank(width: number, height: number): Brush {
  canvas.width = Math.ceil(width);
  canvas.height = Math.ceil(height);
  return canvas.getContext('2d');
}

/** Draws a picture and blocks meanwhile, so it belongs on the pool. */
export function render(picture: Picture): Uint8Array {
  if (picture.kind === 'card') drawCard(picture, blank);
  else if (picture.kind === 'portrait') drawPortrait(picture, blank);
  else if (picture.kind === 'reliquary') drawReliquary(picture, blank);
  else if (picture.kind === 'siege') drawSiege(picture, blank);
  else if (picture.kind === 'chart') drawChart(picture, blank);
  else drawMap(picture, blank);
  return formatOf(picture) === 'jpeg' ? canvas.encodeSync('jpeg', JPEG_QUALITY) : canvas.encodeSync('png');
}
