import { describe, expect, it } from 'vitest';
import { bundledWorld } from '../../src/world/bundled.js';
import { Server } from '../players.js';
import { adventurer } from '../world/adventurer.js';
import { load, times } from '../world/drafts.js';

const { world } = load(`
languages: [en, ru, bg]
start: hall
verbs: { ride: , ask: , ring: { otherwise: No music. }, wait: }
items:
  lamp: { name: { en: Lamp, ru: Лампа, bg: Лампа } }
  wick: { name: { en: Lamp Wick, ru: Фитиль лампы, bg: Фитил } }
  ring: { name: { en: Ring, ru: Кольцо, bg: Пръстен }, wearable: yes }
  lock: { name: { en: Salt and Pepper, ru: Замок, bg: Катинар } }
  anvil: { name: Anvil }
  key: { name: Key }
places:
  hall:
    items: [lamp, wick, ring, lock, { item: anvil, when: { has: key }, refusal: Too heavy. }]
    scenery:
      ferry: { name: { en: Black Ferry, ru: Паром, bg: Сал } }
      cat: { name: Cat }
      door: { name: Door }
      red: { name: Red Bell }
      blue: { name: Blue Bell }
    actions:
      - { verb: ride, objects: ferry, label: { en: Take the ferry, ru: Отплыть на пароме }, say: Ferried. }
      - { verb: ask, objects: cat, label: About mice, say: Tasty. }
      - { verb: ask, objects: cat, label: About dogs, say: Loud. }
      - { verb: use, objects: [key, door], say: Unlocked. }
      - { verb: use, objects: ferry, secret: yes, label: Hidden thing, say: Found. }
      - { verb: use, objects: [lamp, cat], say: Lit. }
    exits:
      - { to: kitchen, label: North }
      - { to: attic, label: Up the ladder }
      - { to: yard, direction: southwest }
  kitchen: { name: { en: Kitchen, ru: Кухня, bg: Кухня }, items: key, exits: hall }
  attic: { exits: hall }
  yard:
    exits: hall
    actions: { verb: say, answers: [wait, look], say: Right., wrong: Wrong. }
`);

function played(...lines) {
  const { player, say } = adventurer(world);
  const reply = lines.map(say).at(-1);
  const { location, player: sheet } = player.state;
  return { ...reply, player, location, bag: Object.keys(sheet.inventory).sort().join(' ') };
}

it.each([
  ['take all', 'lamp lock ring wick'],
  ['get everything but the wick and ring', 'lamp lock'],
  ['take lamp, wick and ring', 'lamp ring wick'],
  ['take lamp and ring', 'lamp ring'],
  ['take salt and pepper', 'lock'],
  ['pick the lamp up', 'lamp'],
  ['take lamps', 'lamp'],
  ['x ring. take it', 'ring'],
  ['take all then put the lamp down', 'lock ring wick'],
  ['take all, put ring on, drop all', 'ring'],
  ['возьми лампу', 'lamp'],
  ['взять фитиль от лампы и кольцо', 'ring wick'],
  ['взять всё кроме замка', 'lamp ring wick'],
  ['осмотреть лампу, затем взять её', 'lamp'],
  ['вземете лампата и пръстена', 'lamp ring'],
  ['вземи всичко освен катинара', 'lamp ring wick'],
])('“%s” leaves %s in the bag', (line, bag) => expect(played(line).bag).toBe(bag));

it.each([
  ['north', 'kitchen'],
  ['N', 'kitchen'],
  ['go to the kitchen', 'kitchen'],
  ['kitchen', 'kitchen'],
  ['u', 'attic'],
  ['sw', 'yard'],
  ['south-west', 'yard'],
  ['n, out, go up', 'attic'],
  ['идти на кухню', 'kitchen'],
  ['на север', 'kitchen'],
  ['юз', 'yard'],
  ['отиди в кухнята', 'kitchen'],
  ['нагоре', 'attic'],
])('“%s” leads to the %s', (line, location) => expect(played(line).location).toBe(location));

it.each([
  ['take ferry', 'Ferried.'],
  ['отплыть паромом', 'Ferried.'],
  ['ask cat', 'Tasty.'],
  ['ask the cat about dogs', 'Loud.'],
  ['dogs', 'Loud.'],
  ['use ferry', 'Found.'],
  ['ferry', 'nothing special'],
  ['hidden', '"hidden" means nothing here'],
  ['use key on door', 'You carry no "key"'],
  ['use the telephone door', 'You carry no "telephone"'],
  ['use lamp on the piano', 'no "piano" here to use it on'],
  ['ring bell', 'Did you mean: Red Bell; Blue Bell?'],
  ['ring red bell', 'No music.'],
  ['take it', 'There is no "it"'],
  ['take lamp and piano', 'There is no "piano"'],
  ['take anvil', 'Too heavy.'],
  ['drop all', 'There is nothing here to do that with'],
  ['put lamp', 'Say where to put it'],
  ['e', 'There is no way to "east"'],
  ['n. s. n. s. n. s. n', 'up to 6 commands'],
  ['and', '"and" means nothing here'],
  ['. , ;', 'means nothing here'],
])('“%s” is answered with %s', (line, answer) => {
  const { text, bag } = played(line);
  expect([text, bag]).toEqual([expect.stringContaining(answer), '']);
});

