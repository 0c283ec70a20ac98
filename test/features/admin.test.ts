import { describe, expect } from 'vitest';
import { playingOn } from '../with-server.js';

const SWORD = { item: 'iron-sword' };

const it = playingOn.extend('goldIn', ({ server }) => {
  return (world) => server.rows(`select gold from heroes where name = 'Ann' and world = '${world}'`)[0].gold;
});

describe('an admin', () => {
  it('reaches the hero that a player is playing, or the one in a world that is named', ({ server, ann, goldIn }) => {
    for (const world of ['student-flat', 'arcanum']) ann.do('world play', { world });
    server.admin.do('world play', { world: 'student-flat' });
    expect(server.admin.do('admin grant', { player: ann, ...SWORD, gold: 5 }).text).toContain('Ann in Arcanum');
    server.admin.do('admin grant', { player: ann, gold: 7, world: 'student-flat' });
    expect([goldIn('arcanum'), goldIn('student-flat')]).toEqual([55, 7]);
    expect(ann.do('inbox').text).toMatch(/7 gold\. 🌍 .*\n.*5 gold\.$/s);
    expect(server.admin.do('admin ledger', { player: ann }).text).toContain('Iron Sword');
  });

  it('can remove what a player has hidden by dropping it', ({ server, ann }) => {
    ann.grant({ ...SWORD, count: 5 }).do('drop', { ...SWORD, count: 4 });
    server.admin.do('admin remove', { player: ann, ...SWORD, count: 3 });
    ann.do('take', SWORD);
    expect(ann.sheet.inventory).toEqual({ 'iron-sword': 2 });
  });
});
