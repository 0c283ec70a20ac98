import { describe, expect } from 'vitest';
import { DAY_MS } from '../../src/engine/calendar.js';
import { cleanUp } from '../../src/game/jobs.js';
import { Player } from '../players.js';
import { inArcanum as it } from '../with-server.js';

const logged = (server) => server.rows('select command from admin_log').map(({ command }) => command);

describe('/admin stats', () => {
  it('counts members, returns, pastimes and gold, and stores nothing but its line in the log', ({
    server,
    admin,
    ann,
    bob,
  }) => {
    server.wait(DAY_MS);
    ann.do('buy', { item: 'healing-potion' });
    ann.do('undo');
    ann.do('buy', { item: 'healing-potion' });
    const price = 50 - ann.state.player.gold;
    ann.do('give', { player: bob, gold: 5 });
    server.wait(7 * DAY_MS);
    ann.do('nim start');
    server.hero('Cara');
    const before = server.dump();
    const { text, screen } = admin.do('admin stats');
    expect(text).toMatch(
      /today: 2\. In 30 days: 3.*in 30 days: 3.*a day or more after joining: 1 of 2.*a week or more after joining: 1 of 2/s,
    );
    expect(text).toContain('Campaign and towns 3 · Trade 1 · Heap game 1');
    expect(text).toContain(`150 made and ${price} spent`);
    expect(screen.picture.subject.panels[0].series[0].values).toEqual([0, 0, 2, 1, 0, 0, 0, 0, 0, 0, 2]);
    expect([server.dump(), logged(server), ann.refused('admin stats')]).toEqual([
      before,
      ['admin stats'],
      'admins-only',
    ]);
  });
});

describe('/admin transfers', () => {
  it('puts first who gained most, and marks the young, the one-sided and the deleted', ({
    server,
    admin,
    ann,
    bob,
  }) => {
    const mule = new Player(server, 'Mule', String(BigInt(server.now - DAY_MS - Date.UTC(2015, 0)) << 22n));
    mule.do('hero create', { race: 'orc' });
    mule.do('give', { player: bob, gold: 50 });
    mule.deleteHero();
    ann.do('give', { player: bob, gold: 10 });
    bob.do('give', { player: ann, gold: 8 });
    const report = admin.do('admin transfers');
    expect(report.text).toMatch(
      /Bob.* received 60, and gave 8\n· 50 from Mule.*young account.*hero deleted, 0 back ⚠️ one-sided\n· 10 from Ann[^⚠]*8 back\n\nAnn/,
    );
    expect(admin.do('admin transfers', { player: mule }).text).toContain('received 0, and gave 50');
    const bag = admin.click(admin.click(report, 'Bob'), 'Bag');
    expect([bag.text, bag.screen.private]).toEqual([expect.stringContaining('102 gold'), true]);
    expect(logged(server)).toEqual([...Array(3).fill('admin transfers'), 'admin bag']);
    server.wait(31 * DAY_MS);
    expect([admin.do('admin transfers').text, bob.refused('admin transfers')]).toEqual([
      expect.stringContaining('Nothing changed hands'),
      'admins-only',
    ]);
  });

  it('shows a thrown duel and a sale for a song, though whoever gained has deleted their hero', ({
    admin,
    ann,
    bob,
  }) => {
    ann.grant({ item: 'healing-potion', count: 10 }).do('market sell', { item: 'healing-potion', price: 1, count: 10 });
    bob.do('market buy', { listing: 'healing-potion', count: 10 });
    ann.click(bob.click(ann.do('duel', { player: bob, stake: 30 }), 'Accept'), /Yield/);
    bob.deleteHero();
    expect(admin.do('admin transfers').text).toMatch(/Bob.*hero deleted received 130, and gave 10/);
    bob.erase();
    expect(admin.do('admin transfers').text).toMatch(/erased their data received 30, and gave 0/);
  });

  it('counts a sale once on each side, and no grant', ({ admin, ann, bob }) => {
    ann.grant({ item: 'healing-potion', gold: 900 }).do('market sell', { item: 'healing-potion', price: 49 });
    bob.do('market buy', { listing: 'healing-potion' });
    expect(admin.do('admin transfers').text).toMatch(/Ann.* received 49, and gave \d\d?\n/);
  });
});

