import { describe, expect } from 'vitest';
import { DAY_MS } from '../../src/engine/calendar.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { forgedId, startFight } from '../players.js';
import { inArcanum as it } from '../with-server.js';

const PELT = { item: 'wolf-pelt' };
const TUSK = { item: 'boar-tusk' };
const PELT_FOR_TUSK = { give: 'wolf-pelt', get: 'boar-tusk' };
const TUSK_FOR_PELT = { give: 'boar-tusk', get: 'wolf-pelt' };
const purse = ({ sheet }) => ({ gold: sheet.gold, ...sheet.inventory });

describe('an order', () => {
  it('holds its gold, is filled in parts while its owner is in a fight, and tells them', ({ ann, bob }) => {
    ann.do('market order', { ...PELT, price: 10, count: 4 });
    expect(purse(ann)).toEqual({ gold: 10 });
    startFight(ann);
    bob.grant({ ...PELT, count: 2 }).do('market fill', { listing: 'wolf pelt', count: 1 });
    bob.do('market sell', { ...PELT, price: 3 });
    expect([purse(ann), purse(bob)]).toEqual([{ gold: 10, 'wolf-pelt': 2 }, { gold: 70 }]);
    expect(ann.do('inbox').text).toContain('Bob filled your order: Wolf Pelt for 10 gold');
    ann.do('flee');
    ann.do('market cancel', { listing: 'wolf pelt' });
    expect(purse(ann)).toEqual({ gold: 30, 'wolf-pelt': 2 });
  });

  it('meets older listings at their prices, and stands for the rest', ({ ann, bob }) => {
    bob.grant({ ...PELT, count: 3 });
    for (const price of [9, 4, 11]) bob.do('market sell', { ...PELT, price });
    const { text } = ann.do('market order', { ...PELT, price: 10, count: 3 });
    expect(text).toMatch(/for 4 gold.*for 9 gold.*Order #4 stands: Wolf Pelt at 10/s);
    expect([purse(ann), purse(bob)]).toEqual([{ gold: 27, 'wolf-pelt': 2 }, { gold: 63 }]);
    expect(ann.do('market browse', PELT).text).toMatch(/9 · 4.*On offer\n.*#3.*11 gold.*Wanted\n.*#4.*10 gold/s);
  });

  it('seals the past, and what it brings comes along through undo and load exactly once', ({ ann, bob }) => {
    ann.do('save', { name: 'before' });
    ann.do('market order', { ...PELT, price: 10, count: 2 });
    expect([ann.refused('undo'), ann.refused('load', { name: 'before' })]).toEqual(['undo-sealed', 'save-sealed']);
    ann.do('save', { name: 'after' });
    ann.do('buy', { item: 'healing-potion' });
    bob.grant(PELT).do('market fill', { listing: 1 });
    expect(bob.refused('undo')).toBe('undo-sealed');
    ann.do('undo');
    ann.do('load', { name: 'after' });
    expect(purse(ann)).toEqual({ gold: 30, 'wolf-pelt': 1 });
  });
});

describe('what is wanted', () => {
  it('is in the news, and in /today for those who have it', ({ server, ann, bob }) => {
    ann.do('market order', { ...PELT, price: 10 });
    expect(bob.do('today').text).not.toContain('Offers for you');
    expect(bob.grant(PELT).do('today').text).toContain('Offers for you: 1');
    server.wait(DAY_MS);
    expect(bob.do('news').text).toContain('Wanted on the market: Wolf Pelt');
  });
});

describe('the market’s opening screen', () => {
  const offered = (player) => player.do('market browse').text.match(/#\d+/g);

  it('has each item’s best order, and passes over one’s own and any across a block', ({ server, ann, bob }) => {
    const [cat, dan] = [server.hero('Cat'), server.hero('Dan')];
    for (const [index, buyer] of [dan, cat, ann, bob].entries())
      buyer.do('market order', { ...PELT, price: 1 + index });
    dan.do('market order', { ...TUSK, price: 2 });
    expect(offered(bob.grant(PELT).grant(TUSK))).toEqual(['#3', '#5']);
    ann.do('block', { player: bob });
    bob.do('block', { player: cat });
    expect(offered(bob)).toEqual(['#5', '#1']);
  });

  it('has the cheapest of each piece that one lacks, and those within one’s means first', ({ ann, bob }) => {
    const [first, second, third] = bundledWorld('arcanum').relics.keys();
    for (const [item, price] of [
      [first, 900],
      [first, 800],
      [second, 40],
      [second, 30],
    ])
      ann.grant({ item }).do('market sell', { item, price });
    for (const get of [TUSK.item, PELT.item, PELT.item])
      ann.grant({ item: third }).do('market swap', { give: third, get });
    expect(offered(bob.grant(PELT))).toEqual(['#4', '#6', '#2', '#5']);
    expect(bob.do('today').text).toContain('Offers for you: 2');
  });
});

describe('a swap', () => {
  it('meets its opposite, in part, and tells its owner', ({ ann, bob }) => {
    ann.grant({ ...PELT, count: 3 }).do('market swap', { ...PELT_FOR_TUSK, count: 3 });
    bob.grant({ ...TUSK, count: 2 }).do('market swap', TUSK_FOR_PELT);
    bob.click(bob.do('market browse'), /^Swap #1/);
    expect(ann.do('inbox').text).toContain('Bob took your swap. You received: Boar Tusk');
    ann.click(ann.do('market mine'), /^Take back/);
    expect([purse(ann), purse(bob)]).toEqual([
      { gold: 50, 'boar-tusk': 2, 'wolf-pelt': 1 },
      { gold: 50, 'wolf-pelt': 2 },
    ]);
  });
});

describe('a listing', () => {
  it('sells in part, and its last piece goes to one of two buyers', ({ server, ann, bob }) => {
    ann.grant({ ...PELT, count: 3 }).do('market sell', { ...PELT, price: 4, count: 3 });
    bob.do('market buy', { listing: 1, count: 2 });
    expect(bob.refused('market buy', { listing: 1, count: 2 })).toBe('listing-short');
    const buyers = [bob, server.hero('Cara')].map((buyer) => [buyer, buyer.do('market browse', PELT)]);
    expect(buyers.map(([buyer, seen]) => buyer.click(seen, /^Buy/).refusal)).toEqual([undefined, 'listing-gone']);
    expect([purse(ann), purse(bob)]).toEqual([{ gold: 62 }, { gold: 38, 'wolf-pelt': 3 }]);
  });

  it('is bought whole by a button of 0.1.0, which has no count', ({ ann, bob }) => {
    ann.grant({ ...PELT, count: 3 }).do('market sell', { ...PELT, price: 4, count: 3 });
    const { stamp } = bob.do('market browse');
    bob.press(forgedId('market buy|1', { owner: bob.id, stamp }));
    expect(purse(bob)).toEqual({ gold: 38, 'wolf-pelt': 3 });
  });
});

describe('by clicking', () => {
  const clickThrough = (player, ...labels) =>
    labels.reduce((reply, label) => player.click(reply, label), player.do('market browse'));

  it('anybody can order, sell and swap', ({ ann, bob }) => {
    clickThrough(ann, 'Order', 'Wolf Pelt', '12 gold', '×2', 'Post it');
    expect(purse(ann)).toEqual({ gold: 26 });
    const draft = clickThrough(bob.grant({ ...PELT, count: 5 }), 'Sell', 'Wolf Pelt ×5', '×3');
    expect(draft.text).toMatch(/12 gold each\.\n.*at once: ×2/);
    bob.click(draft, 'Post it');
    clickThrough(bob, 'Swap', 'Wolf Pelt ×2', 'Gear', 'Iron Sword', 'Post it');
    expect(purse(bob)).toEqual({ gold: 74, 'wolf-pelt': 1 });
    expect(bob.do('market mine').text).toMatch(/Wolf Pelt → 12 gold.*Wolf Pelt → Iron Sword/s);
  });

  it('a price can be typed', ({ ann }) => {
    const { form } = clickThrough(ann, 'Order', 'Wolf Pelt', 'Type a number…').screen;
    const submit = (price) => ann.try(form.control.command, { ...form.control.args, price }, { click: {} });
    expect(submit('lots').refusal).toBe('bad-amount');
    ann.click(submit('37'), 'Post it');
    expect(purse(ann)).toEqual({ gold: 13 });
  });

  it('the market opens on the best offers that the hero could fill', ({ ann, bob }) => {
    for (const [item, price] of [
      ['wolf-pelt', 5],
      ['wolf-pelt', 9],
      ['boar-tusk', 7],
    ])
      ann.do('market order', { item, price });
    const opening = bob.grant(PELT).do('market browse');
    expect(opening.text).toMatch(/Wanted from you\n📣 Wolf Pelt → 9 gold\n#2 · Ann\nBob/);
    expect(bob.click(opening, 'Everything').text).toContain('Boar Tusk');
    expect(ann.grant(PELT).do('market browse').text).not.toContain('Wanted from you');
  });
});

describe('nothing moves', () => {
  it.for([
    ['market order', { ...TUSK, price: 17, count: 3 }, 'not-enough-gold'],
    ['market order', { ...TUSK, price: 1e9, count: 2 }, 'bad-amount'],
    ['market order', { item: 'larder-key', price: 1 }, 'quest-item'],
    ['market order', { item: 'xyzzy', price: 1 }, 'no-such-item'],
    ['market order', { item: 'iron-sword', price: 1, count: 21 }, 'would-overload'],
    ['market swap', { give: 'wolf-pelt', get: 'wolf-pelt' }, 'swap-same'],
    ['market swap', { give: 'wolf-pelt', get: 'larder-key' }, 'quest-item'],
    ['market swap', { give: 'larder-key', get: 'wolf-pelt' }, 'quest-item'],
    ['market swap', TUSK_FOR_PELT, 'not-enough-items'],
    ['market sell', { ...PELT, price: 5 }, 'meets-own'],
    ['market fill', { listing: 1 }, 'own-listing'],
    ['market fill', { listing: 2 }, 'not-enough-items'],
    ['market buy', { listing: 2 }, 'market-is-order'],
    ['market cancel', { listing: 2 }, 'listing-not-yours'],
  ])('on /%s %j, which is refused as %s', ([command, args, cause], { ann, bob }) => {
    ann
      .grant(PELT)
      .grant({ item: 'larder-key' })
      .do('market order', { ...PELT, price: 5 });
    bob.do('market order', { ...TUSK, price: 5 });
    expect(ann.refused(command, args)).toBe(cause);
  });

  it('between two players of whom one has blocked the other', ({ ann, bob }) => {
    ann.do('market order', { ...PELT, price: 10 });
    ann.do('block', { player: bob });
    expect(bob.grant(PELT).refused('market fill', { listing: 1 })).toBe('partner-blocked');
    bob.do('market sell', { ...PELT, price: 5 });
    ann.do('market order', { ...PELT, price: 6 });
    expect([purse(ann), purse(bob)]).toEqual([{ gold: 34 }, { gold: 50 }]);
  });

  it('past the cap of an owner who is away', ({ ann, bob }) => {
    ann.grant(PELT).do('market sell', { ...PELT, price: 10 });
    ann.grant({ gold: 1e9 - 55 });
    expect(bob.refused('market buy', { listing: 1 })).toBe('gold-cap');
    expect(bob.do('market order', { ...PELT, price: 10 }).text).toContain('Order #2 stands');
  });

  it('with trading off, except back to its owner', ({ server, ann, bob }) => {
    ann.do('market order', { ...PELT, price: 10 });
    server.admin.do('admin settings', { trading: false });
    bob.grant(PELT);
    for (const command of ['market order', 'market swap', 'market fill'])
      expect(bob.refused(command, { ...PELT, ...PELT_FOR_TUSK, price: 1, listing: 1 })).toBe('trading-off');
    ann.do('market cancel', { listing: 1 });
    expect(purse(ann)).toEqual({ gold: 50 });
  });

  it('past twenty offers of all kinds, though one that is met at once needs no room', ({ ann, bob }) => {
    ann.grant({ ...PELT, count: 12 });
    for (let pair = 0; pair < 10; pair++) {
      ann.do('market order', { ...TUSK, price: 1 });
      ann.do('market swap', PELT_FOR_TUSK);
    }
    expect(ann.refused('market sell', { ...PELT, price: 1 })).toBe('too-many-listings');
    bob.do('market order', { ...PELT, price: 2 });
    expect(ann.do('market sell', { ...PELT, price: 1 }).text).toContain('Sold Wolf Pelt to Bob for 2 gold');
  });
});

describe('what the market holds', () => {
  it('is counted by the audit', ({ server, ann, bob }) => {
    ann.grant({ ...PELT, count: 3 }).do('market swap', { ...PELT_FOR_TUSK, count: 3 });
    bob.do('market order', { ...PELT, price: 10, count: 2 });
    expect(server.admin.do('admin audit').text).toMatch(/passed.*gold: 20, items: 3/s);
    server.db.$client.exec('update listings set count = count + 1');
    const { text } = server.admin.do('admin audit');
    expect(text).toMatch(/failed.*Ann.*holds 4, but its books say 3.*Bob.*gold: the market holds 30/s);
    server.db.$client.exec('update listings set count = count - 1');
  });

  it.for(['hero delete', 'privacy erase'])('goes with its owner on /%s', (command, { server, ann, bob }) => {
    ann.grant(PELT).do('market swap', PELT_FOR_TUSK);
    ann.do('market order', { ...TUSK, price: 10 });
    ann.click(ann.do(command), 'Confirm');
    expect(bob.grant(TUSK).refused('market fill', { listing: 2 })).toBe('listing-gone');
    expect(server.rows('select id from listings union all select hero_id from escrow')).toEqual([]);
  });

  it('goes back when the world is replaced, even by one without what was asked for', async ({ server, ann }) => {
    const world = (items) => `id: fair\nstart: { place: green, gold: 30 }\nplaces: { green: }\nitems: { ${items} }`;
    await server.admin.upload(world('hat: , goose: '));
    ann.do('world play', { world: 'fair' });
    ann.do('market order', { item: 'goose', price: 20 });
    ann.grant({ item: 'hat' }).do('market swap', { give: 'hat', get: 'goose' });
    expect((await server.admin.upload(world('goose: '))).refusal).toBe('ids-in-use');
    expect((await server.admin.upload(world('hat: '))).refusal).toBeUndefined();
    expect([purse(ann), server.rows('select id from listings')]).toEqual([{ gold: 30, hat: 1 }, []]);
    expect(ann.do('inbox').text).toContain('Returned: 20 gold');
  });
});
