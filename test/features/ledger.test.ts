import { describe, expect } from 'vitest';
import { playingOn as it } from '../with-server.js';

const SWORD = { item: 'iron-sword' };

describe('the ledger', () => {
  it('privately shows every change with its reason, partner and time, in pages', ({ server, ann, bob }) => {
    for (let round = 0; round < 6; round++) ann.do(round % 2 ? 'sell' : 'buy', SWORD);
    ann.do('give', { player: bob, gold: 3 });
    const page = ann.do('ledger');
    expect([page.screen.private, page.payload.embeds[0].description.split('\n')[0]]).toEqual([
      true,
      `🔴 **−3** gold · a gift sent · Bob · <t:${server.now / 1000}:R>`,
    ]);
    expect(ann.click(page, /^Next/).text).toContain('+50 gold · a new hero');
  });

  it('is audited, and a hero whose ledger does not sum is named', ({ server }) => {
    expect(server.admin.do('admin audit').text).toContain('passed');
    server.db.$client.exec("insert into inventory values (2, 'iron-sword', 1)");
    expect(server.admin.do('admin audit').text).toMatch(/failed.*Bob.*iron-sword: holds 1, but the ledger sums to 0/s);
    server.db.$client.exec('delete from inventory');
  });

  it('records an admin’s grants and removals, which reach worn items and seal the past', ({ server, ann }) => {
    ann.grant(SWORD).do('equip', SWORD);
    server.admin.do('admin remove', { player: ann, ...SWORD, gold: 50 });
    expect([ann.sheet.equipment, ann.sheet.gold, ann.refused('undo')]).toEqual([{}, 0, 'undo-sealed']);
    expect(server.admin.do('admin ledger', { player: ann }).text).toMatch(
      /an admin's removal · Admin.*an admin's grant · Admin/s,
    );
    expect(server.admin.do('admin remove', { player: ann, gold: 1 }).text).toContain('Nothing was removed');
    expect(ann.refused('admin grant', { player: ann, gold: 1 })).toBe('admins-only');
  });
});
