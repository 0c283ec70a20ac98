import { existsSync, statSync } from 'node:fs';
import SQLite from 'better-sqlite3';
import { eq } from 'drizzle-orm';
import { countdowns } from '../db/absences.js';
import { ensureRoom, ensureWritable, fileRefusal } from '../db/files.js';
import { countHeroes } from '../db/heroes.js';
import { ensureWhole, inspect } from '../db/inspection.js';
import { servers, worlds } from '../db/schema/people.js';
import { Application } from '../discord/application.js';
import { isOffFrom } from '../discord/clock.js';
import { Refusal, refuse } from '../engine/refusal.js';
import { MANIFEST } from '../game/manifest.js';
import type { Translator } from '../i18n/catalogue.js';
import { cleanLine } from '../i18n/markup.js';
import { BUNDLED, bundledWorld } from '../world/bundled.js';
import { readStored } from '../world/stored.js';
import { complaintAbout } from './complaint.js';
import { fontAdvice } from './font-advice.js';
import { useProxy } from './proxy.js';
import { readSettings, type Settings, tokenOf, unknownSettings } from './settings.js';

/** Gives the words for what it found, or throws what is wrong: one thing, or an `AggregateError` of several. */
type Check = () => string | Promise<string>;

export function checkNode(t: Translator, version = process.versions.node): string {
  // The least version of the oldest line, and of the next that will do. Those between cannot require an ES module.
  const [oldest = '', next = ''] = MANIFEST.engines.node.match(/[\d.]+/g) ?? [];
  const least = Number.parseInt(version, 10) > Number.parseInt(oldest, 10) ? next : oldest;
  if (version.localeCompare(least, 'en', { numeric: true }) < 0) refuse('doctor-node-old', { version, least });
  return t('doctor-node', { version });
}

/** SQLite is compiled for one version of Node, and fails to load after an upgrade to another. */
function checkSqlite(t: Translator): string {
  try {
    const client = new SQLite(':memory:');
    const version = String(client.prepare('select sqlite_version()').pluck().get());
    client.close();
    return t('doctor-sqlite', { version });
  } catch (error) {
    return refuse('sqlite-unusable', { cause: String(Object(error).code ?? error).split('\n')[0] ?? '' });
  }
}

function checkDatabase(t: Translator, path: string): string {
  try {
    ensureWritable(path);
  } catch (error) {
    throw fileRefusal(error, path);
  }
  ensureRoom(path, 1);
  if (!existsSync(path) || statSync(path).size === 0) return t('doctor-database-new', { path });
  return inspect(path, (db, age) => {
    ensureWhole(db);
    if (age === 'older') return t('doctor-database-older', { path });
    const uploads = db
      .select({ id: worlds.id, data: worlds.data, server: servers.name })
      .from(worlds)
      .innerJoin(servers, eq(servers.id, worlds.serverId))
      .all();
    for (const { id, data, server } of uploads) if (!readStored(data)) refuse('doctor-upload-faulty', { id, server });
    return t('doctor-database', { path, heroes: countHeroes(db), uploads: uploads.length });
  });
}

/** What a host should know of a database that is whole. */
function databaseAdvice(t: Translator, path: string): string[] {
  if (!existsSync(path) || statSync(path).size === 0) return [];
  const isOpenToOthers = process.platform !== 'win32' && (statSync(path).mode & 0o077) !== 0;
  const running = inspect(path, (db, age) => (age === 'current' ? countdowns(db, Date.now()) : []));
  return [
    ...(isOpenToOthers ? [t('doctor-readable', { path })] : []),
    ...running.map(({ id, name, cause, daysLeft }) => t('doctor-countdown', { id, name, cause, daysLeft })),
  ];
}

function checkWorlds(t: Translator): string {
  return t('doctor-worlds', { worlds: [...BUNDLED.keys()].map((id) => bundledWorld(id)?.id).join(', ') });
}

function applicationOf(settings: Settings): Application {
  return new Application({
    token: tokenOf(settings),
    apiUrl: settings.DISCORD_API_URL,
  });
}

async function checkToken(t: Translator, settings: Settings): Promise<string> {
  const { name, logInsLeft, shards, time } = await applicationOf(settings).account();
  if (logInsLeft < (settings.SHARDS?.length ?? settings.SHARD_COUNT ?? shards)) refuse('doctor-log-ins');
  if (isOffFrom(time, Date.now())) console.log(`! ${t('doctor-clock', { time: new Date(time).toISOString() })}`);
  return t('doctor-token', { name, logInsLeft, shards });
}

async function checkPortal(t: Translator, settings: Settings): Promise<string> {
  const faults = await applicationOf(settings).faultySettings();
  if (faults.length > 0) throw new AggregateError(faults.map((code) => new Refusal(code)));
  return t('doctor-portal');
}

async function checkCommands(t: Translator, settings: Settings, remove: boolean): Promise<string> {
  const found = await applicationOf(settings).strayCommands(remove);
  if (found.length === 0) return t('doctor-commands');
  const commands = found.map(({ server, names }) => `${cleanLine(server.name)}: /${names.join(', /')}`).join('; ');
  return remove ? t('doctor-commands-removed', { commands }) : refuse('doctor-old-commands', { commands });
}

/** Checks all that the bot needs, a line for each, and tells whether it could start. Unasked, it changes nothing. */
export async function doctor(t: Translator, { removeOldCommands = false, live = '' } = {}): Promise<boolean> {
  let faults = 0;
  const report = async (check: Check): Promise<boolean> => {
    try {
      console.log(`✓ ${await check()}`);
      return true;
    } catch (error) {
      for (const fault of error instanceof AggregateError ? error.errors : [error]) {
        console.log(`✗ ${complaintAbout(t, fault)}`);
        faults += 1;
      }
      return false;
    }
  };
  await report(() => checkNode(t));
  const hasSqlite = await report(() => checkSqlite(t));
  const hasSettings = await report(() => {
    for (const { name, meant } of unknownSettings())
      console.log(`! ${meant ? t('setting-misspelt', { name, meant }) : t('setting-unknown', { name })}`);
    readSettings();
    useProxy();
    return t('doctor-settings');
  });
  const settings = hasSettings ? readSettings() : undefined;
  if (settings && hasSqlite && (await report(() => checkDatabase(t, settings.DATABASE_PATH))))
    for (const advice of [
      ...databaseAdvice(t, settings.DATABASE_PATH),
      ...(await fontAdvice(t, settings.DATABASE_PATH)),
    ])
      console.log(`! ${advice}`);
  await report(() => checkWorlds(t));
  if (!settings) console.log(`! ${t('doctor-skipped')}`);
  else if (await report(() => checkToken(t, settings))) {
    await report(() => checkPortal(t, settings));
    await report(() => checkCommands(t, settings, removeOldCommands));
    if (live) faults += await (await import('./live-check.js')).liveCheck(t, settings, live);
  }
  console.log(faults === 0 ? t('doctor-well') : t('doctor-faults', { faults }));
  return faults === 0;
}
