import { describe, expect, test } from 'vitest';
import { LANGUAGES, translator } from '../../src/i18n/catalogue.js';
import { bundledWorld, worldPath } from '../../src/world/bundled.js';
import { loadWorld, passagesOf, poFilesOf } from '../../src/world/load.js';
import { wordsIn } from '../../src/world/translations/apply.js';
import { nodesOf } from './messages.js';

const textsOf = (world) => nodesOf(world).filter((node) => typeof node.en === 'string');

describe.each(['arcanum', 'duchess'])('%s', (id) => {
  const { passages } = passagesOf(worldPath(id));
  const files = poFilesOf(worldPath(id));

  test('is written in one language, and has a PO file for each of the others', () => {
    expect(passages.filter(({ versions }) => Object.keys(versions).length > 1)).toEqual([]);
    expect(['en', ...files.map(({ language }) => language)].sort()).toEqual(LANGUAGES.toSorted());
  });

  test.each(files)(
    'has no text or answer that is missing or stale in $language (world translate lists them)',
    (file) => {
      const needed = passages.filter(({ kind, path }) => kind !== 'words' || path.at(-1) === 'answers');
      expect(needed.length).toBeGreaterThan(200);
      expect(needed.filter((passage) => !wordsIn(file.entryFor(passage))).map(({ reference }) => reference)).toEqual(
        [],
      );
    },
  );

  test('carries no translated prose, and yet reads in every language as if it did', () => {
    const [light, whole] = [bundledWorld(id), loadWorld(worldPath(id))].map(textsOf);
    expect(Object.keys(bundledWorld(id).description)).toEqual(['en']);
    for (const { text } of LANGUAGES.map(translator)) expect(light.map(text)).toEqual(whole.map(text));
  });
});

test('the bundled event is in every language', () => {
  const { passages } = passagesOf('events/goose-fair.yml');
  const texts = passages.filter(({ kind }) => kind !== 'words');
  expect(texts.length).toBeGreaterThan(20);
  expect(texts.filter(({ versions }) => !LANGUAGES.every((language) => versions[language]))).toEqual([]);
});
