import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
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
  takePort,
  tavern,
} from './hosting.js';

describe('a start that cannot work ends in one line', () => {
  it.each([
    ['no token', { DISCORD_TOKEN: undefined }, /DISCORD_TOKEN is not set/],
    ['a wrong token', { DISCORD_TOKEN: 'not.the.token' }, /Discord refused DISCORD_TOKEN/],
    ['a bad setting', { COMMANDS_PER_MINUTE: 'lots' }, /COMMANDS_PER_MINUTE is "lots"/],
  ])('with %s', async (_, env, words) => {
    const { discord } = await tavern();
    const result = await arcanum(discord, join(scratch(), 'game.db'), ['start'], env);
    expectOneLine(result, words);
    expect(result.stdout + result.stderr).not.toContain('not.the.token');
    expect(discord.identifies).toBe(0);
  });

  it('with Discord down', async () => {
    const { discord } = await tavern();
    discord.faults.failNext('/gateway/bot', { status: 503, times: 100 });
    expectOneLine(await arcanum(discord, join(scratch(), 'game.db'), ['start']), /Could not log in/);
  });

  it('with the health port taken', async () => {
    const { discord } = await tavern();
    const env = { HEALTH_PORT: (await takePort()).port };
    expectOneLine(await arcanum(discord, join(scratch(), 'game.db'), ['start'], env), /HEALTH_PORT/);
  });

  it.each([
    ['unwritable', (path) => join(path, 'under-a-file.db'), /cannot be opened for writing/],
    ['damaged', (path) => writeFileSync(path, 'Shopping list\n'.repeat(500)), /is damaged/],
    ['foreign', (path) => alter(path, 'drop table __drizzle_migrations'), /other program's database/],
    ['newer', (path) => alter(path, MAKE_NEWER), /newer version/],
  ])('with a database that is %s, and leaves it untouched', async (_, spoil, words) => {
    const { discord } = await tavern();
    const { folder, path } = storedGame();
    const spoilt = spoil(path) ?? path;
    const before = contentsOf(folder);
    expectOneLine(await arcanum(discord, spoilt, ['start']), words);
    expect(contentsOf(folder)).toEqual(before);
    expect(discord.requests).toEqual([]);
  });
});

describe('a running bot', () => {
  it('gives the reason when the gateway closes for good, and waits before it exits', async () => {
    const { discord } = await tavern();
    const bot = await running(discord);
    discord.faults.closeSocket(4011);
    await discord.until(() => bot.stdout.includes('Waiting before the exit'));
    expect([bot.exit, existsSync(`${bot.databasePath}-wal`)]).toEqual([undefined, false]);
    const { code } = await bot.kill('SIGTERM');
    expectOneLine({ code, stderr: bot.stderr.replace(/^Invite.*\n/, '') }, /4011 \(ShardingRequired\)/);
    expect(discord.identifies).toBe(1);
  });

  it('finishes its answers on SIGTERM, and leaves one file', async () => {
    const { discord, ann } = await tavern();
    const bot = await running(discord);
    await makeHeroes(ann);
    discord.faults.failNext('/callback', { status: 429, retryAfterMs: 500 });
    const purchase = ann.command('buy', { item: 'healing-potion' });
    await discord.until(() => column(bot.databasePath, 'select gold from heroes')[0] === 40);
    expect(await bot.kill('SIGTERM')).toEqual({ code: 0, signal: null });
    expect((await purchase).text).toContain('Healing Potion');
    expect(existsSync(`${bot.databasePath}-wal`)).toBe(false);
  });

  it('sends no DM unasked with DMS=opt-in, whatever a server’s admins say', async () => {
    const { discord, guild, ann, bob } = await tavern();
    await running(discord, { env: { DMS: 'opt-in' } });
    const admin = guild.addMember('Admin', { admin: true });
    expect((await admin.command('admin settings', { 'opt-in-dms': false })).text).toContain('cannot change that');
    await makeHeroes(ann, bob);
    expect((await ann.command('message', { player: bob, text: 'Unasked' })).text).toContain('waits in the inbox');
    await bob.command('settings', { dms: true });
    await ann.command('message', { player: bob, text: 'Asked' });
    await discord.until(() => bob.dms.length > 0);
    expect(bob.dms.map(({ text }) => text)).toEqual([expect.stringContaining('Asked')]);
  });

  it('reports its health', async () => {
    const { discord } = await tavern();
    const { server, port } = await takePort();
    await once(server.close(), 'close');
    // Only Linux answers on all of the loopback range.
    const host = process.platform === 'linux' ? '127.0.0.2' : '127.0.0.1';
    await running(discord, { env: { HEALTH_HOST: host, HEALTH_PORT: port } });
    const health = () => fetch(`http://${host}:${port}/`);
    expect(await (await health()).json()).toMatchObject({ ok: true, gateway: true, database: true });
    // After this code discord.js stays away for five seconds.
    discord.faults.closeSocket(4008);
    await discord.until(async () => (await health()).status === 503);
  });

  it('takes a token in quotes', async () => {
    const { discord, ann } = await tavern();
    await running(discord, { env: { DISCORD_TOKEN: `"${discord.token}"` } });
    await makeHeroes(ann);
  });

  it('logs JSON, without tokens or what players write', async () => {
    const { discord, ann, bob } = await tavern();
    const bot = await running(discord, { env: { LOG_LEVEL: 'trace' } });
    const text = 'the key is under the mat';
    await makeHeroes(ann, bob);
    bob.closeDms();
    await ann.command('message', { player: bob, text });
    await discord.until(() => bot.stdout.includes('A DM was not delivered'));
    discord.faults.expireNext();
    await ann.command('message', { player: bob, text }).catch(() => {});
    await discord.until(() => bot.stdout.includes('An interaction was not answered'));
    alter(bot.databasePath, "create trigger no before insert on messages begin select raise(abort, 'no'); end");
    await ann.command('message', { player: bob, text });
    await bot.kill('SIGTERM');

    const messages = bot.stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg);
    expect(messages).toEqual(expect.arrayContaining(['Ready', 'A command failed', 'Stopping']));
    for (const secret of [discord.token, 'token-', text]) expect(bot.stdout + bot.stderr).not.toContain(secret);
  });
});
