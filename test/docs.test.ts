import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { GENERATED } from '../scripts/docs-text.js';
import { FEATURES, OFFERED } from '../src/features/list.js';
import { Server, twoHeroes } from './players.js';
import { blocksIn, load } from './world/drafts.js';

const read = (path) => readFileSync(path, 'utf8');
const pages = readdirSync('docs', { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name.replaceAll('\\', '/')}`);
const manual = ['README.md', ...pages.filter((page) => !/commands|world-reference/.test(page))];
const anchorsOf = (path) =>
  [...read(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

it.each(Object.entries(GENERATED))('has a %s that is current (npm run docs remakes it)', async (page, remake) => {
  expect(read(page)).toBe(await remake(read(page)));
});

it('is a manual of at most 20 pages and 18,000 words, beside its two references', () => {
  expect(manual.length).toBeLessThanOrEqual(20);
  expect(manual.map(read).join(' ').match(/\S+/g).length).toBeLessThanOrEqual(18_000);
});

it('lists every page in the README, and links only to files and headings that exist', () => {
  expect(pages.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
  const broken = ['README.md', 'CHANGELOG.md', 'test/stand-in/README.md', ...pages].flatMap((page) =>
    [...read(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)#"]*)#?([^)"]*)/g)].flatMap(([link, file, anchor]) => {
      const path = file ? join(dirname(page), file) : page;
      return existsSync(path) && (!anchor || anchorsOf(path).includes(anchor)) ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

it('names only slash commands, options, scripts and files that exist', () => {
  const { scripts } = JSON.parse(read('package.json'));
  const isCommand = (words) => {
    const command = OFFERED.find(({ name }) => `${words} `.startsWith(`${name} `));
    const options = [...words.matchAll(/([a-z-]+):/g)].map(([, option]) => option);
    return command
      ? options.every((option) => option in command.options)
      : OFFERED.some(({ name }) => name.startsWith(`${words} `));
  };
  const strangers = ['README.md', ...pages].flatMap((page) => {
    const named = (pattern) => [...read(page).matchAll(pattern)].map(([, words]) => words);
    return [
      ...named(/`\/([a-z][^`/]*)`/g).filter((words) => !['pray', 'data'].includes(words) && !isCommand(words)),
      ...named(/npm run ([a-z-]+)/g).filter((script) => !scripts[script]),
      ...named(/`((?:src|test|scripts|worlds|events)\/[\w./-]+)`/g).filter(
        (path) => !path.includes('shrine') && !existsSync(path),
      ),
    ].map((words) => `${page}: ${words}`);
  });
  expect(strangers).toEqual([]);
});

it('has a feature and a test for maintainers that run', async () => {
  const [feature, test] = blocksIn('docs/architecture.md', 'ts');
  const file = resolve('.vitest-cache/shrine.ts');
  mkdirSync(dirname(file), { recursive: true });
  // The example leaves its words to the reader, so it borrows some that name a hero.
  writeFileSync(file, feature.replaceAll('../../', '../src/').replace('prayed', 'hero-deleted'));
  onTestFinished(() => rmSync(file));
  const { shrineFeature } = await import(file);
  expect(new Server({ features: [...FEATURES, shrineFeature] }).hero('Ann').do('pray').text).toContain('Ann');
  const heroes = twoHeroes();
  new Function('it', 'expect', test.replace(/^import .*/gm, ''))((_, run) => run(heroes), expect);
  expect(heroes.ann.sheet.gold).toBe(40);
});

it('has a smallest Descent that loads', () => {
  const example = blocksIn('docs/world-reference.md', 'yaml').find((text) => text.startsWith('descent:'));
  const around = 'start: hall\nplaces: { hall: }\nmonsters: { rat: { health: 5, offence: 1 } }\n';
  expect(load(around + example).world.descent.rooms).toHaveLength(3);
});
