import { SEASON_WEEKS } from '../../engine/calendar.js';
import type { War } from '../../engine/war/war.js';
import { fields, section } from './fields.js';
import { judge, list, optional, orElse, type Reader } from './reader.js';
import { name, text } from './texts.js';
import { ref, whole } from './values.js';

const front = fields('front', {
  name,
  region: ref('regions'),
  story: text(500),
  dispatches: list(text(200), 3),
  held: text(300),
  fell: text(300),
});

const title = optional(ref('titles'));

export const war: Reader<War> = judge(
  fields('war', {
    fronts: section('fronts', front),
    epilogues: list(fields('epilogue', { held: orElse(whole(0, SEASON_WEEKS), 0), text: text(600) })),
    titles: fields('season-titles', { champion: title, banner: title, veteran: title }),
  }),
  (parts, at) => {
    if (parts.fronts.size === 0) at.report('fault-missing', { key: 'fronts' });
    return parts;
  },
);
