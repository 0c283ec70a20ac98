import type { Trait } from '../../engine/battle/powers.js';
import type { Builds, Family, Item, Relic } from '../../engine/world.js';
import { fields, section } from './fields.js';
import { level, traits } from './powers.js';
import { convert, list, optional, orElse, type Read, type Reader } from './reader.js';
import { isMapping, Reading, Spot } from './reading.js';
import { description, emoji, name, word } from './texts.js';
import { colour, ref, whole } from './values.js';

/** What follows the name of each grade. */
const GRADE_MARKS = ['', ' II', ' III'];
const BY_GRADE = /^(\d+)\/(\d+)\/(\d+)( ?%)?$/;

/** The data of one grade: `10/15/20%` is `10%` for the first. */
function ofGrade(value: unknown, index: number): unknown {
  if (typeof value === 'string') return value.replace(BY_GRADE, `$${index + 1}$4`);
  if (Array.isArray(value)) return value.map((part) => ofGrade(part, index));
  return isMapping(value)
    ? Object.fromEntries(Object.entries(value).map(([key, part]) => [key, ofGrade(part, index)]))
    : value;
}

const gradedTraits: Reader<Trait[][]> = {
  ...traits,
  read(value, at) {
    const { findings, languages } = at.reading;
    const before = findings.length;
    return GRADE_MARKS.map((_, index) => {
      if (index === 0) return traits.read(ofGrade(value, index), at);
      // The grades share all but their numbers, so a slip is reported for the first grade that has it.
      const aside = new Reading(languages);
      const read = traits.read(ofGrade(value, index), new Spot(aside, at.path));
      if (findings.length === before && value) findings.push(...aside.findings);
      return read;
    });
  },
};

export const families: Reader<Map<string, Family>> = section(
  'families',
  fields('family', { name, description, emoji: orElse(emoji, '💠'), colour, title: optional(ref('titles')) }),
);

/** Their items are not declared as such, so no merchant, monster, quest or recipe can name one. */
export const relics = section(
  'relics',
  fields('relic', { name, description, family: ref('families'), icon: optional(word), traits: gradedTraits }),
);

function listOr(entry: Reader<number>, usual: readonly number[]): Reader<readonly number[]> {
  return convert(list(entry, usual.length), (given) => usual.map((value, index) => given[index] ?? value));
}

export const builds: Reader<Builds> = fields('builds', {
  slots: convert(listOr(level, [4, 8, 12]), (levels) => levels.toSorted((a, b) => a - b)),
  fuse: listOr(whole(0), [300, 1500]),
  // More would not fit in the button that confirms it.
  exchange: orElse(whole(2, 6), 4),
  reset: orElse(whole(0), 25),
});

/** Makes an item of each grade of each relic, and adds them to the world's own. */
export function expandRelics(
  given: Read<typeof relics>,
  own: ReadonlyMap<string, Item>,
  at: Spot,
): { items: Map<string, Item>; relics: Map<string, Relic> } {
  const items = new Map(own);
  const expanded = [...given.values()].map(({ traits: graded, ...relic }): [string, Relic] => {
    const grades = graded.map((ofItem, index) => {
      const id = index === 0 ? relic.id : `${relic.id}-${index + 1}`;
      if (items.has(id)) at.child('relics').child(relic.id).report('fault-relic-id', { id });
      items.set(id, {
        id,
        name: Object.fromEntries(
          Object.entries(relic.name).map(([language, words]) => [language, words + GRADE_MARKS[index]]),
        ),
        description: relic.description,
        kind: 'relic',
        price: 0,
        health: 0,
        offence: 0,
        defence: 0,
        spells: [],
        effects: [],
        supply: 0,
        traits: ofItem,
        relic: { id: relic.id, family: relic.family, grade: index + 1 },
      });
      return id;
    });
    return [relic.id, { ...relic, grades }];
  });
  return { items, relics: new Map(expanded) };
}
