import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, it } from 'vitest';
import { COMMANDS, FEATURES } from '../src/features/list.js';
import { mayRunBuild } from './fresh-build.js';

/** Each layer may import from itself and from those after it. */
const LAYERS = [
  ['cli.ts'],
  ['host'],
  ['discord', 'terminal'],
  ['features'],
  ['game'],
  ['screens'],
  ['workers'],
  ['db', 'world'],
  ['pictures'],
  ['i18n'],
  ['engine'],
];

const files = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.ts'));
const sourceOf = (file) => readFileSync(join('src', file), 'utf8');
const importsOf = (file) =>
  [...sourceOf(file).matchAll(/(?:from |import\()'([^']+)'/g)].map(([, specifier]) => specifier);
const partOf = (file) => file.split(sep)[0];
const depthOf = (part) => LAYERS.findIndex((layer) => layer.includes(part));

it('imports downwards only', () => {
  // A thread begins in the first, and the second takes the commands' names from their list, as types alone.
  const layered = files.filter((file) => ![join('workers', 'tasks.ts'), join('screens', 'screen.ts')].includes(file));
  const upward = layered.flatMap((file) =>
    importsOf(file)
      .filter((specifier) => specifier.startsWith('.'))
      .map((specifier) => partOf(join(dirname(file), specifier)))
      .filter((part) => part !== partOf(file) && depthOf(part) <= depthOf(partOf(file)))
      .map((part) => `${file} → ${part}`),
  );
  expect(upward).toEqual([]);
});

const featureOf = (file) => /^features[\\/](.+?)[\\/]/.exec(file)?.[1];
const FOLDERS = [...new Set(files.flatMap((file) => featureOf(file) ?? []))];
const targetsOf = (file) =>
  importsOf(file)
    .filter((specifier) => specifier.startsWith('.'))
    .map((specifier) => join(dirname(file), specifier));

it('keeps each feature out of the others', () => {
  const reaching = files.filter(featureOf).flatMap((file) =>
    targetsOf(file)
      .filter((target) => partOf(target) === 'features' && featureOf(target) !== featureOf(file))
      .map((target) => `${file} → ${target}`),
  );
  expect(reaching).toEqual([]);
});

it('lists each feature once', () => {
  expect(
    targetsOf(join('features', 'list.ts'))
      .flatMap((target) => featureOf(target) ?? [])
      .sort(),
  ).toEqual(FOLDERS.toSorted());
  expect(new Set(FEATURES).size).toBe(FOLDERS.length);
  expect(COMMANDS.size).toBe(FEATURES.flatMap(({ commands }) => commands).length);
});

it('leaves a feature’s tables to that feature', () => {
  const owned = new Map(FOLDERS.map((name) => [join('db', 'schema', `${name}.js`), name]));
  const users = files.flatMap((file) =>
    targetsOf(file)
      .filter((target) => owned.has(target))
      .map((target) => [file, owned.get(target)]),
  );
  expect(users.length).toBeGreaterThan(0);
  expect(users.filter(([file, owner]) => featureOf(file) !== owner)).toEqual([]);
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

it('starts the built program only from tests for which the build is renewed', () => {
  const startsBuild = /\bdist\/|\b(?:launch|running|arcanum|hostBot|startBot)\((?![^)]*\bentry\b)/;
  const starters = readdirSync('test', { recursive: true })
    .map((file) => join('test', file))
    .filter((file) => file.endsWith('.test.ts') && startsBuild.test(readFileSync(file, 'utf8')));
  expect(starters).toContain(join('test', 'host', 'starting.test.ts'));
  expect(starters.filter((file) => !mayRunBuild(file))).toEqual([]);
});
