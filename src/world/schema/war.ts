import { SEASON_WEEKS } from '../../engine/calendar.js';
import { type Army, COMMANDER, type Leaving, OUTPOSTS, STRAGGLERS } from '../../engine/war/army.js';
import type { War } from '../../engine/war/war.js';
import { bans, MOST_MONSTERS } from './descent.js';
import { byId, fields, section } from './fields.js';
import { MOST_POWERS, shares, traits } from './powers.js';
import { convert, judge, list, optional, orElse, type Reader } from './reader.js';
import { description, label, name, text } from './texts.js';
import { percent, ref, whole } from './values.js';

const front = fields('front', {
  name,
  region: ref('regions'),
  story: text(500),
  dispatches: list(text(200), 3),
  held: text(300),
  fell: text(300),
});

const title = optional(ref('titles'));

const heroes = convert(
  byId('war-heroes', fields('war-hero', { health: whole(1), offence: whole(0), defence: orElse(whole(0), 0) })),
  (stats, at) => {
    for (const id of stats.keys()) at.child(id).refer('races', id);
    return stats;
  },
);

const wage = (gold: number, experience: number) =>
  orElse(fields('wage', { gold: orElse(whole(0), 0), experience: orElse(whole(0), 0) }), { gold, experience });

export const war: Reader<War> = judge(
  fields('war', {
    fronts: section('fronts', front),
    epilogues: list(fields('epilogue', { held: orElse(whole(0, SEASON_WEEKS), 0), text: text(600) })),
    titles: fields('season-titles', { champion: title, banner: title, veteran: title }),
    heroes,
    pay: fields('war-pay', { sortie: wage(12, 50), outpost: wage(8, 30) }),
  }),
  (parts, at) => {
    if (parts.fronts.size === 0) at.report('fault-missing', { key: 'fronts' });
    return parts;
  },
);

const ruleKeys = {
  ...shares,
  traits,
  forbids: bans,
  joins: optional(ref('monsters')),
  casts: orElse(whole(-3, 3), 0),
  rounds: orElse(whole(-2, 2), 0),
};

const rule = fields('sortie-rule', ruleKeys);
const trend = fields('trend', { text: description, ...ruleKeys });
const holdKeys = { description, leader: ref('monsters'), escorts: list(ref('monsters'), MOST_MONSTERS - 1), rule };

const outposts = convert(
  section(
    'holds',
    fields('outpost', { name, ...holdKeys, power: rule, boon: rule, taken: description }),
    OUTPOSTS.most,
  ),
  (holds, at) => {
    for (const id of [COMMANDER, STRAGGLERS]) if (holds.has(id)) at.child(id).report('fault-reserved', { id });
    return [...holds.values()];
  },
);

const army = fields('army', {
  works: trend,
  fails: trend,
  relics: list(ref('relics'), MOST_POWERS),
  commander: convert(fields('commander', { name: label, ...holdKeys }), (hold) => ({ ...hold, id: COMMANDER })),
  outposts,
  small: orElse(percent(), 100),
});

/** An army goes by the id of its front. */
export const armies: Reader<Map<string, Army>> = convert(byId('armies', army), (all, at) => {
  for (const id of all.keys()) at.child(id).refer('fronts', id);
  return all;
});

export const leavings: Reader<Map<string, Leaving>> = section(
  'leavings',
  fields('leaving', { name, description, race: optional(ref('races')), ...ruleKeys }),
);
