import { expect, it, vi } from 'vitest';
import { match, namesOf, nearMatches, partialMatches } from '../../src/engine/names.js';

const things = [
  { id: 'kings-sword', names: ['King’s Sword', 'Меч короля'] },
  { id: 'iron-sword', names: ['Iron Sword', 'Железный меч'] },
  { id: 'epee', names: ['Épée', 'Шпага Ёрмы'] },
];

it.each([
  ["KING'S   sword", 'kings-sword'],
  ['kingssword', 'kings-sword'],
  ['iron_sword', 'iron-sword'],
  ['железный МЕЧ', 'iron-sword'],
  ['EPÉE', 'epee'],
  ['шпага ермы', 'epee'],
  ['iron', 'iron-sword'],
])('finds "%s"', (typed, id) => {
  expect(match(things, typed).found.id).toBe(id);
});

it('asks which, when a name fits several', () => {
  expect(match(things, 'sword').ambiguous).toHaveLength(2);
});

it('suggests after a near miss, and not after a wild one', () => {
  expect(match(things, 'iorn swrd').near.map(({ id }) => id)).toEqual(['iron-sword']);
  expect(match(things, 'telephone').near).toEqual([]);
});

it('lists names that begin with what was typed before those that contain it', () => {
  expect(partialMatches(things.toReversed(), 'меч').map(({ id }) => id)).toEqual(['kings-sword', 'iron-sword']);
});

it('folds a lasting list of names once, however often it is searched', () => {
  const name = { en: 'Iron Sword', ru: 'Железный меч' };
  const normalize = vi.spyOn(String.prototype, 'normalize');
  for (const typed of ['iron', 'меч', 'iorn swrd']) match([{ id: 'blade', names: namesOf(name) }], typed);
  const foldings = normalize.mock.contexts.map(String).filter((text) => text === name.ru);
  normalize.mockRestore();
  expect(foldings).toHaveLength(1);
});

it.each([
  ['lantrn', true],
  ['xxlantern', true],
  ['lnatern', true],
  ['lanternxyz', true],
  ['xxxxtern', false],
  ['nretnal', false],
])('takes "%s" for a slip of "lantern": %s', (typed, isNear) => {
  expect(nearMatches([{ id: 'lantern', names: [] }], typed)).toHaveLength(Number(isNear));
});
