import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, it } from 'vitest';

/** Each layer may import from itself and from those after it. */
const LAYERS = [
  ['cli.ts'],
  ['host'],
  ['discord', 'terminal'],
  ['commands'],
  ['workers'],
  ['db', 'world', 'pictures'],
  ['i18n'],
  ['engine'],
];

const files = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.ts'));
const sourceOf = (file) => readFileSync(join('src', file), 'utf8');
const importsOf = (file) =>
  [...sourceOf(file).matchAll(/(?:from |import\()'([^']+)'/g)].map(([, specifier]) => specifier);
const partOf = (file) => file.split(sep)[0].replace(/^(features|game|screens)$/, 'commands');
const depthOf = (part) => LAYERS.findIndex((layer) => layer.includes(part));

it('imports downwards only', () => {
  const upward = files.flatMap((file) =>
    importsOf(file)
      .filter((specifier) => specifier.startsWith('.'))
      .map((specifier) => partOf(join(dirname(file), specifier)))
      .filter((part) => part !== partOf(file) && depthOf(part) <= depthOf(partOf(file)))
      .map((part) => `${file} → ${part}`),
  );
  expect(upward).toEqual([]);
});

it('keeps the engine free of packages, clocks and dice', () => {
  for (const file of files.filter((name) => partOf(name) === 'engine')) {
    expect(importsOf(file).filter((specifier) => !specifier.startsWith('.'))).toEqual([]);
    expect(sourceOf(file)).not.toMatch(/\bDate\b|Math\.random|\bprocess\./);
  }
});

it('changes heroes only through custody', () => {
  const writers = files.filter((file) =>
    /\b(saveHero|insertHero|storeSnapshot)\(db|\b(saveHero|storeSnapshot)\(this/.test(sourceOf(file)),
  );
  expect(writers.map((file) => file.replaceAll(sep, '/')).sort()).toEqual([
    'db/custody.ts',
    'db/heroes.ts',
    'db/snapshots.ts',
  ]);
});
