import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { Server } from '../players.js';
import { ground } from '../proving-ground.js';

const MINUTE = 60_000;
let server;
let ann;
let bob;

beforeEach(() => {
  server = new Server({ worlds: [{ ...ground, quests: new Map() }] });
  [ann, bob] = [server.hero('Ann', 'knight'), server.hero('Bob', 'brute')];
});

afterEach(() => server.expectBalanced());

/** All that a game can earn, or cost. */
const onRecord = () =>
  [
    'name from players where heap_wins + heap_losses > 0',
    'points from heap_records',
    "name from tallies where name <> 'achievements'",
    'achievement from achievements',
    'experience from heroes where experience > 0',
    'scored from deeds',
    'id from descents where ranked',
  ].flatMap((query) => server.rows(`select ${query}`));

function claim(match) {
  server.wait(5 * MINUTE);
  return ann.click(match, 'Claim the win');
}

describe('a heap game', () => {
  function afterMoves(moves, start = { heap: 21, limit: 3 }) {
    let game = bob.click(ann.do('nim start', { ...start, opponent: bob }), 'Accept');
    for (let move = 0; move < moves; move++) game = (move % 2 ? ann : bob).do('nim take', { count: 1 });
    return game;
  }

  it.each([
    ['resigned at once', () => bob.click(afterMoves(0), 'Resign')],
    ['resigned before each has made three moves', () => bob.click(afterMoves(5), 'Resign')],
    ['thrown by an illegal move', () => afterMoves(0) && bob.do('nim take', { count: 9 })],
    ['claimed from an absent player', () => claim(afterMoves(2))],
    ['claimed from a banned player', () => claim([afterMoves(0), server.admin.do('admin ban', { player: bob })][0])],
    ['set up to end in two moves', () => afterMoves(2, { heap: 2, limit: 1 })],
    ['given up to PEN without a move', () => ann.click(ann.do('nim start'), 'Resign')],
  ])('counts for nothing if it is %s', (_, play) => {
    const { text } = play();
    expect(onRecord()).toEqual([]);
    expect(text).toContain('does not count');
  });

  it('counts if it is resigned later, though the pair has given one up that day', () => {
    bob.click(afterMoves(0), 'Resign');
    expect(bob.click(afterMoves(6), 'Resign').text).toMatch(/Ann wins.\n🏆 A point on the board.$/);
  });

  it('is a loss to PEN after one move, so that resigning saves no streak', () => {
    ann.click(ann.click(ann.do('nim start', { heap: 21, limit: 3 }), '1'), 'Resign');
    expect(ann.do('nim stats').text).toContain('Losses: 1');
  });
});

describe('a duel', () => {
  const begin = () => bob.click(ann.do('duel', { player: bob, stake: 30, even: true }), 'Accept');

  function standStill() {
    let duel = begin();
    for (let turn = 0; duel.labels.includes('Attack'); turn++)
      duel = turn % 2 ? ann.click(duel, 'Attack') : bob.click(duel, 'En garde');
    return duel;
  }

  it.each([
    ['yielded', () => bob.click(begin(), 'Yield')],
    ['claimed', () => claim(begin())],
    ['lost without one attack', standStill],
  ])('moves only the stakes if it is %s', (_, play) => {
    const { text } = play();
    expect([onRecord(), ann.sheet.gold]).toEqual([[], 130]);
    expect(text).toContain('does not count');
  });

  it.each([
    ['banned', () => server.admin.do('admin ban', { player: bob })],
    ['erased', () => bob.erase()],
  ])('moves only the stakes if the other is %s', (_, leave) => {
    begin();
    leave();
    expect([onRecord(), ann.sheet.gold]).toEqual([[], 130]);
  });
});

it('a daily Descent that is abandoned at once counts for nothing', () => {
  ann.do('descent daily', { race: 'knight' });
  const { text } = ann.do('descent abandon');
  expect(onRecord()).toEqual([]);
  expect(text).toContain('does not count');
});
