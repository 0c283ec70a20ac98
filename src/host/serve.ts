import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { pino } from 'pino';
import { type Database, openDatabase } from '../db/database.js';
import { Bot } from '../discord/bot.js';
import { Refusal, refuse } from '../engine/refusal.js';
import { FEATURES } from '../features/list.js';
import { Game } from '../game/game.js';
import { describeError } from '../game/log.js';
import type { Translator } from '../i18n/catalogue.js';
import { pool } from '../workers/pool.js';
import { bundledWorld, DEFAULT_WORLD } from '../world/bundled.js';
import { keepBackups } from './backup-schedule.js';
import { useProxy } from './proxy.js';
import { type Settings, tokenOf, unknownSettings } from './settings.js';

function isReadable(db: Database): boolean {
  try {
    db.$client.prepare('select 1 from servers limit 1').get();
    return true;
  } catch {
    return false;
  }
}

/** Answers 200 while the gateway and the database both work, and 503 otherwise. */
async function serveHealth(host: string, port: number, bot: Bot, db: Database): Promise<Server> {
  const server = createServer((_, response) => {
    const checks = { gateway: bot.isConnected, database: isReadable(db) };
    const ok = checks.gateway && checks.database;
    response.writeHead(ok ? 200 : 503, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ ok, ...checks, uptime: Math.round(process.uptime()) }));
  });
  await once(server.listen(port, host), 'listening').catch(({ code }) =>
    refuse(code === 'EADDRNOTAVAIL' ? 'health-host-foreign' : 'port-taken', { host, port: String(port) }),
  );
  return server;
}

/** Runs the bot until it is told to stop. If it cannot start or go on, it throws a `Refusal` with the reason. */
export async function serve(t: Translator, settings: Settings): Promise<void> {
  const token = tokenOf(settings);
  // discord.js reads these two from the environment by rules of its own.
  delete process.env.SHARDS;
  delete process.env.SHARD_COUNT;
  const log = pino({ level: settings.LOG_LEVEL, base: { pid: process.pid } });
  for (const unknown of unknownSettings()) log.warn(unknown, 'A name in .env is not a setting');
  useProxy();
  const db = openDatabase(settings.DATABASE_PATH);
  const game = new Game({
    features: FEATURES,
    db,
    log,
    frontEnd: 'discord',
    commandsPerMinute: settings.COMMANDS_PER_MINUTE,
  });
  const connection = {
    token,
    apiUrl: settings.DISCORD_API_URL,
    shards: settings.SHARDS,
    shardCount: settings.SHARD_COUNT,
  };
  const bot = new Bot(connection, game, log);
  const signal = Promise.race(['SIGTERM', 'SIGINT'].map((name) => once(process, name)));
  process.on('unhandledRejection', (error) => log.error({ error: describeError(error) }, 'A promise failed'));

  const health = settings.HEALTH_PORT
    ? await serveHealth(settings.HEALTH_HOST, settings.HEALTH_PORT, bot, db)
    : undefined;
  const stopping = new AbortController();
  try {
    bundledWorld(DEFAULT_WORLD);
    const running = bot.start().then((link) => {
      console.error(t('invite', { link }));
      void keepBackups(t, settings, log, stopping.signal);
      return bot.failure;
    });
    const outcome = await Promise.race([running, bot.failure, signal]);
    if (outcome instanceof Refusal) throw outcome;
    log.info({}, 'Stopping');
  } finally {
    stopping.abort();
    await bot.stop();
    await pool.close();
    health?.close();
    db.$client.close();
  }
}
