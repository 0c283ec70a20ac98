import type { Condition, Prose } from '../../engine/places/geography.js';
import { byRef, fields } from './fields.js';
import { convert, either, judge, later, list, named, optional, type Reader, sketched } from './reader.js';
import { isMapping } from './reading.js';
import { text } from './texts.js';
import { MOST, ref, whole, yesNo } from './values.js';

const limits = optional(byRef(ref('counters'), whole(-MOST)));

const inner: Reader<Condition> = later(() => condition);

const condition: Reader<Condition> = fields('condition', {
  has: list(ref('items')),
  wearing: list(ref('items')),
  placed: optional(byRef(ref('items'), ref('holders'))),
  open: list(ref('lids')),
  flag: list(ref('flags')),
  atLeast: limits,
  atMost: limits,
  exactly: limits,
  killed: list(ref('monsters')),
  visited: list(ref('places')),
  quest: list(ref('quests')),
  done: list(ref('quests')),
  at: optional(ref('places')),
  race: optional(ref('races')),
  level: optional(whole(1)),
  gold: optional(whole(1)),
  not: optional(inner),
  any: optional(list(inner)),
  all: optional(list(inner)),
});

export const when: Reader<Condition | undefined> = optional(condition);

/** `yes` is a condition that always holds. */
export const yesOrWhen: Reader<Condition | undefined> = either<Condition | undefined>(
  convert(yesNo, (isSo) => (isSo ? {} : undefined)),
  condition,
);

const version = either<Prose[number]>(
  convert(text(), (words) => ({ text: words })),
  fields('version', { when, text: text() }),
  (value) => isMapping(value) && ('text' in value || 'when' in value),
);

export const prose: Reader<Prose> = sketched(
  '[changing text](#version)',
  named(
    'changing-text',
    judge({ ...list(version), joins: 'before' }, (versions, at) => {
      const next = versions.findIndex((candidate) => !candidate.when) + 1;
      if (next > 0 && next < versions.length) at.child(next).report('fault-never-read');
      return versions;
    }),
  ),
);
