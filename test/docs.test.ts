import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { commandReference, withTranscript } from '../scripts/docs-text.js';

const read = (path) => readFileSync(path, 'utf8');
const pages = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

it('has a command reference and a transcript that are current (npm run docs remakes them)', async () => {
  expect(read('docs/commands.md')).toBe(commandReference());
  expect(read('README.md')).toBe(await withTranscript(read('README.md')));
});

it('lists every page in the README, and links only to files that exist', () => {
  expect(pages.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
  const broken = ['README.md', ...pages, ...readdirSync('docs/worlds').map((name) => `docs/worlds/${name}`)].flatMap(
    (page) =>
      [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)]
        .map(([, link]) => join(dirname(page), link))
        .filter((path) => !existsSync(path)),
  );
  expect(broken).toEqual([]);
});
