import { describe, expect, test } from 'vitest';
import { worldPath } from '../../src/world/bundled.js';
import { loadPath } from '../../src/world/load.js';
import { simulate } from '../../src/world/simulation/simulate.js';
import { faultsIn, HALL, load } from './drafts.js';

const warningsIn = (text) =>
  load(text)
    .warnings()
    .map(({ line, code, facts }) => `${line} ${code.replace('fault-', '')} ${facts.id ?? ''}`.trim());
const simulated = (text) => simulate(load(text).world, null);

test.each([
  ['a counter that nothing changes', `${HALL}    dark: { atLeast: { sins: 1 } }`, '4 dangling'],
  [
    'a holder that is none',
    `${HALL}    scenery: { box: }\n    items: { item: gem, in: box }\nitems: { gem: }`,
    '5 dangling',
  ],
  [
    'a holder of both kinds',
    `${HALL}    scenery: { box: { container: yes, surface: yes } }`,
    '4 container-and-surface',
  ],
  [
    'two holders with one id',
    `${HALL}    scenery: { box: { container: yes } }\nitems: { box: { surface: yes } }`,
    '5 holder-twice',
  ],
  ['an exit to nowhere without a reason', `${HALL}    exits: { label: North }`, '4 missing'],
  ['a riddle without its wrong answer', `${HALL}    actions: { verb: say, answers: echo, say: Yes. }`, '4 missing'],
  ['an action that says nothing', `${HALL}    actions: { verb: use }`, '4 missing'],
  ['an ending that nothing leads to', `${HALL}endings: { rich: { text: Rich. } }`, '4 ending-unreachable'],
  ['bare answers with nothing to say', `${HALL}bare: yes`, '4 bare'],
  [
    'wearing what cannot be worn',
    'start: { place: hall, wears: gem }\nplaces: { hall: }\nitems: { gem: }',
    '1 unwearable',
  ],
  [
    'a key in its own box',
    `${HALL}    scenery: { box: { container: { when: { has: key } } } }\n    items: { item: key, in: box }\n    exits: { to: yard, when: { has: key } }\n  yard:\nitems: { key: }`,
    '6 locked',
  ],
  [
    'a key in the dark, with no light',
    `${HALL}    dark: yes\n    items: key\n    exits: { to: yard, when: { has: key } }\n  yard:\nitems: { key: }`,
    '6 locked',
  ],
])('the check finds %s', (_, text, fault) => expect(faultsIn(text)).toEqual([fault]));

describe('warnings', () => {
  const YARD = '  yard: { exits: hall }\n';
  const door = (more = '', undo = '') => `${HALL}    exits: { to: yard, when: { not: { flag: alarm } } }
    actions:
      - { verb: use, say: Ring., effects: { set: alarm }${more} }${undo}\n${YARD}`;
  const key = (count) => `${HALL}    items: { item: key, count: ${count} }
    exits: { to: yard, when: { has: key } }
    actions: { verb: use, objects: key, once: wished, effects: { remove: key }, say: Plop. }\n${YARD}items: { key: }`;
  const choice = (once) => `${HALL}    people: cat
    exits: { to: yard, when: { flag: pleased } }\n${YARD}people:
  cat:
    topics:
      door:
        say: Magic word?${once}
        choices:
          please: { say: Go on., effects: { set: pleased } }
          now: { say: No. }`;

  test.each([
    ['a door that shuts for good', door(), ['6 shut-for-good alarm']],
    ['one that is meant to', door(', noReturn: yes'), []],
    ['one that opens again', door('', '\n      - { verb: say, say: Hush., effects: { clear: alarm } }'), []],
    ['a key that can be spent elsewhere', key(1), ['6 spent key']],
    ['a key with a spare', key(2), []],
    ['a choice that is offered once', choice('\n        once: asked'), ['15 chance-lost cat/door/']],
    ['one that is offered again', choice(''), []],
    [
      'an action that another forestalls',
      `${HALL}    actions:\n      - { verb: use, say: One. }\n      - { verb: use, say: Two. }`,
      ['6 dead-action'],
    ],
    [
      'a pit from which nobody wins',
      `${HALL}    exits: [pit, yard]\n  pit:\n  yard:\nendings: { free: { won: yes, when: { at: yard }, text: Free. } }`,
      ['4 trap pit'],
    ],
  ])('%s', (_, text, warnings) => expect(warningsIn(text)).toEqual(warnings));

  test('Arcanum has none', () => expect(loadPath(worldPath('arcanum')).warnings()).toEqual([]));
});

describe('the simulation', () => {
  const FORK = `${HALL}    people: ann
    actions:
      - { verb: use, label: Spare, when: { not: { flag: slain } }, once: spared, say: Spared. }
      - { verb: use, label: Slay, when: { not: { flag: spared } }, once: slain, say: Slain. }
people: { ann: }
quests:
  mercy: { giver: ann, offer: Go., thanks: Good., goal: { flag: spared, at: hall }, ending: Peace. }
  wrath: { giver: ann, offer: Go., thanks: Good., goal: { flag: slain, at: hall }, ending: War. }`;

  test.each([
    ['two quests that each end the story', FORK],
    ['two last rooms', `${HALL}    exits: [heaven, hell]\n  heaven:\n  hell:`],
  ])('passes %s, and the check does not warn', (_, text) =>
    expect([simulated(text).finished, warningsIn(text)]).toEqual([true, []]),
  );

  test('is still stuck where two plain quests rule each other out', () => {
    expect(simulated(FORK.replace(/, ending: \w+\./g, ''))).toMatchObject({ finished: false, obstacle: 'wrath' });
  });

  test('fails a story that can only be lost', () => {
    const text = `${HALL}    actions: { verb: use, effects: { add: pulls }, say: Creak. }
endings:
  snap: { when: { atLeast: { pulls: 2 } }, text: Snap. }
  ring: { won: yes, when: { atLeast: { pulls: 3 } }, text: Dong. }`;
    expect(simulated(text)).toMatchObject({ finished: false, endings: ['snap'], obstacle: 'ring' });
  });

  test('hangs up a cloak that makes the dark', () => {
    const text = `start: { place: hall, wears: cloak }
items: { cloak: { wearable: yes, kind: quest } }
places:
  hall: { scenery: { hook: { surface: { fits: cloak } } }, exits: bar }
  bar:
    dark: { has: cloak }
    scenery: { note: }
    exits: hall
    actions:
      - { verb: look, objects: note, when: { atMost: { mess: 1 } }, effects: { end: read } }
      - { verb: look, objects: note, effects: { end: smudged } }
      - { verb: any, inDark: yes, effects: { add: mess }, say: Careful. }
endings: { read: { won: yes, text: Won. }, smudged: { text: Lost. } }`;
    expect(simulated(text)).toMatchObject({ finished: true, endings: ['read', 'smudged'] });
  });
});
