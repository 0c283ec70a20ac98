import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import SQLite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { backUp } from '../../src/db/backups.js';
import { finishErasures } from '../../src/db/erasures.js';
import { noteRunning } from '../../src/db/running-days.js';
import { dropExpiredCopies, expiredCopies } from '../../src/db/safety-copies.js';
import { Server } from '../players.js';
import {
  alter,
  arcanum,
  column,
  embedded,
  expectOneLine,
  makeHeroes,
  running,
  scratch,
  storedGame,
  tavern,
} from './hosting.js';
import { open } from './released.js';

const SECRET = 'The key is under the third gargoyle. ';
const NAMES = 'select name from players order by name';

/** Those of some texts that can be found in the bytes of a database or its WAL. */
function foundIn(path: string, ...texts: string[]) {
  const parts = [path, `${path}-wal`, `${path}.erasures`].filter(existsSync).map((part) => readFileSync(part));
  return texts.filter((text) => parts.some((bytes) => bytes.includes(text)));
}

const erase = async (member) => member.click(await member.command('privacy erase'), 'Confirm');

async function correspondence() {
  const { discord, guild, bob } = await tavern();
  const bot = await running(discord);
  const zed = guild.addMember('Zebedee');
  await makeHeroes(zed, bob);
  await bob.command('settings', { dms: false });
  for (let letter = 0; letter < 10; letter++) await zed.command('message', { player: bob, text: SECRET.repeat(24) });
  const path = bot.databasePath;
  const traces = () => foundIn(path, SECRET, 'Zebedee', 'zebedee', zed.id);
  expect(traces()).toHaveLength(4);
  return { discord, guild, bot, zed, bob, path, traces, run: (...args) => arcanum(discord, path, args) };
}

describe('nothing of an erased player is in the file or its WAL', () => {
  it('while the bot plays on', async () => {
    const { discord, bot, zed, bob, traces } = await correspondence();
    await erase(zed);
    while (!bot.stdout.includes('gone from the file')) expect((await bob.command('look')).text).toContain('Hearthford');
    expect(traces()).toEqual([]);
    expect(discord.refusals).toEqual([]);
  });

  it('after a stop that follows at once', async () => {
    const { bot, zed, traces } = await correspondence();
    await erase(zed);
    await bot.kill('SIGTERM');
    expect(traces()).toEqual([]);
  });

  it.each(['0.1.0.db', '0.2.0.db'])('whatever they did in %s', (fixture) => {
    const { server, players, path } = open(fixture);
    for (const player of Object.values(players)) player.click(player.do('privacy erase'), /Confirm|Подтвердить/);
    finishErasures(path);
    const traces = Object.values(players).flatMap(({ id, name }) => [id, ...(name.length > 3 ? [`${name}"`] : [])]);
    expect(foundIn(path, ...traces, 'Боб', 'Meet me at the mill')).toEqual([]);
    server.expectBalanced();
  });
});

it('does not write the file anew while another program reads it, since each try would grow the WAL', () => {
  const { server, players, path } = open('0.2.0.db');
  const reader = new SQLite(path, { readonly: true });
  reader.exec('begin; select count(*) from players');
  players.Ann.erase();
  const size = statSync(`${path}-wal`).size;
  expect(finishErasures(path).code).toBe('database-locked');
  expect(statSync(`${path}-wal`).size).toBe(size);
  reader.close();
  expect([finishErasures(path), server.rows('select * from erasures')]).toEqual([undefined, []]);
});

it('holds requests back while the file is written anew, and then plays them once', async () => {
  const { discord, ann } = await tavern();
  const { game, value } = await embedded(discord);
  await makeHeroes(ann);
  const asked = discord.requests.length;
  const deferred = discord.until(() => discord.requests.length > asked).then(() => value('select gold from heroes'));
  const paused = game.pauseFor(deferred);
  expect((await ann.command('buy', { item: 'healing-potion' })).text).toContain('Healing Potion');
  await paused;
  expect([await deferred, value('select gold from heroes')]).toEqual([50, 40]);
});

