import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { column, makeHeroes, running, scratch, tavern } from './hosting.js';

const MOVES = 500;

it('copies a playing bot’s moves into the file, and leaves no WAL at a clean stop', async () => {
  const { discord, ann } = await tavern();
  const bot = await running(discord, { env: { COMMANDS_PER_MINUTE: '1000' } });
  await makeHeroes(ann);
  for (let move = 0; move < MOVES; move++) await ann.command('engarde');
  const withoutWal = join(scratch(), 'alone.db');
  copyFileSync(bot.databasePath, withoutWal);
  expect(column(withoutWal, 'select step from heroes')[0]).toBeGreaterThan(0);
  expect(await bot.kill('SIGTERM')).toMatchObject({ code: 0 });
  expect(existsSync(`${bot.databasePath}-wal`)).toBe(false);
  expect(column(bot.databasePath, 'select step from heroes')).toEqual([MOVES]);
});
