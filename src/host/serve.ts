import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { Bot } from '../discord/bot.js';
import { DiscordClock } from '../discord/clock.js';
import { Refusal } from '../engine/refusal.js';
import { FEATURES } from '../features/list.js';
import { Game } from '../game/game.js';
import { describeError } from '../game/log.js';
import type { Translator } from '../i18n/catalogue.js';
import { openDatabase } from '../upgrades/index.js';
import { pool } from '../workers/pool.js';
import { bundledWorld, DEFAULT_WORLD } from '../world/bundled.js';
import { complaintAbout } from './complaint.js';
import { repeatErasures } from './erasing.js';
import { FileKeeper } from './file-keeper.js';
import { serveHealth } from './health.js';
import { useProxy } from './proxy.js';
import { type Settings, tokenOf, unknownSettings } from './settings.js';
import { stopSignal } from './signals.js';

/** Discord resets a token after 1,000 log-ins in a day. With this long for each, a restart loop makes at most 960. */
const LOG_IN_MS = 90_000;

/** Plays until the signal, and then leaves nothing unfinished. It throws whatever keeps the bot from going on. */
async function run(t: Translator, settings: Settings, game: Game, bot: Bot, signal: Promise<void>): Promise<void> {
  const { log } = game.services;
  const { HEALTH_HOST, HEALTH_PORT } = settings;
  const health = HEALTH_PORT ? await serveHealth(HEALTH_HOST, HEALTH_PORT, bot, game.services) : undefined;
  const stopping = new AbortController();
  const files = new FileKeeper(t, settings, game, stopping.signal);
  const crash = once(process, 'uncaughtException').then(([error]) => Promise.reject(error));
  try {
    bundledWorld(DEFAULT_WORLD);
    const running = bot.start().then((link) => {
      console.error(t('invite', { link }));
      void files.run();
      return bot.failure;
    });
    const outcome = await Promise.race([running, bot.failure, crash, signal]);
    if (outcome instanceof Refusal) throw outcome;
    log.info({}, 'Stopping');
  } finally {
    stopping.abort();
    await bot.stop();
    await pool.close();
    health?.close();
    files.finishAtOnce();
  }
}

/** Runs the bot until it is told to stop, and tells whether it could. If not, it has printed why. */
export async function serve(t: Translator, settings: Settings): Promise<boolean> {
  const token = tokenOf(settings);
  const signal = stopSignal();
  // discord.js reads these two from the environment by rules of its own.
  delete process.env.SHARDS;
  delete process.env.SHARD_COUNT;
  // A closed terminal, or a full disk under the log, must not end the process with its database open.
  for (const stream of [process.stdout, process.stderr]) stream.removeAllListeners('error').on('error', () => {});
  const log = pino({ level: settings.LOG_LEVEL, base: { pid: process.pid } }, process.stdout);
  process.on('unhandledRejection', (error) => log.error({ error: describeError(error) }, 'A promise failed'));
  for (const unknown of unknownSettings()) log.warn(unknown, 'A name in .env is not a setting');
  useProxy();
  const db = openDatabase(settings.DATABASE_PATH);
  const clock = new DiscordClock();
  let bot: Bot | undefined;
  try {
    const game = new Game({
      features: FEATURES,
      db,
      log,
      frontEnd: 'discord',
      commandsPerMinute: settings.COMMANDS_PER_MINUTE,
      dmsOptIn: settings.DMS === 'opt-in',
      clock: clock.now,
    });
    const players = repeatErasures(game);
    if (players > 0) log.warn({ players }, 'The database held players who had been erased, and they are erased again');
    const { DISCORD_API_URL: apiUrl, SHARDS: shards, SHARD_COUNT: shardCount } = settings;
    bot = new Bot({ token, apiUrl, shards, shardCount }, game);
    clock.follow(bot.client, game.services.troubles);
    await run(t, settings, game, bot, signal);
    return true;
  } catch (error) {
    if (bot?.loggedInAt === undefined) throw error;
    if (error instanceof Refusal) console.error(complaintAbout(t, error));
    else log.error({ error: describeError(error) }, 'The bot crashed');
  } finally {
    db.$client.close();
  }
  const waitMs = bot.loggedInAt + LOG_IN_MS * (settings.SHARD_COUNT ?? bot.client.ws.shards.size) - performance.now();
  if (waitMs > 0) {
    log.warn(
      { seconds: Math.ceil(waitMs / 1000) },
      'Waiting before the exit, so that restarts cannot use up the day’s log-ins',
    );
    await Promise.race([sleep(waitMs), signal]);
  }
  return false;
}
