import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { backUp, restore } from '../../src/db/backups.js';
import { Server } from '../players.js';
import { damageTable } from './damage.js';
import {
  alter,
  arcanum,
  column,
  contentsOf,
  expectOneLine,
  MAKE_NEWER,
  makeHeroes,
  running,
  scratch,
  storedGame,
  tavern,
} from './hosting.js';

const NOW = Date.UTC(2027, 0, 1);
const namesIn = (path) => column(path, 'select name from heroes order by name');

it('backs up a playing bot, refuses to restore under it, and keeps the WAL of what it replaces', async () => {
  const { discord, guild, ann, bob } = await tavern();
  const bot = await running(discord, { env: { COMMANDS_PER_MINUTE: '0' } });
  const run = (...args) => arcanum(discord, bot.databasePath, args);
  const copy = join(scratch(), 'nightly', 'copy.db');
  await makeHeroes(ann, bob);
  let backup;
  run('backup', copy).then((result) => {
    backup = result;
  });
  while (!backup) {
    await ann.command('give', { player: bob, gold: 1 });
    await bob.command('give', { player: ann, gold: 1 });
  }
  expect(backup).toMatchObject({ code: 0, stderr: '' });
  expect(readdirSync(dirname(copy))).toEqual(['copy.db']);

  expectOneLine(await run('restore', copy), /Stop it first/);
  await makeHeroes(guild.addMember('Cy'));
  await bot.kill('SIGKILL');
  const wal = readFileSync(`${bot.databasePath}-wal`);

  const restored = await run('restore', copy);
  const kept = /kept as (.*)\.\n/.exec(restored.stdout)[1];
  expect(readFileSync(`${kept}-wal`).equals(wal)).toBe(true);
  const again = join(scratch(), 'again.db');
  restore(again, kept, NOW);
  expect(namesIn(again)).toEqual(['Ann', 'Bob', 'Cy']);
  expect(namesIn(bot.databasePath)).toEqual(['Ann', 'Bob']);
  expect(await run('audit')).toMatchObject({ code: 0, stdout: expect.stringContaining('audit passed') });
  await bot.restart();
  expect((await ann.command('inventory')).text).toContain('Ann');
});

describe('audit', () => {
  it('names the hero whose ledger is wrong, and mends nothing', async () => {
    const { discord } = await tavern();
    const { folder, path } = storedGame();
    alter(path, 'update heroes set gold = 999');
    const before = contentsOf(folder);
    const { code, stdout } = await arcanum(discord, path, ['audit']);
    expect(stdout).toMatch(/Ann .*holds 999, but the ledger sums to 40/);
    expect(code).toBe(1);
    expect(contentsOf(folder)).toEqual(before);
  });

  it('creates no database, and neither does backup', async () => {
    const { discord } = await tavern();
    const folder = scratch();
    for (const args of [['audit'], ['backup', join(folder, 'copy.db')]])
      expectOneLine(await arcanum(discord, join(folder, 'absent.db'), args), /There is no database/);
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe('backup', () => {
  it('names the file itself in a folder, and overwrites nothing', () => {
    const { path } = storedGame();
    const copy = backUp(path, scratch(), NOW);
    expect(copy).toMatch(/arcanum-2027-01-01T00-00-00-000Z\.db$/);
    for (const taken of [copy, path, `${path}-wal`]) expect(() => backUp(path, taken, NOW)).toThrow('backup-exists');
    expect(() => backUp(path, join(copy, 'under-a-file.db'), NOW)).toThrow('copy-failed');
  });

  it('leaves no copy of a damaged database', () => {
    const { path } = storedGame();
    const folder = scratch();
    damageTable(path, 'ledger');
    expect(() => backUp(path, folder, NOW)).toThrow('database-damaged');
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe('restore', () => {
  it.each([
    ['no database', (path) => writeFileSync(path, 'Shopping list\n'.repeat(500)), 'restore-unfit'],
    ['empty', (path) => writeFileSync(path, ''), 'restore-unfit'],
    ['cut short', (path) => writeFileSync(path, readFileSync(path).subarray(0, 50_000)), 'restore-unfit'],
    ['damaged inside', (path) => damageTable(path, 'ledger'), 'restore-unfit'],
    ['missing rows', (path) => alter(path, 'pragma foreign_keys = off; delete from players'), 'restore-unfit'],
    ['foreign', (path) => alter(path, 'drop table __drizzle_migrations'), 'restore-unfit'],
    ['newer', (path) => alter(path, MAKE_NEWER), 'database-newer'],
  ])('changes nothing when the backup is %s', (_, spoil, code) => {
    const { folder, path } = storedGame();
    const backup = storedGame('Bob').path;
    spoil(backup);
    const before = contentsOf(folder);
    expect(() => restore(path, backup, NOW)).toThrow(code);
    expect(contentsOf(folder)).toEqual(before);
  });

  it('replaces a database that is past opening, and keeps even that', () => {
    const { path } = storedGame();
    writeFileSync(path, 'rubble'.repeat(1000));
    expect(readFileSync(restore(path, storedGame('Bob').path, NOW), 'utf8')).toBe('rubble'.repeat(1000));
    expect(namesIn(path)).toEqual(['Bob']);
  });

  it.each([
    ['whole', () => {}, 2],
    ['lost', (path) => rmSync(path), 1_000_001],
    ['damaged', (path) => writeFileSync(path, 'rubble'.repeat(1000)), 1_000_001],
    ['begun anew', (path) => rmSync(path) ?? new Server({ path }).db.$client.close(), 1_000_001],
  ])('gives no new listing the number of one that it took back, when the database was %s', (_, befall, number) => {
    const { folder, path } = storedGame();
    const backup = backUp(path, join(folder, 'copy.db'), NOW);
    const list = (price) => {
      const server = new Server({ path });
      server.join('Ann').do('market sell', { item: 'healing-potion', price });
      return server;
    };
    list(1).db.$client.close();
    befall(path);
    restore(path, backup, NOW);
    const server = list(50);
    expect(server.rows('select id from listings')).toEqual([{ id: number }]);
    const bob = server.hero('Bob');
    bob.refused('market buy', { listing: '#1' });
    expect(bob.do('market buy', { listing: `#${number}` }).text).toContain('50');
    server.db.$client.close();
  });

  it('works on a new machine, and through a link', () => {
    const path = join(scratch(), 'data', 'arcanum.db');
    expect(restore(path, storedGame('Bob').path, NOW)).toBeUndefined();
    const link = join(scratch(), 'link.db');
    symlinkSync(path, link);
    restore(link, storedGame('Cy').path, NOW);
    expect(namesIn(path)).toEqual(['Cy']);
    expect(() => restore(path, link, NOW)).toThrow('restore-same');
  });
});
