import type { Effect, Move, Skill, Spell, Trait } from '../../engine/battle/powers.js';
import { fields, section } from './fields.js';
import { convert, either, judge, list, named, optional, orElse, type Reader } from './reader.js';
import type { Spot } from './reading.js';
import { description, name, text } from './texts.js';
import { amount, NO_AMOUNT, oneOf, percent, ref, whole, yesNo } from './values.js';

/** Traits set off effects and effects summon more fighters, so the lengths of these lists multiply in a round. */
export const MOST_POWERS = 10;
const USUAL_ROUNDS = 3;

export function onlyOne<T>(found: readonly T[], at: Spot, fault: string): T | undefined {
  if (found.length === 1) return found[0];
  at.report(fault);
  return undefined;
}

const share = orElse(percent(), 100);
export const shares = { health: share, offence: share, defence: share };
export const level: Reader<number> = orElse(whole(1, 1000), 1);

const effectParts = fields('effect', {
  harm: optional(amount),
  wound: optional(amount),
  drain: optional(percent()),
  weaken: optional(percent(100)),
  heal: optional(amount),
  shield: optional(amount),
  rage: optional(percent()),
  revive: optional(percent(100)),
  summon: optional(ref('monsters')),
  rounds: optional(whole(1, 50)),
  most: orElse(whole(1, 3), 1),
  share: optional(fields('share', shares)),
});

const detailedEffect = judge(effectParts, (given, at): Effect => {
  const { harm, wound, drain, weaken, heal, shield, rage, revive, summon, most, rounds = USUAL_ROUNDS } = given;
  const found: Effect[] = [];
  if (harm) found.push({ kind: 'harm', amount: harm });
  if (wound) found.push({ kind: 'wound', amount: wound, rounds });
  if (drain) found.push({ kind: 'drain', percent: drain });
  if (weaken) found.push({ kind: 'weaken', percent: weaken, rounds });
  if (heal) found.push({ kind: 'heal', amount: heal });
  if (shield) found.push({ kind: 'shield', amount: shield });
  if (rage) found.push({ kind: 'rage', percent: rage, rounds });
  if (revive) found.push({ kind: 'revive', percent: revive });
  if (summon) found.push({ kind: 'summon', monster: summon, most, rounds: given.rounds, share: given.share });
  return onlyOne(found, at, 'fault-effect') ?? { kind: 'cleanse' };
});

const bareEffect = convert(oneOf(['breakGuard', 'stun', 'cleanse']), (kind): Effect => ({ kind }));

export const effects: Reader<Effect[]> = named('effects', list(either(bareEffect, detailedEffect), MOST_POWERS));

const traitParts = fields('trait', {
  bane: optional(percent()),
  against: optional(ref('kinds')),
  resist: optional(percent(90)),
  fury: optional(percent()),
  uses: optional(whole(1, 10)),
  of: optional(ref('uses')),
  on: optional(oneOf(['start', 'attack', 'cast', 'parry', 'heal', 'wounded'])),
  every: orElse(whole(1, 50), 1),
  strike: yesNo,
  effects,
});

const trait = judge(traitParts, ({ bane, against, resist, fury, uses, of, on, ...trigger }, at): Trait => {
  const found: Trait[] = [];
  if (bane && against) found.push({ kind: 'bane', against, percent: bane });
  if (resist) found.push({ kind: 'resist', percent: resist });
  if (fury) found.push({ kind: 'fury', percent: fury });
  if (uses && of) found.push({ kind: 'uses', of, more: uses });
  if (on) found.push({ kind: 'trigger', on, ...trigger });
  return onlyOne(found, at, 'fault-trait') ?? { kind: 'resist', percent: 0 };
});

export const traits: Reader<Trait[]> = list(trait, MOST_POWERS);

const method = { name, strikes: orElse(whole(0, 5), 1), damage: orElse(amount, NO_AMOUNT), effects };

export const spells: Reader<Map<string, Spell>> = section(
  'spells',
  fields('spell', { ...method, description, level, uses: orElse(whole(1, 50), 1) }),
);

const answer = orElse(oneOf(['guard', 'spell', 'hold', 'none']), 'guard' as const);

export const moves: Reader<Map<string, Move>> = section(
  'moves',
  fields('move', { ...method, tell: text(200), answer, sweep: yesNo }),
);

export const skills: Reader<Map<string, Skill>> = section(
  'skills',
  fields('skill', {
    name,
    description,
    race: ref('races'),
    level,
    requires: optional(ref('skills')),
    traits,
    spells: list(ref('spells')),
  }),
);
