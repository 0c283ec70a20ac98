import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { blocksIn } from '../world/drafts.js';

const CLI = resolve('dist/cli.js');
const read = (page) => readFileSync(join('docs', page), 'utf8');

let folder: string;
const shell = (script, cwd = folder) =>
  execFileSync('sh', ['-ec', `arcanum() { "${process.execPath}" "${CLI}" "$@"; }\n${script}`], {
    cwd,
    encoding: 'utf8',
    input: '',
    env: { PATH: process.env.PATH, LANG: 'C' },
  });

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'arcanum-docs-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

it.each([
  ['worlds.md', 'finished'],
  ['add-ons.md', 'has no faults'],
  ['languages.md', 'lighthouse.pt-BR.po is up to date'],
  ['terminal.md', 'можно пройти'],
])('runs the commands of %s', (page, shown) => {
  writeFileSync(join(folder, 'goose.yml'), blocksIn('docs/add-ons.md', 'yaml')[0]);
  expect(shell(blocksIn(`docs/${page}`, 'sh').join(''))).toContain(shown);
});

it('moves a game to another host by the steps of hosting.md', () => {
  const steps = /## Moving to another host.*?(?=^## )/ms.exec(read('hosting.md'))[0];
  const [backup, restore] = [...steps.matchAll(/`(arcanum \w+ moving\.db)`/g)].map(([, step]) => step);
  mkdirSync(join(folder, 'new'));
  shell(`printf 'hero create elf Vera' | arcanum play --db data/arcanum.db\n${backup}\nmv moving.db new`);
  expect(existsSync(join(folder, 'new', 'data'))).toBe(false);
  expect(shell(`${restore}\necho hero | arcanum play --db data/arcanum.db`, join(folder, 'new'))).toContain('Vera');
});

it('names only tools and flags that exist', () => {
  const text = readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map(read)
    .join('\n');
  const flagsByTool = new Map();
  for (const [, tool, rest] of text.matchAll(/(?:`|^)(?:arcanum|npm start --) ((?:world )?[a-z]+)([^`#\n]*)/gm))
    flagsByTool.set(tool, [...(flagsByTool.get(tool) ?? []), ...(rest.match(/--[a-z-]+/g) ?? [])]);
  expect(flagsByTool.size).toBeGreaterThan(10);
  for (const [tool, flags] of flagsByTool) {
    const { stdout } = spawnSync(process.execPath, [CLI, ...tool.split(' '), '--help'], { encoding: 'utf8' });
    for (const words of [`arcanum ${tool} `, ...flags]) expect(stdout).toContain(words);
  }
});
