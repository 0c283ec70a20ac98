import { expect, test } from 'vitest';
import { bundledWorld } from '../../src/world/bundled.js';
import { nodesOf } from './messages.js';

const LANGUAGES = ['en', 'ru', 'bg'];

test.each([
  ['arcanum', 1000],
  ['duchess', 150],
])('every text of %s is in English, Russian and Bulgarian', (id, least) => {
  const world = bundledWorld(id);
  expect(world.languages).toEqual(expect.arrayContaining(LANGUAGES));
  const texts = nodesOf(world).filter((node) => LANGUAGES.some((language) => typeof node[language] === 'string'));
  expect(texts.length).toBeGreaterThan(least);
  expect(texts.filter((text) => !LANGUAGES.every((language) => text[language]))).toEqual([]);
});
