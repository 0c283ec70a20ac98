import { MOST_ROUNDS } from '../../engine/battle/turns.js';
import {
  BANS,
  type Bargain,
  type Descent,
  DOOR_KINDS,
  type DungeonEvent,
  type Encounter,
  type FightRule,
  MOST_VOWS,
  RANKS,
  type Rule,
  type Stratum,
} from '../../engine/descent/dungeon.js';
import { byId, byRef, fields, section } from './fields.js';
import { shares, traits } from './powers.js';
import { convert, filled, later, list, optional, orElse, type Reader } from './reader.js';
import { description, label, name, text } from './texts.js';
import { MOST, oneOf, percent, ref, whole, yesNo } from './values.js';

/** With one monster that joins and a few that are summoned, a fight still fits on a phone. */
export const MOST_MONSTERS = 4;
const MOST_ROOMS = 24;
const MOST_CHOICES = 4;
const MOST_WARES = 50;
/** As many as one of Discord's menus offers. */
const MOST_PHRASES = 25;

const change = orElse(whole(-MOST), 0);
const rounds = whole(1, MOST_ROUNDS);
export const bans = list(oneOf(BANS), BANS.length);
const doors = list(oneOf(DOOR_KINDS), DOOR_KINDS.length);

const side = later((): Reader<Bargain> => bargain);

const bargainParts = fields('bargain', {
  label: optional(label),
  after: optional(text(300)),
  obols: change,
  health: orElse(percent(100, -100), 0),
  maxHealth: change,
  offence: change,
  defence: change,
  uses: optional(oneOf(['restore', 'spend'])),
  relic: optional(whole(1, 3)),
  spell: yesNo,
  skill: yesNo,
  companion: yesNo,
  item: optional(ref('items')),
  traits,
  forfeit: yesNo,
  fight: optional(ref('encounters')),
  gamble: optional(fields('gamble', { chance: percent(99), win: side, lose: side })),
});

const bargain: Reader<Bargain> = convert(bargainParts, ({ maxHealth, offence, defence, ...terms }) => ({
  ...terms,
  stats: { health: maxHealth, offence, defence },
}));

const modifier = fields('modifier', { ...shares, traits });

const fightKeys = {
  name,
  description,
  monsters: modifier,
  forbids: bans,
  joins: optional(ref('monsters')),
  patience: optional(rounds),
  afterFight: optional(bargain),
};

const rule = fields('rule', {
  ...fightKeys,
  hero: modifier,
  opens: optional(oneOf(['rest', 'pedlar'])),
  closes: doors,
  start: optional(bargain),
});

/** Health lasts from room to room, so nothing that holds for only some of them changes it. */
const passing = convert(
  fields('passing-modifier', { offence: shares.offence, defence: shares.defence, traits }),
  (given) => ({
    ...given,
    health: 100,
  }),
);

export const quirks: Reader<Map<string, FightRule>> = section(
  'quirks',
  fields('quirk', { ...fightKeys, hero: passing }),
);

export const strata: Reader<Map<string, Stratum>> = section(
  'strata',
  fields('stratum', {
    ...fightKeys,
    hero: passing,
    text: description,
    encounters: list(ref('encounters')),
    events: list(ref('events')),
  }),
);

export const vows: Reader<Map<string, Rule>> = section('vows', rule, MOST_VOWS);
export const omens: Reader<Map<string, Rule>> = section('omens', rule);
export const floors: Reader<Map<string, Rule>> = section('floors', rule);

export const encounters: Reader<Map<string, Encounter>> = section(
  'encounters',
  fields('encounter', {
    name,
    description,
    rank: orElse(oneOf(RANKS), 'fight' as const),
    monsters: filled(list(ref('monsters'), MOST_MONSTERS)),
    forbids: bans,
    patience: optional(rounds),
  }),
);

export const events: Reader<Map<string, DungeonEvent>> = section(
  'events',
  fields('event', { name, text: text(400), choices: filled(list(bargain, MOST_CHOICES)) }),
);

const step = orElse(percent(100, 0), 0);
const growth = fields('increase', { health: step, offence: step, defence: step });
const prize = fields('prize', { gain: optional(bargain), offers: list(bargain, MOST_CHOICES) });
const none = orElse(whole(0), 0);

const heroes = convert(
  byId('delvers', fields('delver', { health: whole(1), offence: whole(0), defence: none, traits })),
  (starts, at) => {
    for (const id of starts.keys()) at.child(id).refer('races', id);
    return starts;
  },
);

export const descent: Reader<Descent> = fields('descent', {
  rooms: filled(list(filled(doors), MOST_ROOMS)),
  heroes,
  extraUses: orElse(whole(0, 10), 0),
  growth,
  patience: orElse(rounds, 12),
  spells: list(ref('spells')),
  strays: list(ref('monsters')),
  withheld: list(ref('withheld')),
  forms: byRef(ref('withheld'), fields('form', { health: shares.health, traits })),
  bones: optional(
    fields('bones', {
      shade: ref('monsters'),
      phrases: filled(list(label, MOST_PHRASES)),
      strangers: filled(list(label)),
    }),
  ),
  prizes: fields('prizes', { fight: prize, elite: prize, guardian: prize }),
  rest: list(bargain, MOST_CHOICES),
  pedlar: list(bargain, MOST_WARES),
  reward: fields('descent-reward', { gold: none, experience: none }),
  deep: optional(fields('deep', { hero: modifier, monsters: modifier, growth, encounters: list(ref('encounters')) })),
});
