import { describe, expect } from 'vitest';
import { startFight } from '../players.js';
import { playingOn as it } from '../with-server.js';

const SWORD = { item: 'iron-sword' };

describe('a gift', () => {
  it('moves an item by name or gold at once, and names the item or the gold left', ({ ann, bob }) => {
    ann.do('buy', SWORD);
    expect(ann.do('give', { player: bob, item: 'Iron Sword' }).text).toContain('Iron Sword');
    expect(ann.do('give', { player: bob, gold: 5 }).text).toContain('15 gold left');
    expect(bob.sheet).toMatchObject({ gold: 55, inventory: { 'iron-sword': 1 } });
    expect(bob.do('inbox').text).toContain('Ann gave you: Iron Sword');
  });

  it('teaches the receiver its spells, which both then keep', ({ ann, bob }) => {
    ann.grant({ item: 'psalter-of-warding' }).do('give', { player: bob, item: 'psalter-of-warding' });
    expect([ann.sheet.spellbook.includes('ward'), bob.sheet.spellbook.includes('ward')]).toEqual([true, true]);
  });

  it('cannot spend gold twice', ({ ann, bob }) => {
    ann.do('give', { player: bob, gold: 20 });
    ann.do('buy', SWORD);
    expect(ann.try('give', { player: bob, gold: 30 }).text).toContain('takes 30, and Ann has 0');
  });

  it('waits for either side’s fight to end', ({ ann, bob }) => {
    startFight(bob);
    expect([ann.refused('give', { player: bob, gold: 1 }), bob.refused('give', { player: ann, gold: 1 })]).toEqual([
      'partner-in-fight',
      'in-fight',
    ]);
  });

  it('is refused if it would overload its receiver, pass the cap, or take a quest item', ({ ann, bob }) => {
    ann.grant({ ...SWORD, count: 21 }).grant({ item: 'larder-key' });
    bob.grant({ gold: 1e9 - 50 });
    const gifts = [{ ...SWORD, count: 21 }, { gold: 1 }, { item: 'larder-key' }, {}, { count: 2, gold: 1 }];
    expect(gifts.map((gift) => ann.refused('give', { player: bob, ...gift }))).toEqual([
      'would-overload',
      'gold-cap',
      'quest-item',
      'nothing-named',
      'nothing-named',
    ]);
    expect(ann.refused('sell', { item: 'larder-key' })).toBe('quest-item');
  });
});

describe('a wrong partner', () => {
  it.for([['give'], ['trade open'], ['duel']])(
    'of /%s is refused, each with its own reason',
    ([command], { server, ann, bob }) => {
      bob.do('block', { player: ann });
      const partners = [ann, { id: '1', name: 'Robot', bot: true }, server.join('Cara'), bob];
      expect(partners.map((player) => ann.refused(command, { player, gold: 1 }))).toEqual([
        'partner-self',
        'partner-bot',
        'partner-no-hero',
        'partner-blocked',
      ]);
    },
  );
});

describe('a bad amount', () => {
  it.for([-1, 0, '0.5', 0.5, '1e3', 'many', Number.MAX_SAFE_INTEGER])(
    'such as %s is refused with the allowed range',
    (amount, { ann, bob }) => {
      ann.grant({ ...SWORD, count: 2 }).do('trade open', { player: bob });
      const attempts = [
        ['buy', { ...SWORD, count: amount }],
        ['sell', { ...SWORD, count: amount }],
        ['give', { player: bob, gold: amount }],
        ['trade add', { ...SWORD, count: amount }],
        ['market sell', { ...SWORD, price: amount }],
        ['duel', { player: bob, stake: amount }],
      ];
      for (const [command, args] of attempts) {
        expect(ann.refused(command, args)).toBe('bad-amount');
        expect(ann.try(command, args).text).toMatch(/from 1 to [\d,]+/);
      }
    },
  );

  it('includes a price that is too large only when multiplied by its count', ({ ann }) => {
    expect(ann.grant({ ...SWORD, count: 2 }).refused('market sell', { ...SWORD, price: 1e9, count: 2 })).toBe(
      'bad-amount',
    );
  });

  it('is refused by the database as well', ({ server, ann }) => {
    ann.do('buy', SWORD);
    for (const change of [
      'heroes set gold = -1',
      'heroes set gold = 0.5',
      'inventory set count = 0',
      'ledger set amount = 0',
    ]) {
      expect(() => server.db.$client.exec(`update ${change}`)).toThrow(/CHECK/);
    }
  });
});
