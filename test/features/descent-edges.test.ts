import { describe, expect, it } from 'vitest';
import { BARROW, barrowWith, begin, findWidths, finish, inBarrow, moves, upload, uploaded } from './descents.js';

describe('a day’s dungeon whose world is replaced', () => {
  it('gives the find of the guardians that it began with', async () => {
    const { server, ann, bob } = await uploaded();
    finish(ann);
    await upload(server, barrowWith({}, { rooms: ['fight', 'fight', 'guardian'] }));
    expect(finish(bob).text).toContain('5/5');
    expect(findWidths(server)).toEqual([{ width: 5 }, { width: 5 }]);
  });

  it('keeps the number of its rooms at the gate and on the board', async () => {
    const { server, ann, bob } = await uploaded();
    finish(ann);
    await upload(server, barrowWith({}, { rooms: ['fight', 'fight', 'guardian'] }));
    expect.soft(bob.do('descent daily').text).toContain('5 rooms');
    expect(bob.do('descent board').text).toMatch(/Ann .*5\/5 .*❤️/);
  });

  it('still calls its omen an omen at the gate and on the board', async () => {
    const { server, ann, bob } = await uploaded();
    const [omen] = begin(ann).text.match(/Omen: \w+/);
    await upload(server, barrowWith({ omens: { red: { name: 'Red' } } }));
    for (const view of ['descent daily', 'descent board']) expect.soft(bob.do(view).text).toContain(omen);
  });
});

describe('a rout', () => {
  it.for([
    ['a prize', {}],
    ['no prize', { prizes: {} }],
    ['the end', { rooms: ['fight'] }],
  ])('is told when %s follows', ([_, descent]) => {
    const encounters = { rats: { monsters: ['rat', 'rat', 'rat'] }, king: BARROW.encounters['tomb-king'] };
    const { ann } = inBarrow(
      { encounters, strata: undefined },
      { rooms: ['fight', 'guardian'], bones: undefined, ...descent },
    );
    const fight = ann.press(moves(begin(ann))[0].id);
    expect(ann.press(moves(fight)[0].id).text).toContain('The rest see how it will end');
  });
});