it('offers two actions on one object whose labels differ', () => {
  const { player } = played('look');
  const cat = player.do('look', { at: 'cat' });
  expect([player.click(cat, 'About dogs').text, cat.labels]).toEqual([
    expect.stringContaining('Loud.'),
    expect.arrayContaining(['About mice']),
  ]);
});

it('keeps the commands before a refused one, and undoes “all” as one move', () => {
  const { player, text, location } = played('take all and go north and take piano then out');
  expect([text, location]).toEqual([expect.stringMatching(/Taken: Lamp.*no "piano"/s), 'kitchen']);
  player.do('undo');
  player.do('undo');
  expect(player.state.player.inventory).toEqual({});
});

it('gives slash commands the same names, and remembers “it” over a restart', () => {
  const { player, server } = adventurer(world);
  player.do('look', { at: 'лампу' });
  server.restart();
  expect(player.do('take', { item: 'it' }).text).toContain('Taken: Lamp.');
  expect(player.do('take', { item: 'all' }).text).toContain('Taken: Ring.');
  expect(player.do('go', { to: 'n' }).text).toContain('Kitchen');
});

describe('a secret', () => {
  it.each([
    ['wait', 'Right.'],
    ['look', 'Right.'],
    ['say "Wait!"', 'Right.'],
    ['answer run', 'Wrong.'],
    ['banana', 'Wrong.'],
    ['say wait or look or run', 'Wrong.'],
  ])('answer “%s” gets %s', (line, answer) => expect(played('sw', line).text).toContain(answer));

  it('is in no menu or suggestion, and no button leads to it', () => {
    const { player } = played('x ferry');
    const seen = [
      player.do('look', { at: 'ferry' }).payload,
      player.suggest('do', 'text'),
      player.suggest('do', 'text', 'hid'),
    ];
    expect(JSON.stringify(seen)).not.toContain('Hidden');
    for (let action = 0; action < 8; action++) {
      expect(player.try('act', { action }, { click: player.do('look') }).text).not.toContain('Found.');
    }
    const { form } = player.click(player.do('look'), 'Try something else…').screen;
    expect(form.control.command).toBe('do');
    player.do('go', { to: 'yard' });
    expect(player.suggest('do', 'text').map(({ label }) => label)).toEqual(['Give an answer']);
  });
});

describe('in Arcanum', () => {
  const at = (place, locale = 'en-US') => {
    const arcanum = bundledWorld('arcanum');
    const player = new Server({ worlds: [{ ...arcanum, id: 'visit', start: { ...arcanum.start, place } }] }).hero(
      'Ann',
    );
    return Object.assign(player, { locale });
  };
  const homeOf = (person) =>
    [...bundledWorld('arcanum').places.values()].find(({ people }) => people.some(({ id }) => id === person)).id;

  it.each([
    ['understudy-fael', 'en', 'answer silence', 'birch-sap'],
    ['understudy-fael', 'bg', 'тишината', 'birch-sap'],
    ['chandler-brok', 'ru', 'это долги', 'miners-tea'],
  ])('the riddle of %s is answered in %s, once it is asked and only once', (npc, language, text, prize) => {
    const player = at(homeOf(npc), language);
    expect(player.try('do', { text }).refusal).toBeDefined();
    player.click(player.do('talk', { npc }), /riddle|загадка|Гатанка/);
    player.do('do', { text: 'answer turnip' });
    player.do('do', { text });
    expect(player.try('do', { text }).refusal).toBeDefined();
    expect(player.state.player.inventory).toEqual({ [prize]: 2 });
  });

  it('“take ferry” is the Moon Wheel’s “Take the ferry”', () => {
    const [typed, clicked] = ['take ferry', 'Take the ferry'].map(
      (text) => at('the-moon-wheel').do('do', { text }).text,
    );
    expect(typed).toBe(clicked);
  });
});

it.each([
  ['by region', (index) => `region: r${index % 2}, `, /^r[01]$/],
  ['without regions', () => '', /^Every place/],
])('the map shows each of 130 places, %s', (_, region, way) => {
  const places = times(130, (index) => `  p${index}: { ${region(index)}exits: p${(index + 1) % 130} }\n`);
  const { player } = adventurer(`start: p0\nregions: { r0: , r1: }\nplaces:\n${places}`);
  for (let index = 1; index < 130; index++) player.do('go', { to: `p${index}` });
  const first = player.do('map');
  expect(first.text).toContain('The nearest 56 are drawn');
  const drawn = new Set();
  for (const label of first.labels.filter((it) => way.test(it))) {
    for (
      let page = player.click(first, label);
      page;
      page = page.labels.some((it) => /^Next/.test(it)) && player.click(page, /^Next/)
    ) {
      const { places } = page.screen.picture.subject;
      expect(places.length).toBeLessThanOrEqual(56);
      for (const { id } of places) drawn.add(id);
    }
  }
  expect(drawn.size).toBe(130);
});