describe('a slip', () => {
  it('of a large grant is asked about, and its Confirm gives once', ({ admin, ann }) => {
    const question = admin.do('admin grant', { player: ann, gold: 100_000 });
    expect(ann.state.player.gold).toBe(50);
    expect([1, 2].map(() => admin.click(question, 'Confirm').refusal)).toEqual([undefined, 'grant-stale']);
    expect(ann.state.player.gold).toBe(100_050);
  });

  it('of a grant is taken back by a button, once, and never shows in the statistics', ({ admin, ann }) => {
    const granted = admin.do('admin grant', { player: ann, gold: 20 });
    expect([1, 2].map(() => admin.click(granted, 'Take it back').refusal)).toEqual([undefined, 'removal-stale']);
    expect([ann.sheet.gold, admin.do('admin stats').text]).toEqual([
      50,
      expect.stringContaining('100 made and 0 spent'),
    ]);
    admin.click(admin.do('admin remove', { player: ann, gold: 99 }), 'Take that much');
    expect(ann.sheet.gold).toBe(0);
  });

  it('of a removal that takes nothing is logged as that', ({ admin, ann }) => {
    admin.do('admin remove', { player: ann, gold: 51 });
    expect(admin.do('admin log').text).toContain('Nothing was removed');
  });

  it('of a deletion is taken back, with the ledger, saves and what was on the market', ({ server, admin, ann }) => {
    ann.do('buy', { item: 'healing-potion' });
    const { player } = ann.state;
    ann.do('market sell', { item: 'healing-potion', price: 9 });
    ann.do('save', { name: 'before' });
    const deleted = admin.click(admin.do('admin delete', { player: ann }), 'Confirm');
    server.wait(29 * DAY_MS);
    admin.click(deleted, 'Bring back');
    expect([ann.state.player, ann.do('ledger').text]).toEqual([player, expect.stringContaining('a purchase')]);
    ann.do('load', { name: 'before' });
    expect([ann.state.player, admin.click(deleted, 'Bring back').refusal]).toEqual([player, 'restore-none']);
  });

  it('is taken back in exchange for a newer hero, under the name that a mute allows', ({ admin, ann }) => {
    admin.do('admin rename', { player: ann, name: 'Rude' });
    ann.deleteHero();
    ann.do('hero create', { race: 'orc' });
    admin.do('admin mute', { player: ann });
    const swap = () => admin.click(admin.do('admin restore', { player: ann }), 'Confirm') && ann.state.player;
    expect([swap(), swap()]).toMatchObject([
      { race: 'human', gold: 50, name: 'Ann' },
      { race: 'orc', gold: 0 },
    ]);
  });

  it('cannot be taken back after 30 days, or after erasing', ({ server, admin, ann, bob }) => {
    for (const player of [ann, bob]) player.deleteHero();
    ann.erase();
    expect(server.rows('select name from deleted_heroes')).toEqual([{ name: 'Bob' }]);
    server.wait(30 * DAY_MS);
    expect(admin.refused('admin restore', { player: bob })).toBe('restore-none');
    cleanUp(server.game.services, server.now);
    expect(server.rows('select name from deleted_heroes')).toEqual([]);
  });
});

it('grants a title once', ({ admin, ann }) => {
  const [{ value: title, label }] = admin.suggest('admin grant', 'title');
  admin.do('admin grant', { player: ann, title });
  expect([ann.do('hero show').text, admin.refused('admin grant', { player: ann, title })]).toEqual([
    expect.stringContaining(label),
    'title-had',
  ]);
});
