import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { getTableName } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { COMMANDS, FEATURES } from '../src/features/list.js';

/** Each layer may import from itself and from those after it. */
const LAYERS = [
  ['cli.ts'],
  ['host'],
  ['discord', 'terminal'],
  ['upgrades'],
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

it('has features import each other one way', () => {
  const imported = new Map(FOLDERS.map((name) => [name, new Set()]));
  for (const file of files) for (const target of targetsOf(file)) imported.get(featureOf(file))?.add(featureOf(target));
  let left = FOLDERS;
  // Those that import none of the others are peeled off. Whatever stays is in a cycle, or imports one.
  for (const _ of FOLDERS)
    left = left.filter((name) => left.some((other) => other !== name && imported.get(name).has(other)));
  expect(left).toEqual([]);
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

it('has each feature list the tables in its folder', async () => {
  const listed = FEATURES.flatMap(({ tables = [] }) => tables);
  const modules = files.filter((file) => featureOf(file) && file.endsWith('tables.ts'));
  const defined = await Promise.all(modules.map((file) => import(resolve('src', file))));
  const tables = defined.flatMap((module) => Object.values(module));
  expect(tables.length).toBeGreaterThan(10);
  expect(tables.filter((table) => !listed.includes(table)).map(getTableName)).toEqual([]);
});

it('keeps the engine free of packages, clocks and dice', () => {
  for (const file of files.filter((name) => partOf(name) === 'engine')) {
    expect(importsOf(file).filter((specifier) => !specifier.startsWith('.'))).toEqual([]);
    expect(sourceOf(file)).not.toMatch(/\bDate\b|Math\.random|\bprocess\./);
  }
});

it('keeps the database out of reach of whatever draws a screen', () => {
  const drawing = files.filter(
    (file) => partOf(file) === 'screens' || (featureOf(file) && /(screens?|wording)\.ts$/.test(file)),
  );
  expect(drawing).toContain(join('features', 'war', 'war-screen.ts'));
  expect(drawing.filter((file) => /\b(Context|ServerContext|Database)\b/.test(sourceOf(file)))).toEqual([]);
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
