import { chmodSync, existsSync, readdirSync, statfsSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Troubles } from '../../src/game/troubles.js';
import { serveHealth } from '../../src/host/health.js';
import { invalidField } from '../stand-in/index.js';
import {
  arcanum,
  column,
  embedded,
  expectOneLine,
  launch,
  logOf,
  makeHeroes,
  running,
  scratch,
  storedGame,
  tavern,
  toldOf,
} from './hosting.js';

const OVER = 'The trouble is over';

describe('a trouble is told when it begins, with its cause, and when it ends:', () => {
  it.each([
    ['reset', /reset/],
    [503, /503/],
  ])('a gateway that answers with %s', async (how, cause) => {
    const { discord, ann } = await tavern();
    const bot = await running(discord);
    const mend = discord.faults.refuseGateway(how);
    await discord.until(() => toldOf(bot, 'gateway 0').length > 0, 15_000);
    await sleep(1200);
    mend();
    await discord.until(() => toldOf(bot, 'gateway 0').includes(OVER), 15_000);
    const [began, ...others] = logOf(bot).filter(({ msg }) => msg !== 'Ready');
    expect(began.error.message).toMatch(cause);
    expect(others.map(({ msg }) => msg)).toEqual([OVER]);
    await makeHeroes(ann);
  });

  it('a database that cannot be written, which the health check shows', async () => {
    const { discord, ann } = await tavern();
    const { bot, game, db, time, logged, path } = await embedded(discord);
    const server = await serveHealth('127.0.0.1', 0, bot, game.services);
    onTestFinished(() => void server.close());
    const health = async () => {
      const response = await fetch(`http://127.0.0.1:${server.address().port}/`);
      return { status: response.status, ...(await response.json()) };
    };
    await makeHeroes(ann);
    expect(await health()).toMatchObject({ status: 200, backupAge: null });
    db.$client.pragma('query_only = on');
    // Old request ids and the hourly clean-up are now due, and fail as well.
    time.ahead = 2 * 3_600_000;
    for (const _ of [1, 2, 3]) await ann.command('buy', { item: 'healing-potion' });
    await sleep(1200);
    expect(await health()).toMatchObject({ status: 503, database: false });
    expect(logged.map(({ facts }) => facts.error.code)).toEqual(['SQLITE_READONLY']);
    db.$client.pragma('query_only = off');
    writeFileSync(`${path}.daily-2027-01-01`, '');
    await ann.command('buy', { item: 'healing-potion' });
    expect(await health()).toMatchObject({ status: 200, backupAge: expect.any(Number) });
  });
});

it('tells of a trouble that comes and goes as one that lasts', () => {
  const lines = [];
  const record = (_, message) => lines.push(message);
  const troubles = new Troubles({ info: record, warn: record });
  for (let tries = 0; tries < 50; tries++) {
    troubles.warn('answers', 'Lost');
    expect(troubles.has('answers')).toBe(true);
    troubles.end('answers');
    expect(troubles.has('answers')).toBe(false);
  }
  expect(lines).toEqual(['Lost', OVER, 'Lost']);
});

it.skipIf(process.platform === 'win32')(
  'has the doctor and a failed erasure name a disk that is too full',
  async () => {
    const { discord, ann } = await tavern();
    const { folder, path } = storedGame();
    // A sparse file, which is larger than the disk and takes none of it.
    const { blocks, bsize } = statfsSync(folder);
    truncateSync(path, blocks * bsize);
    expect(await arcanum(discord, path, ['doctor'])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('Free some space'),
    });
    expectOneLine(await arcanum(discord, path, ['erase', ann.id, '--yes']), /Free some space/);
  },
);

