import { MOST_CHARGES } from '../../engine/battle/effects.js';
import {
  BARE_EFFECTS,
  CIRCUMSTANCES,
  DAMAGE_KINDS,
  type Effect,
  MOVE_REACHES,
  type Move,
  OCCASIONS,
  type Path,
  REACHES,
  type Skill,
  type Spell,
  type Trait,
} from '../../engine/battle/powers.js';
import { fields, section } from './fields.js';
import { convert, either, judge, list, named, optional, orElse, type Reader } from './reader.js';
import type { Spot } from './reading.js';
import { description, emoji, name, text } from './texts.js';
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
  fester: optional(amount),
  rupture: optional(percent()),
  bash: optional(percent()),
  expose: optional(percent()),
  drain: optional(percent()),
  weaken: optional(percent(100)),
  heal: optional(amount),
  shield: optional(amount),
  rage: optional(percent()),
  revive: optional(percent(100)),
  charge: optional(whole(1, MOST_CHARGES)),
  pay: optional(amount),
  summon: optional(ref('monsters')),
  rounds: optional(whole(1, 50)),
  most: orElse(whole(1, 3), 1),
  share: optional(fields('share', shares)),
});

const detailedEffect = judge(effectParts, (given, at): Effect => {
  const { charge, summon, most, rounds = USUAL_ROUNDS } = given;
  const found: Effect[] = [];
  for (const kind of ['harm', 'heal', 'shield', 'pay'] as const)
    if (given[kind]) found.push({ kind, amount: given[kind] });
  for (const kind of ['wound', 'fester'] as const) if (given[kind]) found.push({ kind, amount: given[kind], rounds });
  for (const kind of ['drain', 'revive', 'rupture', 'bash'] as const)
    if (given[kind]) found.push({ kind, percent: given[kind] });
  for (const kind of ['weaken', 'rage', 'expose'] as const)
    if (given[kind]) found.push({ kind, percent: given[kind], rounds });
  if (charge) found.push({ kind: 'charge', count: charge });
  if (summon) found.push({ kind: 'summon', monster: summon, most, rounds: given.rounds, share: given.share });
  return onlyOne(found, at, 'fault-effect') ?? { kind: 'cleanse' };
});

const bareEffect = convert(oneOf(BARE_EFFECTS), (kind): Effect => ({ kind }));

export const effects: Reader<Effect[]> = named('effects', list(either(bareEffect, detailedEffect), MOST_POWERS));

const traitParts = fields('trait', {
  bane: optional(percent()),
  against: optional(ref('kinds')),
  resist: optional(percent(90)),
  frail: optional(percent()),
  fury: optional(percent()),
  might: optional(percent()),
  falter: optional(percent(100)),
  with: optional(oneOf(DAMAGE_KINDS)),
  uses: optional(whole(1, 10)),
  of: optional(ref('uses')),
  on: optional(oneOf(OCCASIONS)),
  if: optional(oneOf(CIRCUMSTANCES)),
  every: orElse(whole(1, 50), 1),
  times: optional(whole(1, 50)),
  spend: yesNo,
  to: optional(oneOf(REACHES)),
  strike: yesNo,
  effects,
});

const trait = judge(traitParts, (given, at): Trait => {
  const { bane, against, fury, uses, of, on, every, times, spend, to, strike } = given;
  const found: Trait[] = [];
  if (bane && against) found.push({ kind: 'bane', against, percent: bane });
  for (const kind of ['resist', 'frail'] as const)
    if (given[kind]) found.push({ kind, percent: given[kind], if: given.if });
  for (const kind of ['might', 'falter'] as const)
    if (given[kind]) found.push({ kind, percent: given[kind], if: given.if, with: given.with });
  if (fury) found.push({ kind: 'fury', percent: fury });
  if (uses && of) found.push({ kind: 'uses', of, more: uses });
  if (on) {
    const spell = on === 'cast' ? of : undefined;
    found.push({
      kind: 'trigger',
      on,
      of: spell,
      if: given.if,
      every,
      times,
      spend,
      to,
      strike,
      effects: given.effects,
    });
  }
  if ((given.if && (bane || fury || uses)) || (given.with && !given.might && !given.falter))
    at.report('fault-trait-terms');
  return onlyOne(found, at, 'fault-trait') ?? { kind: 'resist', percent: 0 };
});

export const traits: Reader<Trait[]> = list(trait, MOST_POWERS);

const method = { name, strikes: orElse(whole(0, 5), 1), damage: orElse(amount, NO_AMOUNT), effects, sweep: yesNo };

export const spells: Reader<Map<string, Spell>> = section(
  'spells',
  fields('spell', { ...method, description, level, uses: orElse(whole(1, 50), 1) }),
);

const answer = orElse(oneOf(['guard', 'spell', 'hold', 'none']), 'guard' as const);

export const moves: Reader<Map<string, Move>> = section(
  'moves',
  fields('move', { ...method, tell: text(200), answer, to: orElse(oneOf(MOVE_REACHES), 'enemy' as const) }),
);

export const skills: Reader<Map<string, Skill>> = section(
  'skills',
  fields('skill', {
    name,
    description,
    race: ref('races'),
    level,
    requires: optional(ref('skills')),
    path: optional(ref('paths')),
    traits,
    spells: list(ref('spells')),
  }),
);

export const paths: Reader<Map<string, Path>> = section(
  'paths',
  fields('path', { name, description, emoji: orElse(emoji, '⭐') }),
);
