import { describe, expect } from 'vitest';
import { ground } from '../proving-ground.js';
import { pairOnGround } from '../with-server.js';

const MINUTE = 60_000;

const it = pairOnGround
  .extend('options', () => ({ worlds: [{ ...ground, quests: new Map() }] }))
  /** All that a game can earn, or cost. */
  .extend('onRecord', ({ server }) => {
    return () =>
      [
        "name from tallies where name glob 'heap-*'",
        "name from tallies where name <> 'achievements'",
        'achievement from achievements',
        'experience from heroes where experience > 0',
        'credit from credits',
        'id from descents where ranked',
      ].flatMap((query) => server.rows(`select ${query}`));
  })
  .extend('claim', ({ server, ann }) => (match) => {
    server.wait(5 * MINUTE);
    return ann.click(match, 'Claim the win');
  })
  .extend('afterMoves', ({ ann, bob }) => (moves, start = { heap: 21, limit: 3 }) => {
    let game = bob.click(ann.do('nim start', { ...start, opponent: bob }), 'Accept');
    for (let move = 0; move < moves; move++) game = (move % 2 ? ann : bob).do('nim take', { count: 1 });
    return game;
  })
  .extend('begin', ({ ann, bob }) => {
    return () => bob.click(ann.do('duel', { player: bob, stake: 30, even: true }), 'Accept');
  })
  .extend('standStill', ({ ann, bob, begin }) => () => {
    let duel = begin();
    for (let turn = 0; duel.labels.includes('Attack'); turn++)
      duel = turn % 2 ? ann.click(duel, 'Attack') : bob.click(duel, 'En garde');
    return duel;
  });

describe('a heap game', () => {
  it.for([
    ['resigned at once', ({ bob, afterMoves }) => bob.click(afterMoves(0), 'Resign')],
    ['resigned before each has made three moves', ({ bob, afterMoves }) => bob.click(afterMoves(5), 'Resign')],
    ['thrown by an illegal move', ({ afterMoves, bob }) => afterMoves(0) && bob.do('nim take', { count: 9 })],
    ['claimed from an absent player', ({ claim, afterMoves }) => claim(afterMoves(2))],
    [
      'claimed from a banned player',
      ({ claim, afterMoves, server, bob }) => claim([afterMoves(0), server.admin.do('admin ban', { player: bob })][0]),
    ],
    ['set up to end in two moves', ({ afterMoves }) => afterMoves(2, { heap: 2, limit: 1 })],
    ['given up to PEN without a move', ({ ann }) => ann.click(ann.do('nim start'), 'Resign')],
  ])('counts for nothing if it is %s', ([_, play], { bob, afterMoves, claim, server, ann, onRecord }) => {
    const { text } = play({ bob, afterMoves, claim, server, ann });
    expect(onRecord()).toEqual([]);
    expect(text).toContain('does not count');
  });

  it('counts if it is resigned later, though the pair has given one up that day', ({ bob, afterMoves }) => {
    bob.click(afterMoves(0), 'Resign');
    expect(bob.click(afterMoves(6), 'Resign').text).toMatch(/Ann wins.\n🏆 A point on the board.$/);
  });

  it('is a loss to PEN after one move, so that resigning saves no streak', ({ ann }) => {
    ann.click(ann.click(ann.do('nim start', { heap: 21, limit: 3 }), '1'), 'Resign');
    expect(ann.do('nim stats').text).toContain('Losses: 1');
  });
});

describe('a duel', () => {
  it.for([
    ['yielded', ({ bob, begin }) => bob.click(begin(), 'Yield')],
    ['claimed', ({ claim, begin }) => claim(begin())],
    ['lost without one attack', ({ standStill }) => standStill()],
  ])('moves only the stakes if it is %s', ([_, play], { bob, begin, claim, standStill, ann, onRecord }) => {
    const { text } = play({ bob, begin, claim, standStill });
    expect([onRecord(), ann.sheet.gold]).toEqual([[], 130]);
    expect(text).toContain('does not count');
  });

  it.for([
    ['banned', ({ server, bob }) => server.admin.do('admin ban', { player: bob })],
    ['erased', ({ bob }) => bob.erase()],
  ])('moves only the stakes if the other is %s', ([_, leave], { server, bob, ann, onRecord, begin }) => {
    begin();
    leave({ server, bob });
    expect([onRecord(), ann.sheet.gold]).toEqual([[], 130]);
  });
});

it('a daily Descent that is abandoned at once counts for nothing', ({ ann, onRecord }) => {
  ann.do('descent daily', { race: 'knight' });
  const { text } = ann.do('descent abandon');
  expect(onRecord()).toEqual([]);
  expect(text).toContain('does not count');
});

it('a sortie that turns back at once counts for nothing', ({ ann, onRecord }) => {
  const { text } = ann.click(ann.do('sortie', { hold: 'gate' }), 'Turn back');
  expect([onRecord(), ann.sheet.gold]).toEqual([[], 100]);
  expect(text).toContain('You have this sortie back');
});
