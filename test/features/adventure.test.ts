import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { holdings } from '../../src/engine/goods/goods.js';
import { catalogueSource } from '../../src/i18n/catalogue.js';
import { STOCK_REPLIES } from '../../src/world/replies.js';
import { adventurer } from '../world/adventurer.js';
import { load } from '../world/drafts.js';

const ROOM = `
start: { place: hall, items: { coin: 2, pass: 1 }, wears: [cap, cloak] }
items:
  coin: { price: 5 }
  pass: { kind: quest }
  cap: { kind: helmet, health: 2 }
  cloak: { wearable: yes }
  box: { container: { lid: yes } }
  sack: { container: yes }
  gem:
  torch: { light: yes }
people: { cat: { topics: { mice: { say: Tasty. }, dogs: { say: Loud. } } } }
places:
  hall:
    people: cat
    items: [box, sack, torch, { item: gem, in: box }]
    scenery: { shelf: { surface: yes }, mirror: { text: You. } }
    actions: { verb: look, objects: mirror, effects: { add: vanity }, say: "Glance {vanity}." }
    exits: [cave]
  cave: { dark: yes, look: Bats., exits: hall }
`;
const { world } = load(ROOM);

describe('a new hero', () => {
  it('starts dressed and whole, and only the first with what has a price', () => {
    const { player, server } = adventurer(world);
    expect(player.sheet).toMatchObject({
      inventory: { coin: 2, pass: 1, cloak: 1 },
      equipment: { helmet: 'cap' },
      healthLeft: 110,
    });
    player.deleteHero();
    player.do('look');
    expect(player.sheet.inventory).toEqual({ pass: 1, cloak: 1 });
    server.expectBalanced();
  });
});

describe('holders', () => {
  it.each([
    ['take gem', 'not-lying-here'],
    ['take gem from box', 'shut'],
    ['put coin in box', 'shut'],
    ['put pass on shelf', 'quest-item'],
    ['put box in sack', 'no-fit'],
    ['put coin in mirror', 'nothing-happens'],
    ['open sack', 'already-open'],
    ['close shelf', 'nothing-happens'],
  ])('refuse “%s”', (text, cause) => expect(adventurer(world).player.refused('do', { text })).toBe(cause));

  it('take a worn thing off to hold it', () => {
    const { player, say } = adventurer(world);
    say('put cap and cloak on the shelf, take cloak');
    expect([player.sheet.equipment, player.state.progress.worn, player.sheet.inventory.cloak]).toEqual([{}, [], 1]);
  });

  it('carry their contents along, and a shut one hides a light', () => {
    const { say } = adventurer(world);
    expect(say('take box, open it, put torch in box, go cave').text).toContain('Bats.');
    expect(say('close box then look').text).toContain('too dark');
    expect(say('drop box then open box then take gem').text).toContain('Taken: gem');
  });

  it('cannot be dropped from a world while a hero has something in them', async () => {
    const { server } = adventurer(world);
    await server.admin.upload(`id: room${ROOM}`);
    const bob = server.join('Bob');
    bob.do('world play', { world: 'room' });
    bob.do('do', { text: 'put coin on shelf' });
    const { refusal, text } = await server.admin.upload(`id: room${ROOM.replace('{ surface: yes }', '')}`);
    expect([refusal !== undefined, text]).toEqual([true, expect.stringContaining('shelf')]);
  });

  it('neither lose nor copy anything, through gifts, undo and saves', () => {
    const thing = fc.constantFrom('coin', 'cap', 'cloak', 'box', 'sack', 'gem', 'all');
    const holder = fc.constantFrom('box', 'sack', 'shelf');
    const move = fc.oneof(
      fc
        .tuple(fc.constantFrom('take', 'take', 'drop', 'wear', 'remove'), thing)
        .map((words) => ['do', { text: words.join(' ') }]),
      fc.tuple(thing, holder).map(([item, where]) => ['do', { text: `put ${item} in ${where}` }]),
      fc.constantFrom(
        ['do', { text: 'open box' }],
        ['do', { text: 'take all' }],
        ['undo'],
        ['redo'],
        ['save', { name: 'a' }],
        ['load', { name: 'a' }],
      ),
      fc.constantFrom('sack', 'box', 'coin').map((item) => ['give', { item }]),
    );
    const goodsOf = ({ player, progress }) => {
      const piles = [holdings(player).items, ...Object.values(progress.dropped)];
      const unfound = ['box', 'sack', 'torch'].filter((id) => !progress.taken.includes(`hall/${id}`));
      return [
        ...unfound,
        ...piles.flatMap((pile) => Object.entries(pile).flatMap(([id, count]) => Array(count).fill(id))),
      ];
    };
    const property = fc.property(fc.array(fc.tuple(fc.nat(1), move), { minLength: 40, maxLength: 40 }), (moves) => {
      const { player, server } = adventurer(world);
      const players = [player, server.join('Bob')];
      players[1].do('look');
      const everything = () => players.flatMap(({ state }) => goodsOf(state)).sort();
      const before = everything();
      for (const [who, [command, args]] of moves) players[who].try(command, { ...args, player: players[1 - who] });
      expect(everything()).toEqual(before);
      server.expectBalanced();
    });
    fc.assert(property, { seed: 23, numRuns: 12 });
  });

  it('leave their contents in the bag when given away', () => {
    const { player, server, say } = adventurer(world);
    const bob = server.join('Bob');
    bob.do('look');
    say('take sack and put coin in it');
    player.do('give', { player: bob, item: 'sack' });
    expect([player.sheet.inventory.coin, bob.sheet.inventory.coin]).toEqual([2, 2]);
  });
});

