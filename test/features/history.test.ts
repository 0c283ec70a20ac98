import { describe, expect, it } from 'vitest';
import { Server, twoHeroes } from '../players.js';
import { ground } from '../proving-ground.js';

const POTION = { item: 'healing-potion' };

describe('undo and redo', () => {
  it('say what was taken back or done again, and a new move clears redo', () => {
    const { server, ann } = twoHeroes();
    expect(ann.refused('undo')).toBe('nothing-to-undo');
    ann.do('buy', { ...POTION, count: 2 });
    expect(ann.do('undo').text).toContain('Taken back: a purchase (Healing Potion ×2)');
    expect(ann.sheet).toMatchObject({ gold: 50, inventory: {} });
    expect(ann.do('redo').text).toContain('Done again: a purchase (Healing Potion ×2)');
    ann.do('undo');
    ann.do('engarde');
    expect([ann.refused('redo'), ann.sheet.gold]).toEqual(['nothing-to-redo', 50]);
    server.expectBalanced();
  });

  it('reach back exactly 50 moves', () => {
    const { ann } = twoHeroes();
    for (let move = 0; move < 83; move++) ann.do(move % 2 ? 'sell' : 'buy', POTION);
    for (let move = 0; move < 50; move++) ann.do('undo');
    expect(ann.refused('undo')).toBe('nothing-to-undo');
  });

  it('restore the whole game: sheet, bag, spellbook, quests, place, rooms, fight and queue', () => {
    const server = new Server({ worlds: [ground] });
    const ann = server.hero('Ann', 'knight');
    const moves = [
      ['quest begin', { quest: 'cull' }],
      ['buy', { item: 'grimoire' }],
      ['arena random'],
      ['engarde'],
      ['go', { to: 'field' }],
      ['take', { item: 'key' }],
      ['use', { item: 'key' }],
      ['attack', { target: 'wolf' }],
      ['attack'],
    ];
    const states = moves.map(([command, args]) => [ann.state, ann.do(command, args)][0]);
    for (const state of states.toReversed()) expect([ann.do('undo'), ann.state][1]).toEqual(state);
  });

  it('cannot reroll loot or a random monster', () => {
    const server = new Server({ worlds: [ground] });
    const ann = server.hero('Ann', 'brute');
    ann.do('engarde');
    for (const [command, args] of [['attack', { target: 'wolf' }], ['arena random']]) {
      const first = ann.do(command, args).text;
      ann.do('undo');
      ann.do('buy', { item: 'potion' });
      ann.do('sell', { item: 'potion' });
      expect(ann.do(command, args).text).toBe(first);
    }
  });

  it('can be switched off by an admin', () => {
    const { server, ann } = twoHeroes();
    ann.do('buy', POTION);
    server.admin.do('admin settings', { undo: false });
    expect([ann.refused('undo'), ann.refused('redo'), ann.refused('save', { name: 'a' })]).toEqual([
      'undo-off',
      'undo-off',
      'undo-off',
    ]);
  });
});

describe('sending something out', () => {
  it('seals the past, and the refusal names the transfer', () => {
    const { ann, bob } = twoHeroes();
    ann.do('save', { name: 'rich' });
    ann.do('give', { player: bob, gold: 30 });
    ann.do('buy', POTION);
    ann.do('market sell', { ...POTION, price: 1 });
    expect([ann.refused('undo'), ann.refused('load', { name: 'rich' })]).toEqual(['undo-sealed', 'save-sealed']);
    expect(ann.try('undo').text).toContain('a market listing');
    expect(ann.try('load', { name: 'rich' }).text).toContain('a gift sent (Bob)');
  });

  it('leaves later moves free to undo, and sealed ones free to watch', () => {
    const { ann, bob } = twoHeroes();
    ann.do('give', { player: bob, gold: 30 });
    ann.do('buy', POTION);
    ann.do('undo');
    expect([ann.sheet.gold, ann.refused('undo')]).toEqual([20, 'undo-sealed']);
    expect(ann.do('replay').text).toContain('🪙 50');
  });
});

describe('what arrived from outside', () => {
  it('comes along exactly once, however often the past is restored', () => {
    const { server, ann, bob } = twoHeroes();
    ann.do('save', { name: 'start' });
    ann.do('buy', POTION);
    bob.do('give', { player: ann, gold: 7 });
    expect(ann.do('undo').text).toContain('comes along: 7 gold');
    for (const [command, gold] of [
      ['redo', 47],
      ['undo', 57],
      ['load', 57],
      ['load', 57],
      ['undo', 57],
    ]) {
      ann.do(command, { name: 'start' });
      expect(ann.sheet.gold).toBe(gold);
    }
    server.expectBalanced();
  });

  it('comes back when it was spent since, with the spells that it taught', () => {
    const { ann } = twoHeroes();
    ann.do('save', { name: 'start' });
    ann.grant({ item: 'psalter-of-warding' }).do('drop', { item: 'psalter-of-warding' });
    ann.do('load', { name: 'start' });
    expect(ann.sheet).toMatchObject({ inventory: { 'psalter-of-warding': 1 }, spellbook: ['smite', 'ward'] });
    expect(ann.state.progress.dropped).toEqual({});
  });

  it('is never blocked by the gold cap', () => {
    const { ann } = twoHeroes();
    ann.do('buy', { item: 'iron-sword' });
    ann.grant({ gold: 1e9 - 20 }).do('undo');
    expect(ann.sheet.gold).toBe(1e9 + 30);
  });
});

