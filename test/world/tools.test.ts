import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { schemaText } from '../../scripts/world-schema.js';
import { checkWorld, newWorld, simulateWorld } from '../../src/host/world-tools.js';
import { translator } from '../../src/i18n/catalogue.js';
import { BUNDLED } from '../../src/world/bundled.js';
import { loadWorld } from '../../src/world/load.js';
import { readSources } from '../../src/world/sources.js';
import { HALL, LIGHTHOUSE, read } from './drafts.js';

const t = translator('en');
let folder;
let printed;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'arcanum-world-'));
  printed = [];
  for (const stream of ['log', 'error']) {
    vi.spyOn(console, stream).mockImplementation((text) => printed.push(...text.split('\n')));
  }
});

afterEach(() => {
  rmSync(folder, { recursive: true });
  vi.restoreAllMocks();
  process.exitCode = 0;
});

function saved(text) {
  const file = join(folder, 'draft.yml');
  writeFileSync(file, text);
  return file;
}

describe('world new', () => {
  test('writes a sound world named for its path, with the schema beside it', () => {
    newWorld(t, join(folder, 'My Island'));
    expect(loadWorld(join(folder, 'My Island')).id).toBe('my-island');
    expect(readFileSync(join(folder, 'My Island/world.yml'), 'utf8')).toContain('$schema=./world.schema.json');
    expect(existsSync(join(folder, 'My Island/world.schema.json'))).toBe(true);
  });

  test('leaves a file alone, and names a path that cannot be written', () => {
    const file = saved('mine');
    expect(() => newWorld(t, file)).toThrow('file-exists');
    expect(() => newWorld(t, join(file, 'inside.yml'))).toThrow('file-unwritable');
    expect(readFileSync(file, 'utf8')).toBe('mine');
  });
});

describe('world check', () => {
  test('ends with the counts, after faults too', async () => {
    await checkWorld(t, saved(LIGHTHOUSE));
    expect(process.exitCode).toBeFalsy();
    expect(printed.at(-1)).toContain('places: 5');
    await checkWorld(t, saved(`${HALL}  attic:\n`));
    expect(process.exitCode).toBe(1);
    expect(printed.slice(-2)).toEqual(['1 fault.', expect.stringContaining('places: 2')]);
  });

  test('names a missing path and an empty folder', async () => {
    await checkWorld(t, join(folder, 'absent.yml'));
    await checkWorld(t, folder);
    expect(printed.join('\n')).toMatch(/no such file.*no \.yml/s);
  });
});

describe('world simulate', () => {
  const simulates = (text) => simulateWorld(t, saved(text), { seed: 1, fights: true });
  const hunt = (offence) => `${HALL}    people: ann\n    monsters: rat\npeople:\n  ann:
monsters:\n  rat: { health: 30, offence: ${offence} }
quests:\n  hunt: { giver: ann, offer: Go., thanks: Good., goal: { kill: rat } }`;

  test('solves puzzles, and fights in a world without races', async () => {
    expect(await Promise.all([LIGHTHOUSE, read('worlds/student-flat.yml'), hunt(5)].map(simulates))).toEqual([
      true,
      true,
      true,
    ]);
  });

  test('names the monster that is too strong', async () => {
    expect(await simulates(hunt(500))).toBe(false);
    expect(printed[0]).toContain('stuck at "rat"');
  });

  test('names a place that a one-way exit cuts off', async () => {
    expect(await simulates(`${HALL}    exits: [pit, yard]\n  pit: { exits: pit }\n  yard:\n`)).toBe(false);
    expect(printed[0]).toContain('stuck at "yard"');
  });

  test('ends where the hint asks for a move that cannot be made', async () => {
    const errand =
      'people:\n  ann:\nquests:\n  errand: { giver: ann, offer: Go., thanks: Good., goal: { reach: yard } }';
    expect(
      await simulates(`${HALL}    people: ann\n    exits: { to: yard, when: { gold: 9 } }\n  yard:\n${errand}`),
    ).toBe(false);
  });
});

describe('the schema for editors', () => {
  const schema = z.fromJSONSchema(JSON.parse(read('worlds/world.schema.json')));

  test('is up to date with the loader and the reference (npx tsx scripts/world-schema.ts)', async () => {
    expect(read('worlds/world.schema.json')).toBe(schemaText());
  });

  test('accepts every bundled file and example', async () => {
    const bundled = [...BUNDLED.values()].flatMap(readSources).map(({ bytes }) => String(bytes));
    for (const text of [...bundled, LIGHTHOUSE, read('test/world/dungeon.yml')]) {
      expect(schema.safeParse(parse(text, { merge: true })).error).toBeUndefined();
    }
  });

  test.each([
    `${HALL}    smell: damp`,
    `${HALL}    exits: [{ label: Up }]`,
    'items: { axe: { kind: wepon } }',
    'items: { axe: { price: cheap } }',
    'monsters: { rat: { health: 5 } }',
  ])('refuses %j', (text) => expect(schema.safeParse(parse(text)).success).toBe(false));
});
