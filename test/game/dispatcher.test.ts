import { describe, expect, it } from 'vitest';
import { Server, twoHeroes } from '../players.js';

describe('a request', () => {
  it('whose id was seen before does nothing, even after a restart', () => {
    const { server, ann } = twoHeroes();
    const request = ann.request('buy', { item: 'healing-potion' }, { id: '42' });
    server.game.handle(request);
    server.restart();
    expect([server.game.handle(request), ann.sheet.gold]).toEqual([undefined, 40]);
  });

  it('that was refused stays refused when it is delivered again', () => {
    const { server, ann } = twoHeroes();
    const request = ann.request('buy', { item: 'iron-sword', count: 2 }, { id: '43' });
    expect(server.game.handle(request).refusal).toBe('not-enough-gold');
    ann.grant({ gold: 100 });
    expect([server.game.handle(request), ann.sheet.gold]).toEqual([undefined, 150]);
  });

  it('that fails halfway is rolled back, apologised for, and logged without what was typed', () => {
    const { server, ann, bob } = twoHeroes();
    ann.do('buy', { item: 'iron-sword' });
    server.db.$client.exec(`
      create trigger broken before insert on snapshots begin select raise(abort, 'disk on fire'); end;
      create trigger leaky before insert on messages begin select raise(abort, 'could not store my secret'); end`);
    const before = server.dump();
    const sale = server.game.handle(ann.request('sell', { item: 'iron-sword' }));
    server.game.handle(ann.request('message', { player: bob, text: 'my secret' }));
    expect([sale.refusal, sale.screen.private, server.dump()]).toEqual(['unexpected', true, before]);
    expect(JSON.stringify(server.errors)).toContain('disk on fire');
    expect(JSON.stringify(server.errors.splice(0))).not.toContain('my secret');
    server.db.$client.exec('drop trigger broken');
    expect(ann.do('sell', { item: 'iron-sword' }).text).toContain('Sold');
  });

  it('past the limit per minute is refused, for that player and that minute alone', () => {
    const { server, ann, bob } = twoHeroes({ commandsPerMinute: 3 });
    expect([1, 2, 3].map(() => ann.try('look').refusal)).toEqual([undefined, undefined, 'too-fast']);
    bob.do('look');
    server.wait(60_000);
    ann.do('look');
  });

  it('from a player with no hero is offered the five races, whatever it was', () => {
    const cara = new Server().join('Cara');
    for (const [command, args] of [
      ['look'],
      ['attack'],
      ['buy', { item: 'x' }],
      ['undo'],
      ['do', { text: 'dance' }],
      ['map'],
    ]) {
      expect(cara.try(command, args).controls.filter((control) => control.command === 'hero create')).toHaveLength(5);
    }
    expect(cara.click(cara.try('shop'), 'Elf Amazon').text).toContain('Cara');
  });

  it('cannot type a command that only a button may send', () => {
    const { ann } = twoHeroes();
    expect(ann.refused('trade confirm', { trade: 1, version: 0 })).toBe('no-such-command');
  });
});

describe('a button', () => {
  it('works once: the second press is stale, and shows the present', () => {
    const { ann } = twoHeroes();
    const shop = ann.do('shop');
    ann.click(shop, /Healing Potion/);
    const again = ann.click(shop, /Healing Potion/);
    expect([again.refusal, again.screen.private, ann.sheet.gold]).toEqual(['stale', true, 40]);
    expect(again.text).toContain('Hearthford');
  });

  it('that only shows something never goes stale, and a gift makes none stale', () => {
    const { ann, bob } = twoHeroes();
    const place = ann.do('look');
    bob.do('give', { player: ann, gold: 1 });
    expect(ann.click(place, 'Burnt Mill').refusal).toBeUndefined();
    expect(ann.click(place, 'Bag').refusal).toBeUndefined();
  });

  it('of another player gives a private note with a way to one’s own game', () => {
    const { ann, bob } = twoHeroes();
    const note = bob.click(ann.do('look'), 'Burnt Mill');
    expect([note.refusal, note.screen.private, bob.state.location]).toEqual(['not-yours', true, 'hearthford']);
    expect(bob.click(note, 'My game').text).toContain('Bob');
  });

  it('of a deleted hero does not act on the next one', () => {
    const { ann } = twoHeroes();
    const place = ann.do('look');
    const question = ann.do('hero delete');
    ann.click(ann.click(question, 'Confirm'), 'Elf Amazon');
    expect([ann.click(place, 'Burnt Mill').refusal, ann.click(question, 'Confirm').refusal]).toEqual([
      'stale',
      'hero-gone',
    ]);
    expect(ann.sheet).toMatchObject({ race: 'elf', gold: 0 });
  });
});

describe('a name', () => {
  it('is accepted as an id or in any of the world’s languages, whatever its case', () => {
    const { ann } = twoHeroes();
    for (const item of [
      'healing-potion',
      'HEALING  potion',
      ann.server.game.services.library.find('', 'arcanum').items.get('healing-potion').name.ru,
    ])
      ann.do('buy', { item });
    expect(ann.sheet.inventory).toEqual({ 'healing-potion': 3 });
  });

  it('that nearly fits is refused with a suggestion that can be pressed', () => {
    const { ann } = twoHeroes();
    const note = ann.try('buy', { item: 'healng potoin', count: 2 });
    expect(note.text).toContain('Did you mean: Healing Potion');
    ann.click(note, /Healing Potion/);
    expect(ann.sheet.inventory).toEqual({ 'healing-potion': 2 });
  });

  it('that is left out is asked for, with the choices', () => {
    const { ann } = twoHeroes();
    expect(ann.click(ann.try('go'), 'Burnt Mill').text).toContain('Fallen Shaman');
    expect(ann.do('help', { topic: '/attack' }).screen.title).toContain('Fighting');
  });

  it('that fits several asks which', () => {
    const { ann } = twoHeroes();
    ann.grant({ item: 'wolf-pelt' }).grant({ item: 'wolf-tooth-amulet' });
    const note = ann.try('sell', { item: 'wolf' });
    expect([note.refusal, note.controls.length]).toEqual(['ambiguous', 2]);
  });

  it('from a suggestion is checked again when it is submitted', () => {
    const { ann, bob } = twoHeroes();
    ann.do('buy', { item: 'iron-sword' });
    const [{ value }] = ann.suggest('sell', 'item', 'iro');
    ann.do('give', { player: bob, item: value });
    expect(ann.refused('sell', { item: value })).toBe('not-enough-items');
  });
});

describe('a server', () => {
  it('starts new players in the world and language that its admin chose, and leaves the others with their heroes', () => {
    const { server, ann } = twoHeroes();
    server.admin.do('admin settings', { world: 'student-flat', language: 'bg' });
    expect([server.join('Cara').do('look').text, ann.state.location]).toEqual([
      expect.stringContaining('кухне'),
      'hearthford',
    ]);
    expect([ann.do('look').language, ann.do('settings', { language: 'en' }).language]).toEqual(['bg', 'en']);
  });

  it('keeps goods, worlds and players apart', () => {
    const { server, ann, bob } = twoHeroes();
    bob.do('world play', { world: 'student-flat' });
    expect(bob.refused('give', { player: ann, gold: 1 })).toBe('partner-no-hero');
    bob.do('world play', { world: 'arcanum' });
    expect(bob.sheet.gold).toBe(50);
    server.id = '900000000000000002';
    expect(ann.state).toBeUndefined();
  });
});