describe('saves', () => {
  it('are suggested with level, place and age, and a load can be undone', () => {
    const { server, ann } = twoHeroes();
    ann.do('save', { name: 'Before the Mill' });
    ann.do('go', { to: 'burnt-mill' });
    server.wait(7_200_000);
    for (const command of ['save', 'load']) {
      expect(ann.suggest(command, 'name', 'bef')).toEqual([
        { label: 'Before the Mill · level 1 · Hearthford · 2 hours ago', value: 'Before the Mill' },
      ]);
    }
    ann.do('load', { name: 'before the mill' });
    expect(ann.state.location).toBe('hearthford');
    ann.do('undo');
    expect([ann.state.location, ann.refused('load', { name: 'nowhere' })]).toEqual(['burnt-mill', 'no-such-save']);
  });

  it('are the same only if their names differ by no more than case', () => {
    const { server, ann } = twoHeroes();
    for (const name of ['1.5', '15', '🔥 boss', '💀 boss', '💀 BOSS']) ann.do('save', { name });
    expect(server.rows('select * from saves')).toHaveLength(4);
  });

  it('number ten: the same name overwrites, and the oldest sealed one gives way', () => {
    const { server, ann, bob } = twoHeroes();
    for (let save = 0; save < 10; save++) ann.do('save', { name: `s${save}` });
    expect(ann.refused('save', { name: 'one more' })).toBe('saves-full');
    ann.do('save', { name: 'S0' });
    ann.do('give', { player: bob, gold: 1 });
    expect(ann.do('save', { name: 'one more' }).text).toContain('replaces the older s1');
    expect(server.rows('select * from saves')).toHaveLength(10);
  });

  it.each([
    ["body = x'00'", 'snapshot-damaged'],
    [
      'body = cast(replace(cast(body as text), \'"gold":50\', \'"gold":99\') as blob), checksum = checksum + 1',
      'snapshot-damaged',
    ],
    ["body = x'01deadbeef'", 'snapshot-damaged'],
    ["body = x'02ffffffff1f7b0100'", 'snapshot-damaged'],
  ])('and snapshots with %s are refused, and the hero is untouched', (damage, cause) => {
    const { server, ann } = twoHeroes();
    ann.do('save', { name: 'a' });
    ann.do('buy', POTION);
    server.db.$client.exec(`update saves set ${damage}; update snapshots set ${damage}`);
    expect([ann.refused('load', { name: 'a' }), ann.refused('undo')]).toEqual([cause, cause]);
    ann.do('replay');
    ann.do('privacy export');
    ann.do('buy', POTION);
  });
});

describe('the replay viewer', () => {
  function played() {
    const { server, ann } = twoHeroes();
    const moves = [
      ['buy', { item: 'iron-sword' }],
      ['go', { to: 'burnt-mill' }],
      ['engarde'],
      ['attack'],
      ['attack', { auto: true }],
    ];
    const screens = moves.map(([command, args]) => ann.do(command, args).text);
    server.wait(60_000);
    return { server, ann, screens };
  }

  it('shows every step as it looked, fights included, survives a restart and changes nothing', () => {
    const { server, ann, screens } = played();
    const before = server.dump();
    let viewer = ann.do('replay');
    expect(viewer.labels.slice(0, 5)).toEqual(['Replay', 'Undo', 'Redo', 'Next', 'Play all']);
    for (const screen of screens) {
      server.restart();
      viewer = ann.click(viewer, 'Next');
      expect(viewer.text).toContain(screen);
    }
    expect(server.dump()).toBe(before);
  });

  it('has a button for each of next, undo, redo, playAll and replay', () => {
    const { ann } = played();
    let viewer = ann.do('replay');
    const steps = ['Next', 'Next', 'Undo', 'Undo', 'Redo', 'Play all', 'Undo', 'Replay'].map((button) => {
      viewer = ann.click(viewer, button);
      return Number(/Step (\d) of 6/.exec(viewer.text)[1]);
    });
    expect(steps).toEqual([2, 3, 2, 1, 2, 6, 5, 1]);
  });
});
