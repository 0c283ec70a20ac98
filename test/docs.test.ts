import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { commandReference, withTranscript } from '../scripts/docs-text.js';

const read = (path) => readFileSync(path, 'utf8');
const pages = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const anchorsOf = (path) =>
  [...read(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

it('has a command reference and a transcript that are current (npm run docs remakes them)', async () => {
  expect(read('docs/commands.md')).toBe(commandReference());
  expect(read('docs/terminal.md')).toBe(await withTranscript(read('docs/terminal.md')));
});

it('lists every page in the README, and links only to files and headings that exist', () => {
  expect(pages.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
  const chapters = readdirSync('docs/worlds').map((name) => `docs/worlds/${name}`);
  const broken = ['README.md', 'CHANGELOG.md', ...pages, ...chapters].flatMap((page) =>
    [...read(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)#"]*)#?([^)"]*)/g)].flatMap(([link, file, anchor]) => {
      const path = file ? join(dirname(page), file) : page;
      return existsSync(path) && (!anchor || anchorsOf(path).includes(anchor)) ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
