import type { Arena, Loot, Monster, Pattern, Race, RaidBoss } from '../../engine/world.js';
import { byId, fields, section } from './fields.js';
import { effects, level, MOST_POWERS, shares, traits } from './powers.js';
import { convert, either, judge, list, optional, orElse, type Reader } from './reader.js';
import { description, emoji, icon, label, name, text, word } from './texts.js';
import { amount, colour, counts, percent, ref, whole, yesNo } from './values.js';

/** The word for a plain blow in a monster's pattern. */
export const PLAIN_BLOW = 'strike';

/** As many as one of Discord's menus offers. */
const MOST_RACES = 25;

const none = orElse(whole(0), 0);
const stats = { health: whole(1), offence: whole(0), defence: none };
const growth = fields('growth', { health: none, offence: none, defence: none });
export const kind = orElse(ref('kinds'), '');

export const races: Reader<Map<string, Race>> = section(
  'races',
  fields('race', {
    name,
    class: label,
    description,
    emoji: orElse(emoji, '🧝'),
    emblem: orElse(word, 'crossed-swords'),
    colour,
    ...stats,
    growth,
    even: optional(fields('even-stats', { ...stats, growth })),
    healing: optional(fields('healing', { amount, uses: whole(1, 10) })),
    traits,
    spells: list(ref('spells')),
  }),
  MOST_RACES,
);

export const pattern: Reader<Pattern> = list(convert(ref('pattern'), (id) => (id === PLAIN_BLOW ? null : id)));

const phase = fields('phase', { below: percent(99), say: text(300), pattern, effects });

const goldRange = judge(list(whole(0)), (range, at): Loot['gold'] => {
  const [least = 0, most = least] = range;
  if (range.length > 2 || least > most) at.report('fault-range');
  return [least, most];
});

const drop = either(
  convert(ref('items'), (item) => ({ item, chance: 100 })),
  fields('drop', { item: ref('items'), chance: orElse(percent(100), 100) }),
);

export const monsters: Reader<Map<string, Monster>> = section(
  'monsters',
  fields('monster', {
    name,
    description,
    icon,
    kind,
    level,
    ...stats,
    boss: yesNo,
    unaware: yesNo,
    protects: yesNo,
    shields: yesNo,
    shy: yesNo,
    pattern,
    phases: convert(list(phase, MOST_POWERS), (phases) => phases.sort((a, b) => b.below - a.below)),
    traits,
    loot: fields('loot', { gold: goldRange, items: list(drop) }),
  }),
);

const raid = fields('raid', { ...shares, gold: none, experience: none, items: counts });

/** A raid goes by the id of its monster. */
export const raids: Reader<Map<string, RaidBoss>> = convert(byId('raids', raid), (terms, at) => {
  for (const id of terms.keys()) at.child(id).refer('monsters', id);
  return new Map([...terms].map(([id, boss]) => [id, { ...boss, id }]));
});

const arenaParts = fields('arena', {
  names: section('names', fields('arena-name', { name })),
  forms: section('forms', fields('arena-form', { name, icon, kind, ...shares, moves: list(ref('moves')) })),
});

export const arena: Reader<Arena> = judge(arenaParts, ({ names, forms }, at) => {
  const isIdle = [...forms.values()].some(({ moves }) => moves.length === 0);
  if (names.size === 0 || forms.size === 0 || isIdle) at.report('fault-arena');
  return { names, forms };
});
