import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { translator } from '../../src/i18n/catalogue.js';
import { checkJoined, parseAddOn } from '../../src/world/add-ons/join.js';
import { describeFault, orFaults } from '../../src/world/fault.js';
import { loadWorld } from '../../src/world/load.js';
import { scratch } from '../host/hosting.js';
import { load } from './drafts.js';

const INN = `id: inn
languages: [en, ru]
start: { place: hall, gold: 5 }
places:
  hall:
    name: { en: Hall, ru: Зал }
    look: A hall.
    people: cook
    monsters: rat
people:
  cook: { sells: [flour, bun], buys: potion }
monsters:
  rat: { health: 5, offence: 1, loot: { gold: [1, 2], items: flour } }
items:
  flour: { price: 4 }
  bun: { kind: potion, price: 3, effects: { heal: 1 } }
recipes:
  bun: { needs: flour }
`;

/** Each text begins at line 2 of a.yml, b.yml and so on. */
function joined(...texts: string[]) {
  const addOns = texts.map((text, index) => {
    const id = 'abc'[index];
    return parseAddOn({ id, file: `${id}.yml`, bytes: Buffer.from(`extends: inn\n${text}`) });
  });
  return orFaults(() => checkJoined(load(INN).data, addOns).world);
}

const faultsOf = (...texts: string[]) =>
  joined(...texts).faults?.map(({ file, line, code }) => `${file}:${line} ${code}`);

describe('joining', () => {
  test('appends to lists, with or without their brackets, and replaces other values', () => {
    const { people, items, monsters, start, name } = joined(`name: Extras
start: { gold: 9 }
people: { cook: { sells: tea, buys: [thing] } }
items: { tea: , bun: { price: 2, effects: { shield: 2 } } }
monsters: { rat: { health: 7, loot: { gold: [3, 4], items: { item: tea, chance: 5 } } } }`);
    expect(people.get('cook')).toMatchObject({ sells: ['flour', 'bun', 'tea'], buys: ['potion', 'thing'] });
    expect(items.get('bun')).toMatchObject({
      kind: 'potion',
      price: 2,
      effects: [{ kind: 'heal' }, { kind: 'shield' }],
    });
    expect(monsters.get('rat')).toMatchObject({
      health: 7,
      offence: 1,
      loot: { gold: [3, 4], items: [{ item: 'flour' }, { item: 'tea' }] },
    });
    expect([start, name]).toMatchObject([{ place: 'hall', gold: 9 }, { en: 'inn' }]);
  });

  test('replaces or empties a list whose key ends in "!"', () => {
    expect(joined('people:\n  cook:\n    sells!: bun\n    buys!:').people.get('cook')).toMatchObject({
      sells: ['bun'],
      buys: [],
    });
  });

  test('joins texts by language, and puts conditional versions first', () => {
    const hall = (body) => joined(`places: { hall: ${body} }`).places.get('hall');
    const looks = (body) => hall(body).look.map(({ text }) => text.en);
    expect(hall('{ name: { ru: Холл } }').name).toEqual({ en: 'Hall', ru: 'Холл' });
    expect(looks('{ look: { when: { has: bun }, text: Crumbs. } }')).toEqual(['Crumbs.', 'A hall.']);
    expect(looks('{ look: Bare. }')).toEqual(['Bare.']);
  });

  test("lets add-ons share a list, agree on a value and use each other's things", () => {
    const both = 'start: { gold: 9 }\npeople: { cook: { sells: tea } }';
    expect(joined(both, `${both}\nitems: { tea: }`).people.get('cook').sells).toEqual(['flour', 'bun', 'tea', 'tea']);
  });
});

test.each([
  [
    'an entry after those of the base',
    ['people:\n  cook:\n    sells:\n      - bun\n      - te'],
    'a.yml:6 fault-dangling',
  ],
  [
    'the first of two add-ons',
    ['people:\n  cook: { sells: te }', 'people:\n  cook: { sells: bun }'],
    'a.yml:3 fault-dangling',
  ],
  ['a new thing that lacks a key', ['monsters:\n  cat: { health: 1 }'], 'a.yml:3 fault-missing'],
  ['its own id', ['id: two words'], 'a.yml:2 fault-id'],
  ['a newer format', ['format: 9'], 'a.yml:2 fault-number'],
  ["a slip in a person's id", ['people:\n  cok: { sells: bun }'], 'a.yml:3 fault-stranger'],
  [
    'a price that lets a recipe make gold',
    ['items:\n  flour: { price: 1 }', 'items: { tea: }'],
    'a.yml:3 fault-recipe-profit',
  ],
  ['one id defined twice', ['items: { tea: }', 'items:\n  tea: { price: 1 }'], 'b.yml:3 fault-clash'],
  ['one key set twice', ['start: { gold: 1 }', 'start: { gold: 2 }'], 'b.yml:2 fault-clash'],
  [
    "a list replaced under another's entry",
    ['people: { cook: { sells: bun } }', 'people: { cook: { sells!: flour } }'],
    'b.yml:2 fault-clash',
  ],
])("a fault is laid at the add-on's line: %s", (_, texts, fault) => {
  expect(faultsOf(...texts)).toEqual([fault]);
});

test('a clash names both lines', () => {
  const [fault] = joined('\nitems: { tea: }', 'items: { tea: }').faults;
  expect(describeFault(translator('en'), fault)).toContain('b.yml:2: The add-on "a" sets "items.tea" too, at a.yml:3.');
});

test('on the command line, a base is found beside the add-on, which gets heroes of its own', () => {
  const folder = scratch();
  const path = join(folder, 'tea.yml');
  writeFileSync(path, 'items: { tea: }\nextends: inn');
  expect(orFaults(() => loadWorld(path)).faults).toMatchObject([{ file: path, line: 2, code: 'fault-no-base' }]);
  writeFileSync(join(folder, 'inn.yml'), INN);
  const { id, items } = loadWorld(path);
  expect([id, [...items.keys()]]).toEqual(['tea', ['flour', 'bun', 'tea']]);
});
