import { describe, expect } from 'vitest';
import { startFight } from '../players.js';
import { playingOn as it } from '../with-server.js';

describe('the leaderboards', () => {
  it('show the first ten, and the asker’s own rank', ({ server, ann }) => {
    for (let hero = 1; hero <= 11; hero++) server.hero(`Rich ${hero}`).grant({ gold: hero });
    const { text } = ann.do('top', { board: 'gold' });
    expect(text).toMatch(/🥇 Rich 11 · 61 gold.*#10 Rich 2 · 52 gold\n#12 Ann · 50 gold ◀\nYour rank: #12/s);
  });

  it('tell two heroes of one name apart by their players', ({ server, ann }) => {
    server.join('Robert').do('hero create', { race: 'elf', name: 'bob' });
    expect(ann.do('top').text.split('\n')).toEqual(
      expect.arrayContaining(['🥇 Bob (@bob) · level 1', '🥇 bob (@robert) · level 1', '🥇 Ann · level 1 ◀']),
    );
  });

  it('count different bosses beaten, and break a tie of level by experience', ({ ann, bob }) => {
    startFight(bob);
    bob.do('attack', { auto: true });
    expect([ann.do('top', { board: 'bosses' }).text, ann.do('top').text]).toEqual([
      expect.stringContaining('🥇 Bob · 1 boss'),
      expect.stringContaining('🥈 Ann'),
    ]);
  });
});
