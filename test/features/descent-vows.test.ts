import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../src/engine/calendar.js';
import { begin, exported, fallIn, finish, inBarrow, playOut, toRoom } from './descents.js';

const offered = (player) => player.do('descent daily').labels.filter((label) => /^\d\. /.test(label));

/** Ann has cleared a run on each of some days, under all the vows that were open. */
function afterClears(days) {
  const game = inBarrow();
  for (let vow = 0; vow < days; vow++) {
    finish(game.ann, { vow });
    game.server.wait(DAY_MS);
  }
  return game;
}

describe('vows', () => {
  it('open one by one, each with a daily clear under the last', () => {
    const { server, ann, bob } = inBarrow();
    const days = [0, 0, 1, 2, 3].map((vow) => {
      const open = offered(ann).length;
      const opened = finish(ann, { vow }).text.match(/A new vow is open: (\w+)/)?.[1];
      server.wait(DAY_MS);
      return [open, opened];
    });
    expect(days).toEqual([
      [0, 'Frailty'],
      [1, undefined],
      [1, 'Meekness'],
      [2, 'Silence'],
      [3, undefined],
    ]);
    expect([offered(ann), offered(bob)]).toEqual([['1. Frailty', '2. Meekness', '3. Silence'], []]);
  });

  it('can be practised, which opens none', () => {
    const { ann, bob } = afterClears(1);
    const practise = (player, vow) => playOut(player, player.do('descent practice', { race: 'knight', vow })).at(-1);
    expect(practise(ann, 1).text).toContain('5/5 · ⛓️1');
    expect(practise(bob, 0).text).toContain('5/5');
    expect([offered(ann), offered(bob)]).toEqual([['1. Frailty'], []]);
  });

  it('are not opened by a run that ends short', () => {
    const { server, ann, bob } = afterClears(1);
    toRoom(ann, 5, { vow: 1 });
    ann.do('descent abandon');
    fallIn(bob, 3);
    server.wait(DAY_MS);
    expect([offered(ann), offered(bob)]).toEqual([['1. Frailty'], []]);
  });

  it('are refused while closed, with the day’s try unspent', () => {
    const { ann, bob } = afterClears(1);
    for (const [player, vow] of [
      [ann, 2],
      [bob, 1],
    ]) {
      for (const command of ['descent daily', 'descent practice'])
        expect(player.refused(command, { race: 'knight', vow })).toBe('descent-vow-closed');
      expect(begin(player, { vow: vow - 1 }).text).toContain('Room 1/5');
    }
  });

  it('are stated at the gate, and add up', () => {
    const { ann, bob } = afterClears(2);
    const gate = ann.click(ann.do('descent daily'), '2. Meekness');
    expect(gate.text).toContain('⛓️ Frailty · Half the health.\n⛓️ Meekness · Half the offence.');
    expect(gate.text).not.toContain('Silence');
    const starts = [begin(bob), ann.do('descent practice', { race: 'knight', vow: 1 }), ann.click(gate, 'Knight')];
    expect(starts.map(({ text }) => text.match(/\/(\d+)\n⚔️ (\d+)/).slice(1))).toEqual([
      ['100', '20'],
      ['50', '20'],
      ['50', '10'],
    ]);
  });

  it('are only a badge on the board, and pay no more', () => {
    const { ann, bob } = afterClears(2);
    const before = ann.sheet.gold;
    finish(ann, { vow: 2 });
    finish(bob);
    expect(bob.do('descent board').text).toMatch(/🥇 Bob · .*5\/5 · .*\n🥈 Ann · .*5\/5 ⛓️2 · /);
    expect([ann.sheet.gold - before, bob.sheet.gold]).toEqual([15, 15]);
  });

  it('are in the export, as are last words', () => {
    const { ann } = afterClears(1);
    ann.click(playOut(ann, ann.click(toRoom(ann, 3, { vow: 1 }), 'Giant')).at(-1), 'It was fine');
    expect(exported(ann).tables.descents).toMatchObject([
      { vow: 0, phrase: null },
      { vow: 1, phrase: 2 },
    ]);
  });
});