describe('a backup from before an erasure', () => {
  async function erasedSince() {
    const story = await correspondence();
    const backup = backUp(story.path, scratch(), 0);
    await erase(story.zed);
    return { ...story, backup };
  }

  it('is erased again by the restore, even if the bot was killed at once', async () => {
    const { bot, path, backup, run, traces } = await erasedSince();
    await bot.kill('SIGKILL');
    expect((await run('restore', backup)).stdout).toMatch(/erased again.*: 1/);
    expect([column(path, NAMES), traces()]).toEqual([['Bob'], []]);
  });

  it('is erased again when the database is lost, and the backup is put in its place by hand', async () => {
    const { discord, bot, path, backup, traces } = await erasedSince();
    await bot.kill('SIGTERM');
    copyFileSync(backup, path);
    await bot.restart();
    await discord.until(() => bot.stdout.includes('gone from the file'));
    expect(bot.stdout).toContain('erased again');
    expect([column(path, NAMES), traces()]).toEqual([['Bob'], []]);
  });

  it('is erased again of somebody whom the host erased when only the backup had them', async () => {
    const { bot, zed, path, run } = await correspondence();
    const backup = backUp(path, scratch(), 0);
    await bot.kill('SIGTERM');
    alter(path, 'pragma foreign_keys = on; delete from servers');
    expect((await run('erase', zed.id, '--yes')).stdout).toContain('Nothing is stored');
    await run('restore', backup);
    expect(column(path, NAMES)).toEqual(['Bob']);
  });

  it('does not cost somebody who has come back their new hero, nor anybody in a new database theirs', async () => {
    const { bot, zed, bob, path, run } = await erasedSince();
    await makeHeroes(zed);
    const later = backUp(path, scratch(), 0);
    await bot.kill('SIGTERM');
    await run('restore', later);
    expect(column(path, NAMES)).toEqual(['Bob', 'Zebedee']);
    rmSync(path);
    await bot.restart();
    await makeHeroes(zed);
    await makeHeroes(bob);
    await bot.restart();
    expect(column(path, NAMES)).toEqual(['Bob', 'Zebedee']);
  });
});

it('lets the host export and erase somebody who has left, on every server, while the bot runs', async () => {
  const { discord, guild, zed, bob, path, run, traces } = await correspondence();
  await makeHeroes(discord.addGuild('Inn').addMember(zed));
  await zed.click(await bob.command('duel', { player: zed, stake: 10 }), 'Accept');
  guild.removeMember(zed);
  const { servers } = JSON.parse((await run('export', zed.id)).stdout);
  expect(servers.map(({ server, heroes }) => [server.name, heroes.length])).toEqual([
    ['Tavern', 1],
    ['Inn', 1],
  ]);
  expect(servers[0].tables.messages).toHaveLength(10);

  expectOneLine(await run('erase', zed.id), /Nothing was erased.*Zebedee \(Tavern\), Zebedee \(Inn\).*--yes/);
  expect((await run('erase', 'Zebedee', '--yes')).stderr).toMatch(/long number/);
  expect(traces()).toHaveLength(4);
  expect(await run('erase', zed.id, '--yes')).toMatchObject({ code: 0, stderr: '' });
  expect([traces(), column(path, 'select gold from heroes')]).toEqual([[], [60]]);
  expect((await run('erase', zed.id, '--yes')).stdout).toContain('Nothing is stored');
  expect(JSON.parse((await run('export', zed.id)).stdout)).toEqual({ userId: zed.id, servers: [] });
  expect((await run('audit')).code).toBe(0);
});

it('answers an export that is somebody’s first command, and stores nothing for it', async () => {
  const { discord, ann } = await tavern();
  const { value, logged } = await embedded(discord);
  const { files } = await ann.command('privacy export');
  expect(JSON.parse(files[0].bytes)).toMatchObject({ note: expect.stringContaining('Nothing is stored'), heroes: [] });
  expect([value('select count(*) from players'), logged]).toEqual([0, []]);
});

describe('a copy from before a migration or a restore', () => {
  function withCopies() {
    const { folder, path } = storedGame();
    const [older, newer, damaged] = ['migration-1', 'restore-2027-01-01T00-00-00-000Z', 'migration-2'].map(
      (name) => `${path}.before-${name}`,
    );
    for (const copy of [older, newer]) backUp(path, copy, 0);
    writeFileSync(damaged, 'rubble'.repeat(1000));
    writeFileSync(`${older}-wal`, '');
    const { db } = new Server({ path });
    const expiredOn = (day: number) => {
      noteRunning(db, day);
      return expiredCopies(db, day);
    };
    const left = () => readdirSync(folder).flatMap((name) => (name.includes('.before-') ? join(folder, name) : []));
    return { path, newer, expiredOn, left };
  }

  it('expires after seven days of running, whatever its own date', () => {
    const { path, expiredOn, left } = withCopies();
    expect([100, 500, 501, 502, 503, 504, 505].flatMap(expiredOn)).toEqual([]);
    dropExpiredCopies({ path, expired: expiredOn(506), hasBackup: true });
    expect(left()).toEqual([]);
  });

  it('stays while it is the last good one', () => {
    const { path, newer, expiredOn, left } = withCopies();
    dropExpiredCopies({ path, expired: [1, 2, 3, 4, 5, 6, 7, 8].map(expiredOn).at(-1), hasBackup: false });
    expect(left()).toEqual([newer]);
  });
});
