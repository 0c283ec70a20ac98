import { copyFileSync, existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import SQLite from 'better-sqlite3';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Checkpointer } from '../../src/host/checkpointer.js';
import { Server } from '../players.js';
import { column, makeHeroes, running, scratch, tavern } from './hosting.js';

const PATIENTLY = { timeout: 30_000 };

function watched() {
  const path = join(scratch(), 'arcanum.db');
  const server = new Server({ path });
  const warnings = [];
  const checkpointer = new Checkpointer(server.db, { warn: (_, message) => warnings.push(message) });
  onTestFinished(() => checkpointer.stop().then(() => void server.db.$client.close()));
  const ownLimit = () => server.db.$client.pragma('wal_autocheckpoint', { simple: true });
  return { path, server, warnings, checkpointer, ownLimit };
}

it('copies a playing bot’s moves into the file, and leaves no WAL at a clean stop', async () => {
  const { discord, ann } = await tavern();
  const bot = await running(discord, { env: { COMMANDS_PER_MINUTE: '1000' } });
  await makeHeroes(ann);
  for (let move = 0; move < 100; move++) await ann.command('engarde');
  const withoutWal = join(scratch(), 'alone.db');
  await vi.waitFor(() => {
    copyFileSync(bot.databasePath, withoutWal);
    expect(column(withoutWal, 'select step from heroes')[0]).toBeGreaterThan(0);
  }, PATIENTLY);
  expect(await bot.kill('SIGTERM')).toMatchObject({ code: 0 });
  expect([existsSync(`${bot.databasePath}-wal`), bot.stdout.includes('checkpoint')]).toEqual([false, false]);
  expect(column(bot.databasePath, 'select step from heroes')).toEqual([100]);
});

it('takes the copying over from commits, and lets the WAL start afresh', async () => {
  const { server, checkpointer, ownLimit } = watched();
  const wal = () => server.db.$client.pragma('wal_checkpoint(noop)')[0];
  checkpointer.start();
  await vi.waitFor(() => expect(ownLimit()).toBe(4000), PATIENTLY);
  const ann = server.hero('Ann');
  // Held open, this read keeps the thread from copying anything before the WAL is long.
  const reader = new SQLite(server.db.$client.name).exec('begin; select * from heroes');
  while (wal().log < 400) ann.do('engarde');
  reader.close();
  await vi.waitFor(() => expect(wal().checkpointed).toBe(wal().log), PATIENTLY);
  await vi.waitFor(() => {
    ann.do('engarde');
    expect(wal().log).toBeLessThan(20);
  }, PATIENTLY);
});

it('leaves the copying to commits when its thread fails, and tries again later', async () => {
  const { path, warnings, checkpointer, ownLimit } = watched();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  renameSync(path, `${path}.away`);
  checkpointer.start();
  await vi.waitFor(() => expect(warnings).toEqual(['The checkpoint thread failed']), PATIENTLY);
  expect(ownLimit()).toBe(200);
  renameSync(`${path}.away`, path);
  vi.advanceTimersByTime(60_000);
  await vi.waitFor(() => expect(ownLimit()).toBe(4000), PATIENTLY);
});
