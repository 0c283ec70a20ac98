import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { beforeEach, expect, it } from 'vitest';
import { writePack } from '../../scripts/pack.mjs';
import * as reader from '../../src/host/library-pack.js';

const { openPack, PACK_FILES, runPack } = reader;
const NESTED = 'bell/node_modules/clapper';
const built = resolve('dist/bundle');
const installed = createRequire(import.meta.url)('discord.js');

let root: string;
let folder: string;

function install(name: string, version: string, source: string) {
  const path = join(root, 'node_modules', name);
  mkdirSync(path, { recursive: true });
  writeFileSync(join(path, 'package.json'), JSON.stringify({ version }));
  writeFileSync(join(path, 'index.js'), source);
}

beforeEach(async () => {
  root = mkdtempSync(join(tmpdir(), 'arcanum-pack-'));
  folder = join(root, 'dist');
  install('bell', '1.0.0', "module.exports = require('clapper') + require('node:path').posix.sep;");
  install(NESTED, '1.0.0', "module.exports = 'packed';");
  await writePack(reader, { root, folder: 'dist', names: ['bell'] });
  return () => rmSync(root, { recursive: true });
});

it('loads the pack while the installed versions are those that it was made from', () => {
  install(NESTED, '1.0.0', "module.exports = 'installed';");
  expect(openPack(folder)('bell')).toBe('packed/');
});

it('loads the installed packages once any of them has been updated', () => {
  install(NESTED, '1.0.1', "module.exports = 'updated';");
  expect(openPack(folder)('bell')).toBe('updated/');
});

it('loads the installed packages when they are laid out another way', () => {
  rmSync(join(root, 'node_modules', NESTED), { recursive: true });
  install('clapper', '1.0.0', "module.exports = 'hoisted';");
  expect(openPack(folder)('bell')).toBe('hoisted/');
});

it('does not read code that was compiled for another Node', () => {
  const label = join(folder, PACK_FILES.label);
  writeFileSync(label, readFileSync(label, 'utf8').replace(process.arch, 'abacus'));
  rmSync(join(folder, PACK_FILES.compiled));
  expect(openPack(folder)('bell')).toBe('packed/');
});

it('compiles the source when V8 refuses the compiled code', () => {
  writeFileSync(join(folder, PACK_FILES.compiled), Buffer.alloc(64));
  expect(openPack(folder)('bell')).toBe('packed/');
});

it('stands in for the real discord.js in a built checkout, with code that V8 accepts', () => {
  expect(runPack(built, readFileSync(join(built, PACK_FILES.compiled))).script.cachedDataRejected).toBe(false);
  expect(openPack(built)('discord.js')).not.toBe(installed);
});

it('keeps the names of classes, by which discord.js finds the limits of its caches', () => {
  const namesIn = (exports) => Object.entries(exports).map(([key, value]) => [key, Object(value).name]);
  expect(Object.fromEntries(namesIn(openPack(built)('discord.js')))).toEqual(Object.fromEntries(namesIn(installed)));
});