describe('registering the commands', () => {
  const PUT = /^PUT \/applications\/\d+\/commands/;

  it('keeps an Entry Point command', async () => {
    const { discord, ann } = await tavern();
    discord.commands.push({ id: '1', name: 'launch', description: 'Launch', type: 4, handler: 2 });
    const bot = await running(discord);
    await makeHeroes(ann);
    await bot.restart();
    await discord.until(() => bot.stderr.includes('Invite'));
    expect(discord.commands.filter(({ type }) => type === 4)).toMatchObject([{ name: 'launch', handler: 2 }]);
    expect([discord.registrations, discord.refusals]).toEqual([1, []]);
  });

  it.each([[{ status: 500, times: 4 }], [{ status: 400, error: invalidField('0.name', 'is not to my taste') }]])(
    'plays on with the commands that there are, and tries again (%#)',
    async (fault) => {
      const { discord, ann } = await tavern();
      await (await embedded(discord)).stop();
      discord.commands.pop();
      discord.faults.failNext(PUT, fault);
      const bot = await running(discord);
      await makeHeroes(ann);
      await discord.until(() => toldOf(bot, 'registration').includes(OVER), 15_000);
      expect(toldOf(bot, 'registration')).toHaveLength(2);
      expect([discord.registrations, discord.identifies]).toEqual([2, 2]);
    },
  );

  it('names the step and Discord’s reasons if there are none to play with, and waits before it exits', async () => {
    const { discord } = await tavern();
    discord.faults.failNext(PUT, { status: 400, error: invalidField('0.name', 'is not to my taste') });
    const bot = launch(discord);
    await discord.until(() => bot.stdout.includes('Waiting before the exit'), 60_000);
    expect(logOf(bot).at(-1).seconds).toBeGreaterThan(30);
    const { code } = await bot.kill('SIGTERM');
    expectOneLine({ code, stderr: bot.stderr }, /refused to register.*Invalid Form Body.*name.*not to my taste/);
  });
});

describe('a stop is clean', () => {
  async function expectClean(bot, exit) {
    expect(await exit).toEqual({ code: 0, signal: null });
    expect(existsSync(`${bot.databasePath}-wal`)).toBe(false);
    expect(column(bot.databasePath, 'select name from heroes')).toEqual(['Ann']);
  }

  it('when the terminal closes', async () => {
    const { discord, ann } = await tavern();
    const bot = await running(discord);
    await makeHeroes(ann);
    bot.closeOutput();
    await expectClean(bot, bot.kill('SIGHUP'));
  });

  it('when Ctrl+C comes twice', async () => {
    const { discord, ann } = await tavern();
    const bot = await running(discord);
    await makeHeroes(ann);
    discord.faults.failNext('/callback', { status: 429, retryAfterMs: 1000 });
    const purchase = ann.command('buy', { item: 'healing-potion' });
    await discord.until(() => column(bot.databasePath, 'select gold from heroes')[0] === 40);
    bot.kill('SIGINT');
    await discord.until(() => bot.stdout.includes('Stopping'));
    await expectClean(bot, bot.kill('SIGINT'));
    await purchase;
  });

  it.each([
    ['does not greet it', (faults) => faults.cutGateway()],
    ['resets it', (faults) => faults.refuseGateway('reset')],
    ['wants a new log-in', (faults) => faults.closeSocket(4008)],
  ])('while the bot is reconnecting to a gateway that %s', async (_, spoil) => {
    const { discord, ann } = await tavern();
    const bot = await running(discord);
    await makeHeroes(ann);
    spoil(discord.faults);
    await sleep(700);
    bot.kill('SIGTERM');
    await expectClean(
      bot,
      discord.until(() => bot.exit, 10_000),
    );
    expect(discord.identifies).toBe(1);
  });
});

it.skipIf(process.platform === 'win32')(
  'lets only their owner read the database and its copies, old ones too',
  async () => {
    const { discord } = await tavern();
    const umask = process.umask(0o022);
    onTestFinished(() => void process.umask(umask));
    const { folder, path } = storedGame();
    const fresh = join(scratch(), 'data');
    for (const old of [
      path,
      `${path}.daily-2020-01-01`,
      `${path}.before-migration-1`,
      join(folder, 'arcanum-2020-01-01T00-00-00-000Z.db'),
    ]) {
      writeFileSync(old, '', { flag: 'a' });
      chmodSync(old, 0o644);
    }
    expect((await arcanum(discord, path, ['doctor'])).stdout).toContain('Other users of this machine can read');
    for (const databasePath of [path, join(fresh, 'arcanum.db')]) {
      const bot = await running(discord, { databasePath, env: { BACKUPS_KEPT: undefined } });
      await discord.until(() => bot.stdout.includes('The daily backup is made'), 60_000);
      await arcanum(discord, databasePath, ['backup', `${databasePath}.by-hand`]);
    }
    const files = [folder, fresh].flatMap((each) => readdirSync(each).map((name) => join(each, name)));
    expect(files).toHaveLength(13);
    expect([fresh, ...files].filter((file) => statSync(file).mode & 0o077)).toEqual([]);
  },
);
