import { describe, expect } from 'vitest';
import { playingOn } from '../with-server.js';

const SWORD = { item: 'iron-sword' };

const it = playingOn.extend('table', ({ ann, bob }) => () => {
  ann.do('buy', SWORD);
  ann.do('trade open', { player: bob });
  ann.do('trade add', SWORD);
  return bob.do('trade add', { gold: 40 });
});

describe('a trade', () => {
  it('swaps everything at the second confirmation, with a receipt, and seals both pasts', ({ ann, bob, table }) => {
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

  it('names each side’s account, and words a confirmation, so that a hero’s name can fake neither', ({
    server,
    bob,
  }) => {
    const cat = server.join('Cat');
    cat.do('hero create', { race: 'elf', name: 'Ann ✅' });
    const opened = cat.do('trade open', { player: bob });
    expect([opened.screen.note, opened.text.includes('Confirmed')]).toEqual([expect.stringContaining('(@cat)'), false]);
    expect(cat.click(cat.do('trade add', { gold: 1 }), 'Confirm').text).toContain(
      '(@cat) offers\n1 gold\n✅ Confirmed',
    );
  });

  it('tells the other player', ({ ann, bob }) => {
    expect(ann.do('trade open', { player: bob }).payload.allowed_mentions.users).toEqual([bob.id]);
    expect(bob.do('inbox').text).toContain('Ann opened a trade');
  });

  it('loses both confirmations at any change, and a confirmation names the version that it saw', ({
    ann,
    bob,
    table,
  }) => {
    const seen = bob.click(table(), 'Confirm');
    const changed = ann.do('trade remove', SWORD);
    const late = bob.click(seen, 'Confirm');
    expect([changed.text.includes('✅'), late.refusal]).toEqual([false, 'trade-changed']);
    ann.click(changed, 'Confirm');
    expect(bob.sheet.gold).toBe(50);
  });

  it.for([
    ['cancelled', (seen, ann, bob) => [ann.click(seen, 'Cancel'), bob.click(seen, 'Confirm')], 50],
    ['complete', (seen, ann, bob) => [bob.click(seen, 'Confirm'), ann.click(seen, 'Cancel')], 10],
  ])(
    'that is cancelled as it is confirmed has one final state, shown to both: %s',
    ([state, race, gold], { ann, bob, table }) => {
      for (const { text } of race(ann.click(table(), 'Confirm'), ann, bob)) expect(text).toContain(state);
      expect(bob.sheet.gold).toBe(gold);
    },
  );

  it.for([['sell'], ['equip'], ['give'], ['drop'], ['undo']])(
    'fails whole if its sword was taken away by /%s',
    ([command], { server, ann, bob, table }) => {
      const seen = ann.click(table(), 'Confirm');
      ann.do(command, { ...SWORD, player: server.hero('Cara') });
      const before = server.dump();
      expect(bob.click(seen, 'Confirm').text).toMatch(/Iron Sword/);
      expect(server.dump()).toBe(before);
    },
  );

  it('is closed to a third player', ({ server, ann, table }) => {
    const cara = server.hero('Cara');
    const seen = table();
    for (const button of ['Confirm', 'Cancel', 'Change my offer'])
      expect(cara.click(seen, button).refusal).toBe('trade-not-yours');
    expect(cara.refused('trade open', { player: ann })).toBe('partner-trading');
  });

  it('shows itself, and a way out, to a player whom it keeps busy, and expires after a day', ({
    server,
    ann,
    bob,
    table,
  }) => {
    const seen = table();
    const cara = server.hero('Cara');
    expect(ann.try('trade open', { player: cara }).labels).toContain('Cancel');
    server.wait(86_400_000);
    expect(bob.click(seen, 'Confirm').text).toContain('expired');
    ann.do('trade open', { player: cara });
  });

  it('can be filled by clicking, and takes only what its owner holds', ({ ann, bob }) => {
    ann.do('buy', SWORD);
    const picker = ann.click(ann.do('trade open', { player: bob }), 'Change my offer');
    ann.click(picker, 'Iron Sword');
    const { control } = ann.click(picker, 'Add gold').screen.form;
    expect(ann.try(control.command, { ...control.args, gold: ' 15 ' }).text).toMatch(/15 gold\nIron Sword\n.*offence/i);
    expect([
      ann.click(picker, 'Iron Sword').refusal,
      ann.refused('trade add', { gold: 6 }),
      ann.refused('trade remove', { gold: 16 }),
    ]).toEqual(['not-enough-items', 'not-enough-gold', 'gold-not-on-table']);
  });

  it('is cancelled by a block, and cannot be used to flood someone’s DMs', ({ server, ann, bob, table }) => {
    for (let round = 0; round < 8; round++)
      for (const command of ['trade open', 'trade cancel']) ann.do(command, { player: bob });
    expect(server.rows("select * from messages where delivery = 'waiting'")).toHaveLength(5);
    table();
    bob.do('block', { player: ann });
    expect(ann.refused('trade show')).toBe('no-trade');
  });

  it('sends a player who has switched worlds back to its own', ({ bob, table }) => {
    const seen = table();
    bob.do('world play', { world: 'student-flat' });
    expect([bob.refused('trade show'), bob.click(seen, 'Confirm').refusal]).toEqual(['other-world', 'other-world']);
    bob.click(bob.try('trade show'), 'Arcanum');
    expect(bob.do('look').labels).toContain('Your trade');
  });

  it('ends when a hero is deleted, and leaves the partner free', ({ ann, bob, table }) => {
    const seen = table();
    bob.deleteHero();
    expect([ann.click(seen, 'Confirm').refusal, ann.sheet.inventory]).toEqual(['trade-gone', { 'iron-sword': 1 }]);
    expect(ann.do('inbox').text).toContain('cancelled');
  });
});
