import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import SQLite from 'better-sqlite3';
import { expect, onTestFinished } from 'vitest';
import { Bot } from '../../src/discord/bot.js';
import { FEATURES } from '../../src/features/list.js';
import { Game } from '../../src/game/game.js';
import { openDatabase } from '../../src/upgrades/index.js';
import { Server } from '../players.js';
import { startBot, startStandIn } from '../stand-in/index.js';

// Whatever is made here is put away when the test ends.

export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), 'arcanum-host-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function tavern(settings = {}) {
  const discord = await startStandIn({ callbackMs: 15_000, ...settings });
  onTestFinished(() => discord.close());
  const guild = discord.addGuild('Tavern');
  return { discord, guild, ann: guild.addMember('Ann'), bob: guild.addMember('Bob') };
}

export function launch(discord, options = {}) {
  const bot = startBot(discord, options);
  onTestFinished(() => bot.dispose());
  return bot;
}

/** The built bot, once it says that it is ready. */
export async function running(discord, options = {}) {
  const bot = launch(discord, options);
  await discord.until(() => bot.exit || bot.stderr.includes('Invite'), 60_000);
  expect(bot.exit && bot.stderr).toBeUndefined();
  return bot;
}

/** Runs the built command line to its end. Like every process here, it knows no Discord but the stand-in. */
export async function arcanum(discord, databasePath: string, args: string[], env = {}) {
  const run = launch(discord, { args, databasePath, env });
  const { code } = await run.exited;
  return { code, stdout: run.stdout, stderr: run.stderr };
}

export function expectOneLine({ code, stderr }, words: RegExp) {
  expect(stderr).toMatch(words);
  expect(stderr.trimEnd().split('\n')).toHaveLength(1);
  expect(code).toBe(1);
}

/** The bot and its real client in this process, where a test can move its clock and reach its connection. */
export async function embedded(discord, { path = join(scratch(), 'arcanum.db'), ahead = 0, ...options } = {}) {
  const db = openDatabase(path);
  const time = { ahead };
  const logged = [];
  const record = (facts, message) => logged.push({ message, facts });
  const log = { debug() {}, info() {}, warn: record, error: record };
  const game = new Game({
    features: FEATURES,
    db,
    log,
    frontEnd: 'discord',
    clock: () => Date.now() + time.ahead,
    ...options,
  });
  const bot = new Bot({ token: discord.token, apiUrl: discord.apiUrl, ...options.connection }, game);
  let stopped;
  const stop = () => {
    stopped ??= bot.stop().then(() => void db.$client.close());
    return stopped;
  };
  onTestFinished(stop);
  await bot.start();
  return { bot, game, db, path, time, logged, stop, value: (sql: string) => db.$client.prepare(sql).pluck().get() };
}

export function makeHeroes(...members) {
  return Promise.all(members.map((member) => member.command('hero create', { race: 'human' })));
}

/** A closed database in a folder of its own, with one hero. */
export function storedGame(name = 'Ann') {
  const folder = scratch();
  const path = join(folder, 'arcanum.db');
  const server = new Server({ path });
  server.hero(name).do('buy', { item: 'healing-potion' });
  server.db.$client.close();
  return { folder, path };
}

export function column(path: string, sql: string) {
  const client = new SQLite(path, { fileMustExist: true });
  try {
    return client.prepare(sql).pluck().all();
  } finally {
    client.close();
  }
}

export function alter(path: string, sql: string) {
  new SQLite(path).exec(sql).close();
}

export const MAKE_NEWER = "insert into __drizzle_migrations (hash, created_at) values ('later', 9999999999999)";

export function contentsOf(folder: string) {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]));
}

/** The options for a bot whose clock is ahead by whatever was last `set`. Discord's own is `discord.clock.dateAhead`. */
export function settableClock(folder: string) {
  const file = join(folder, 'clock');
  const set = (ahead: number) => {
    writeFileSync(`${file}.new`, String(ahead));
    renameSync(`${file}.new`, file);
  };
  set(0);
  return { set, nodeArgs: ['--import', new URL('days-ahead.mjs', import.meta.url).href], env: { CLOCK_FILE: file } };
}

/** The lines that a bot has logged. */
export function logOf(bot) {
  return bot.stdout
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

/** The messages that a bot has logged about one trouble. */
export function toldOf(bot, trouble: string) {
  return logOf(bot).flatMap((line) => (line.trouble === trouble ? line.msg : []));
}

export async function takePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return { server, port: String(server.address().port) };
}
