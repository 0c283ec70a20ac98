import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { twoHeroes } from '../players.js';

const SWORD = { item: 'iron-sword' };
let server;
let ann;
let bob;

beforeEach(() => {
  ({ server, ann, bob } = twoHeroes());
});

afterEach(() => {
  server.expectBalanced();
  ann.do('look');
});

function startFight(player) {
  player.do('go', { to: 'burnt-mill' });
  player.do('engarde');
  player.do('attack');
}

describe('a gift', () => {
  it('moves an item by name or gold at once, and names the item or the gold left', () => {
    ann.do('buy', SWORD);
    expect(ann.do('give', { player: bob, item: 'Iron Sword' }).text).toContain('Iron Sword');
    expect(ann.do('give', { player: bob, gold: 5 }).text).toContain('15 gold left');
    expect(bob.sheet).toMatchObject({ gold: 55, inventory: { 'iron-sword': 1 } });
    expect(bob.do('inbox').text).toContain('Ann gave you: Iron Sword');
  });

  it('teaches the receiver its spells, which both then keep', () => {
    ann.grant({ item: 'psalter-of-warding' }).do('give', { player: bob, item: 'psalter-of-warding' });
    expect([ann.sheet.spellbook.includes('ward'), bob.sheet.spellbook.includes('ward')]).toEqual([true, true]);
  });

  it('cannot spend gold twice', () => {
    ann.do('give', { player: bob, gold: 20 });
    ann.do('buy', SWORD);
    expect(ann.try('give', { player: bob, gold: 30 }).text).toContain('takes 30, and Ann has 0');
  });

  it('waits for either side’s fight to end', () => {
    startFight(bob);
    expect([ann.refused('give', { player: bob, gold: 1 }), bob.refused('give', { player: ann, gold: 1 })]).toEqual([
      'partner-in-fight',
      'in-fight',
    ]);
  });

  it('is refused if it would overload its receiver, pass the cap, or take a quest item', () => {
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
  it.each([['give'], ['trade open'], ['duel']])('of /%s is refused, each with its own reason', (command) => {
    bob.do('block', { player: ann });
    const partners = [ann, { id: '1', name: 'Robot', bot: true }, server.join('Cara'), bob];
    expect(partners.map((player) => ann.refused(command, { player, gold: 1 }))).toEqual([
      'partner-self',
      'partner-bot',
      'partner-no-hero',
      'partner-blocked',
    ]);
  });
});

describe('a bad amount', () => {
  it.each([-1, 0, '0.5', 0.5, '1e3', 'many', Number.MAX_SAFE_INTEGER])(
    'such as %s is refused with the allowed range',
    (amount) => {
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

  it('includes a price that is too large only when multiplied by its count', () => {
    expect(ann.grant({ ...SWORD, count: 2 }).refused('market sell', { ...SWORD, price: 1e9, count: 2 })).toBe(
      'bad-amount',
    );
  });

  it('is refused by the database as well', () => {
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

describe('a trade', () => {
  function table() {
    ann.do('buy', SWORD);
    ann.do('trade open', { player: bob });
    ann.do('trade add', SWORD);
    return bob.do('trade add', { gold: 40 });
  }

  it('swaps everything at the second confirmation, with a receipt, and seals both pasts', () => {
    const first = ann.click(table(), 'Confirm');
    expect([ann.sheet.gold, ann.click(first, 'Confirm').refusal]).toEqual([20, 'trade-confirmed']);
    expect(bob.click(first, 'Confirm').text).toMatch(
      /complete.*Ann \(@ann\) gave\nIron Sword\nBob \(@bob\) gave\n40 gold/s,
    );
    expect([ann.sheet.gold, bob.sheet.gold, bob.sheet.inventory]).toEqual([60, 10, { 'iron-sword': 1 }]);
    expect([bob.click(first, 'Confirm').refusal, ann.refused('undo'), bob.refused('undo')]).toEqual([
      'trade-over',
      'undo-sealed',
      'undo-sealed',
    ]);
  });

  it('names each side’s account, and words a confirmation, so that a hero’s name can fake neither', () => {
    const cat = server.join('Cat');
    cat.do('hero create', { race: 'elf', name: 'Ann ✅' });
    const opened = cat.do('trade open', { player: bob });
    expect([opened.screen.note, opened.text.includes('Confirmed')]).toEqual([expect.stringContaining('(@cat)'), false]);
    expect(cat.click(cat.do('trade add', { gold: 1 }), 'Confirm').text).toContain(
      '(@cat) offers\n1 gold\n✅ Confirmed',
    );
  });

  it('tells the other player', () => {
    expect(ann.do('trade open', { player: bob }).payload.allowed_mentions.users).toEqual([bob.id]);
    expect(bob.do('inbox').text).toContain('Ann opened a trade');
  });

  it('loses both confirmations at any change, and a confirmation names the version that it saw', () => {
    const seen = bob.click(table(), 'Confirm');
    const changed = ann.do('trade remove', SWORD);
    const late = bob.click(seen, 'Confirm');
    expect([changed.text.includes('✅'), late.refusal]).toEqual([false, 'trade-changed']);
    ann.click(changed, 'Confirm');
    expect(bob.sheet.gold).toBe(50);
  });

  it.each([
    ['cancelled', (seen) => [ann.click(seen, 'Cancel'), bob.click(seen, 'Confirm')], 50],
    ['complete', (seen) => [bob.click(seen, 'Confirm'), ann.click(seen, 'Cancel')], 10],
  ])('that is cancelled as it is confirmed has one final state, shown to both: %s', (state, race, gold) => {
    for (const { text } of race(ann.click(table(), 'Confirm'))) expect(text).toContain(state);
    expect(bob.sheet.gold).toBe(gold);
  });

  it.each([['sell'], ['equip'], ['give'], ['drop'], ['undo']])(
    'fails whole if its sword was taken away by /%s',
    (command) => {
      const seen = ann.click(table(), 'Confirm');
      ann.do(command, { ...SWORD, player: server.hero('Cara') });
      const before = server.dump();
      expect(bob.click(seen, 'Confirm').text).toMatch(/Iron Sword/);
      expect(server.dump()).toBe(before);
    },
  );

  it('is closed to a third player', () => {
    const cara = server.hero('Cara');
    const seen = table();
    for (const button of ['Confirm', 'Cancel', 'Change my offer'])
      expect(cara.click(seen, button).refusal).toBe('trade-not-yours');
    expect(cara.refused('trade open', { player: ann })).toBe('partner-trading');
  });

  it('shows itself, and a way out, to a player whom it keeps busy, and expires after a day', () => {
    const seen = table();
    const cara = server.hero('Cara');
    expect(ann.try('trade open', { player: cara }).labels).toContain('Cancel');
    server.wait(86_400_000);
    expect(bob.click(seen, 'Confirm').text).toContain('expired');
    ann.do('trade open', { player: cara });
  });

  it('can be filled by clicking, and takes only what its owner holds', () => {
    ann.do('buy', SWORD);
    const picker = ann.click(ann.do('trade open', { player: bob }), 'Change my offer');
    ann.click(picker, 'Iron Sword');
    const { control } = ann.click(picker, 'Add gold').screen.form;
    expect(ann.try(control.command, { ...control.args, gold: ' 15 ' }).text).toContain('Iron Sword\n15 gold');
    expect([
      ann.click(picker, 'Iron Sword').refusal,
      ann.refused('trade add', { gold: 6 }),
      ann.refused('trade remove', { gold: 16 }),
    ]).toEqual(['not-enough-items', 'not-enough-gold', 'gold-not-on-table']);
  });

  it('is cancelled by a block, and cannot be used to flood someone’s DMs', () => {
    for (let round = 0; round < 8; round++)
      for (const command of ['trade open', 'trade cancel']) ann.do(command, { player: bob });
    expect(server.rows("select * from messages where delivery = 'waiting'")).toHaveLength(5);
    table();
    bob.do('block', { player: ann });
    expect(ann.refused('trade show')).toBe('no-trade');
  });

  it('sends a player who has switched worlds back to its own', () => {
    const seen = table();
    bob.do('world play', { world: 'student-flat' });
    expect([bob.refused('trade show'), bob.click(seen, 'Confirm').refusal]).toEqual(['other-world', 'other-world']);
    expect(bob.click(bob.click(bob.try('trade show'), 'Arcanum'), 'Look').labels).toContain('Your trade');
  });

  it('ends when a hero is deleted, and leaves the partner free', () => {
    const seen = table();
    bob.click(bob.do('hero delete'), 'Confirm');
    expect([ann.click(seen, 'Confirm').refusal, ann.sheet.inventory]).toEqual(['trade-gone', { 'iron-sword': 1 }]);
    expect(ann.do('inbox').text).toContain('cancelled');
  });
});

describe('the market', () => {
  it('sells while the seller is away, tells them, and shows the price afterwards', () => {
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

  it('asks which listing an item’s name means, and lets only the seller cancel', () => {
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

  it('buys a lone listing by its name at a fair price, and shows any other price first', () => {
    ann.grant({ ...SWORD, count: 2 }).do('market sell', { ...SWORD, price: 150 });
    bob.grant({ gold: 6000 }).do('market buy', { listing: 'iron sword' });
    ann.do('market sell', { ...SWORD, price: 5000 });
    expect(bob.refused('market buy', { listing: 'iron sword' })).toBe('listing-dear');
    expect(ann.refused('market buy', { listing: 'iron sword' })).toBe('own-listing');
    bob.click(bob.try('market buy', { listing: 'iron sword' }), /5,000 gold/);
    expect(bob.sheet.gold).toBe(900);
  });

  it('suggests others’ listings by name or number, cheapest first, however many there are', () => {
    for (const seller of [bob, ann, server.hero('Cara')]) {
      seller.grant({ ...SWORD, count: 20 });
      for (let price = 1; price <= 20; price++) seller.do('market sell', { ...SWORD, price });
    }
    const labels = (typed) => bob.suggest('market buy', 'listing', typed).map(({ label }) => label);
    expect(labels('swo')).toHaveLength(25);
    expect(labels('swo').slice(0, 2)).toEqual(['#21 · 1 gold · Iron Sword · Ann', '#41 · 1 gold · Iron Sword · Cara']);
    expect([labels('#60'), labels('potion')]).toEqual([['#60 · 20 gold · Iron Sword · Cara'], []]);
  });

  it('holds 20 listings a hero, in pages, and drops them with their hero', () => {
    ann.grant({ item: 'wolf-pelt', count: 21 });
    for (let price = 1; price <= 20; price++) ann.do('market sell', { item: 'wolf-pelt', price });
    expect(ann.refused('market sell', { item: 'wolf-pelt', price: 1 })).toBe('too-many-listings');
    expect(bob.click(bob.click(bob.do('market browse'), /^Next/), /^Next/).text).toContain('at 20 gold');
    ann.click(ann.do('hero delete'), 'Confirm');
    expect(bob.do('market browse').text).toContain('0 listings');
  });

  it('closes with gifts and trades when an admin says so, but still gives listings back', () => {
    ann.grant(SWORD).do('market sell', { ...SWORD, price: 5 });
    server.admin.do('admin settings', { trading: false });
    for (const command of ['give', 'trade open', 'market buy'])
      expect(bob.refused(command, { player: ann, gold: 1, listing: 1 })).toBe('trading-off');
    ann.do('market cancel', { listing: 1 });
  });
});

describe('the ledger', () => {
  it('privately shows every change with its reason, partner and time, in pages', () => {
    for (let round = 0; round < 6; round++) ann.do(round % 2 ? 'sell' : 'buy', SWORD);
    ann.do('give', { player: bob, gold: 3 });
    const page = ann.do('ledger');
    expect([page.screen.private, page.payload.embeds[0].description.split('\n')[0]]).toEqual([
      true,
      `🔴 **−3** gold · a gift sent · Bob · <t:${server.now / 1000}:R>`,
    ]);
    expect(ann.click(page, /^Next/).text).toContain('+50 gold · a new hero');
  });

  it('is audited, and a hero whose ledger does not sum is named', () => {
    expect(server.admin.do('admin audit').text).toContain('passed');
    server.db.$client.exec("insert into inventory values (2, 'iron-sword', 1)");
    expect(server.admin.do('admin audit').text).toMatch(/failed.*Bob.*iron-sword: holds 1, but the ledger sums to 0/s);
    server.db.$client.exec('delete from inventory');
  });

  it('records an admin’s grants and removals, which reach worn items and seal the past', () => {
    ann.grant(SWORD).do('equip', SWORD);
    server.admin.do('admin remove', { player: ann, ...SWORD, gold: 50 });
    expect([ann.sheet.equipment, ann.sheet.gold, ann.refused('undo')]).toEqual([{}, 0, 'undo-sealed']);
    expect(server.admin.do('admin ledger', { player: ann }).text).toMatch(
      /an admin's removal · Admin.*an admin's grant · Admin/s,
    );
    expect([
      server.admin.refused('admin remove', { player: ann, gold: 1 }),
      ann.refused('admin grant', { player: ann, gold: 1 }),
    ]).toEqual(['not-enough-gold', 'admins-only']);
  });
});

describe('an admin', () => {
  const goldIn = (world) => server.rows(`select gold from heroes where name = 'Ann' and world = '${world}'`)[0].gold;

  it('reaches the hero that a player is playing, or the one in a world that is named', () => {
    for (const world of ['student-flat', 'arcanum']) ann.do('world play', { world });
    server.admin.do('world play', { world: 'student-flat' });
    expect(server.admin.do('admin grant', { player: ann, ...SWORD, gold: 5 }).text).toContain('Ann in Arcanum');
    server.admin.do('admin grant', { player: ann, gold: 7, world: 'student-flat' });
    expect([goldIn('arcanum'), goldIn('student-flat')]).toEqual([55, 7]);
    expect(ann.do('inbox').text).toMatch(/7 gold\. 🌍 .*\n.*5 gold\.$/s);
    expect(server.admin.do('admin ledger', { player: ann }).text).toContain('Iron Sword');
  });

  it('can remove what a player has hidden by dropping it', () => {
    ann.grant({ ...SWORD, count: 5 }).do('drop', { ...SWORD, count: 4 });
    server.admin.do('admin remove', { player: ann, ...SWORD, count: 3 });
    ann.do('take', SWORD);
    expect(ann.sheet.inventory).toEqual({ 'iron-sword': 2 });
  });
});

it('takes from a pile only what fits under the cap, and leaves the rest lying', () => {
  const most = { item: 'wolf-pelt', count: 9999 };
  ann.grant(most).do('drop', most);
  ann.grant({ ...most, count: 9990 }).do('take', { item: most.item });
  expect([ann.sheet.inventory, ann.refused('take', { item: most.item })]).toEqual([{ 'wolf-pelt': 9999 }, 'count-cap']);
  expect(ann.state.progress.dropped).toEqual({ hearthford: { 'wolf-pelt': 9990 } });
});

describe('the leaderboards', () => {
  it('show the first ten, and the asker’s own rank', () => {
    for (let hero = 1; hero <= 11; hero++) server.hero(`Rich ${hero}`).grant({ gold: hero });
    const { text } = ann.do('top', { board: 'gold' });
    expect(text).toMatch(/🥇 Rich 11 · 61 gold.*#10 Rich 2 · 52 gold\n#12 Ann · 50 gold ◀\nYour rank: #12/s);
  });

  it('count different bosses beaten, and break a tie of level by experience', () => {
    startFight(bob);
    bob.do('attack', { auto: true });
    expect([ann.do('top', { board: 'bosses' }).text, ann.do('top').text]).toEqual([
      expect.stringContaining('🥇 Bob · 1 boss'),
      expect.stringContaining('🥈 Ann'),
    ]);
  });
});
