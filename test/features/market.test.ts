import { describe, expect } from 'vitest';
import { startFight } from '../players.js';
import { playingOn as it } from '../with-server.js';

const SWORD = { item: 'iron-sword' };

describe('the market', () => {
  it('sells while the seller is away, tells them, and shows the price afterwards', ({ server, ann, bob }) => {
    ann.grant({ item: 'wolf-pelt', count: 3 }).do('market sell', { item: 'wolf-pelt', price: 4, count: 3 });
    expect(ann.sheet.inventory).toEqual({});
    startFight(ann);
    const stalls = bob.do('market browse', { item: 'pelt' });
    bob.click(stalls, /^Buy/);
    expect([ann.sheet.gold, bob.sheet.gold, bob.sheet.inventory]).toEqual([62, 38, { 'wolf-pelt': 3 }]);
    expect(server.hero('Cara').refused('market buy', { listing: '1' })).toBe('listing-gone');
    expect(ann.do('inbox').text).toContain('Bob bought your Wolf Pelt ×3 on the market for 12 gold');
    expect(bob.do('market browse', { item: 'wolf-pelt' }).text).toContain('Recent prices: 4');
  });

  it('asks which listing an item’s name means, and lets only the seller cancel', ({ ann, bob }) => {
    ann.grant({ ...SWORD, count: 2 });
    for (const price of [9, 5]) ann.do('market sell', { ...SWORD, price });
    bob.click(bob.try('market buy', { listing: 'iron sword' }), /5 gold/);
    expect([
      bob.sheet.gold,
      bob.refused('market cancel', { listing: '#1' }),
      ann.refused('market buy', { listing: 1 }),
    ]).toEqual([45, 'listing-not-yours', 'own-listing']);
    ann.do('market cancel', { listing: ann.suggest('market cancel', 'listing')[0].value });
    expect([ann.sheet.inventory, ann.refused('market cancel', { listing: 1 })]).toEqual([
      { 'iron-sword': 1 },
      'listing-gone',
    ]);
  });

  it('buys a lone listing by its name at a fair price, and shows any other price first', ({ ann, bob }) => {
    ann.grant({ ...SWORD, count: 2 }).do('market sell', { ...SWORD, price: 150 });
    bob.grant({ gold: 6000 }).do('market buy', { listing: 'iron sword' });
    ann.do('market sell', { ...SWORD, price: 5000 });
    expect(bob.refused('market buy', { listing: 'iron sword' })).toBe('listing-dear');
    expect(ann.refused('market buy', { listing: 'iron sword' })).toBe('own-listing');
    bob.click(bob.try('market buy', { listing: 'iron sword' }), /5,000 gold/);
    expect(bob.sheet.gold).toBe(900);
  });

  it('suggests others’ listings by name or number, cheapest first, however many there are', ({ server, ann, bob }) => {
    for (const seller of [bob, ann, server.hero('Cara')]) {
      seller.grant({ ...SWORD, count: 20 });
      for (let price = 1; price <= 20; price++) seller.do('market sell', { ...SWORD, price });
    }
    const labels = (typed) => bob.suggest('market buy', 'listing', typed).map(({ label }) => label);
    expect(labels('swo')).toHaveLength(25);
    expect(labels('swo').slice(0, 2)).toEqual(['#21 · 1 gold · Iron Sword · Ann', '#41 · 1 gold · Iron Sword · Cara']);
    expect([labels('#60'), labels('potion')]).toEqual([['#60 · 20 gold · Iron Sword · Cara'], []]);
  });

  it('holds 20 listings a hero, in pages, and drops them with their hero', ({ ann, bob }) => {
    ann.grant({ item: 'wolf-pelt', count: 21 });
    for (let price = 1; price <= 20; price++) ann.do('market sell', { item: 'wolf-pelt', price });
    expect(ann.refused('market sell', { item: 'wolf-pelt', price: 1 })).toBe('too-many-listings');
    expect(bob.click(bob.click(bob.do('market browse'), /^Next/), /^Next/).text).toContain('at 20 gold');
    ann.deleteHero();
    expect(bob.do('market browse').text).toContain('0 listings');
  });

  it('closes with gifts and trades when an admin says so, but still gives listings back', ({ server, ann, bob }) => {
    ann.grant(SWORD).do('market sell', { ...SWORD, price: 5 });
    server.admin.do('admin settings', { trading: false });
    for (const command of ['give', 'trade open', 'market buy'])
      expect(bob.refused(command, { player: ann, gold: 1, listing: 1 })).toBe('trading-off');
    ann.do('market cancel', { listing: 1 });
  });
});