it('makes a look with consequences once, however often Discord delivers it, and undoes it', () => {
  const { player } = adventurer(world);
  expect(player.try('look', { at: 'mirror' }, { id: '7' }).text).toContain('Glance 1.');
  expect(player.server.game.handle(player.request('look', { at: 'mirror' }, { id: '7' }))).toBeUndefined();
  expect(player.state.progress.counters).toEqual({ vanity: 1 });
  player.do('undo');
  expect(player.state.progress.counters).toEqual({});
});

it('ends a long walk at the first step for which the world has an action', () => {
  const { player, say } = adventurer(`
start: a
longWalks: yes
places:
  a: { exits: b }
  b: { exits: [a, c], actions: { verb: go, objects: a, say: The troll shakes his head. } }
  c: { exits: b }`);
  expect([say('go b, go c, go a').text, player.state.location]).toEqual([expect.stringContaining('troll'), 'b']);
});

describe('a world with bare answers', () => {
  it('can reword only what the catalogue has', () => {
    expect(
      Object.keys(STOCK_REPLIES).filter(
        (key) => !catalogueSource('en').includes(`\n${key} =`) && !catalogueSource('en').startsWith(`${key} =`),
      ),
    ).toEqual([]);
  });

  it('says nothing that its author did not write', () => {
    const source = `${ROOM}bare: yes
replies: { place: "{name} {text} {exits}", carrying: "{items}", bag-empty: Empty, nothing-happens: Eh, worn: "{item}" }
endings: { vain: { when: { atLeast: { vanity: 4 } }, text: Vain } }`;
    const written = new Set(source.match(/\p{L}+/gu));
    const { say } = adventurer(source);
    const verbs = [
      'take',
      'drop',
      'wear',
      'remove',
      'open',
      'close',
      'x',
      'use',
      'talk',
      'put coin in',
      'ask cat about',
      'show cat',
      'say',
      'dance',
      'go',
    ];
    const nouns = ['', 'all', 'piano', 'box', 'gem', 'cap', 'cloak', 'pass', 'shelf', 'cat', 'mice', 'coins', 'mirror'];
    const lines = [
      ...verbs.flatMap((verb) => nouns.map((noun) => `${verb} ${noun}`)),
      'i',
      'go cave',
      'look',
      'go hall',
      'x mirror, x mirror, x mirror, i',
      'take all',
    ];
    const strangers = lines.flatMap((line) =>
      (say(line).text.match(/\p{L}+/gu) ?? []).filter((word) => !written.has(word)).map((word) => `${line}: ${word}`),
    );
    expect(strangers).toEqual([]);
    expect(say('look').text).toBe('Vain');
  });
});
