import { describe, expect } from 'vitest';
import { trioOnGround as it } from '../with-server.js';

const MINUTE = 60_000;

describe('the heap game', () => {
  it('shows the heap, the log and a button for each legal move, and needs no hero', ({ server }) => {
    const dan = server.join('Dan');
    const game = dan.do('nim start', { heap: 11, limit: 3 });
    expect(game.text).toContain('🪨🪨🪨🪨🪨 🪨🪨🪨🪨\nHeap=11 PEN>>2\nHeap=9 MAN>>');
    expect(game.labels).toEqual(['1', '2', '3', 'Resign']);
    expect(dan.click(dan.click(game, '3'), '3').labels).toEqual(['1', 'Resign']);
  });

  it('takes a stale, double or stranger’s click as no move', ({ server, ann, bob }) => {
    const game = ann.do('nim start', { heap: 21, limit: 3 });
    ann.click(game, '3');
    const before = server.dump();
    expect([ann.click(game, '3').refusal, bob.click(game, '1').refusal, bob.click(game, 'Resign').refusal]).toEqual([
      'match-moved-on',
      'match-not-yours',
      'match-not-yours',
    ]);
    expect(server.dump()).toBe(before);
  });

  it.for([0, 4, -1, 'three'])('is lost by taking %s', (count, { ann }) => {
    ann.do('nim start', { heap: 21, limit: 3 });
    expect(ann.do('nim take', { count }).text).toMatch(/Heap=0\n.*PEN wins/);
    expect(ann.refused('nim take', { count: 1 })).toBe('no-heap-game');
  });

  it('is one at a time, notes the losing move, offers a rematch, and counts wins and streaks', ({ ann, bob }) => {
    const game = ann.do('nim start', { heap: 5, limit: 3 });
    expect(ann.try('nim start').labels).toContain('Resign');
    const lost = ann.click(ann.click(game, '1'), '1');
    expect(lost.text).toContain('MAN took 1 from 4. Taking 3 would have left 1');
    ann.click(ann.click(ann.click(ann.click(lost, 'Rematch'), '3'), 'Rematch'), '3');
    expect(ann.do('nim stats').text).toContain('Wins: 2\nLosses: 1\nStreak: 2\nBest streak: 2');
    expect([bob.do('top', { board: 'heap' }).text.includes('🥇 Ann · 2 wins'), ann.sheet.gold]).toEqual([true, 100]);
  });

  it('can be played between members, in turn', ({ ann, bob, cara }) => {
    const challenge = ann.do('nim start', { heap: 3, limit: 2, opponent: bob });
    expect([ann.click(challenge, 'Accept').refusal, cara.click(challenge, 'Accept').refusal]).toEqual([
      'own-challenge',
      'match-not-yours',
    ]);
    const game = bob.click(challenge, 'Accept');
    expect([ann.click(game, '1').refusal, ann.refused('nim take', { count: 9 })]).toEqual([
      'not-your-turn',
      'not-your-turn',
    ]);
    expect(ann.click(bob.click(game, '2'), '1').text).toContain('Bob wins');
    expect([ann, { id: '1', bot: true }].map((opponent) => ann.refused('nim start', { opponent }))).toEqual([
      'partner-self',
      'partner-bot',
    ]);
  });

  it('tells a challenger who may have left that it has begun, even one without a hero', ({
    server,
    ann,
    bob,
    cara,
  }) => {
    const dan = server.join('Dan');
    const challenges = [ann.do('nim start', { opponent: bob }), dan.do('nim start', { opponent: cara })];
    bob.click(challenges[0], 'Accept');
    server.wait(MINUTE);
    cara.click(challenges[1], 'Accept');
    expect(ann.do('inbox').text).not.toContain('accepted your challenge');
    expect(dan.do('inbox').text).toContain('Cara accepted your challenge, and the heap game has begun');
    expect(dan.click(dan.do('look'), /heap game$/).labels).toContain('Claim the win');
  });

  it('lets a challenge expire, and a waiting player claim the win', ({ server, ann, bob }) => {
    const challenge = ann.do('nim start', { opponent: bob });
    server.wait(15 * MINUTE);
    expect(bob.click(challenge, 'Accept').text).toContain('not answered in time');
    const game = bob.click(ann.do('nim start', { opponent: bob }), 'Accept');
    expect(ann.click(game, 'Claim the win').refusal).toBe('too-early');
    server.wait(5 * MINUTE);
    expect([
      bob.click(game, 'Claim the win').refusal,
      ann.click(game, 'Claim the win').text.includes('Ann wins'),
    ]).toEqual(['your-turn', true]);
  });
});
