import { spawnSync } from 'node:child_process';
import { readdirSync, statfsSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { backUp, restore } from '../../src/db/backups.js';
import { backUpDaily } from '../../src/db/daily-backups.js';
import { DAY_MS } from '../../src/engine/calendar.js';
import { damageTable } from './damage.js';
import { column, contentsOf, expectOneLine, makeHeroes, running, scratch, storedGame, tavern } from './hosting.js';

const NOW = Date.UTC(2027, 0, 1, 12);
const onDay = (path, day, kept = 2) => backUpDaily({ path, kept, now: NOW + (day - 1) * DAY_MS });
const dailyIn = (folder) => readdirSync(folder).flatMap((name) => /^arcanum\.db\.daily-(.*)/.exec(name)?.[1] ?? []);

describe('the daily backup', () => {
  it('is made once a day, can be restored, and replaces only the oldest of its own kind', () => {
    const { folder, path } = storedGame();
    const others = ['arcanum.db.before-migration-1', 'other.db.daily-2020-01-01'];
    for (const name of others) writeFileSync(join(folder, name), '');
    const made = [1, 1, 2, 5].map((day) => onDay(path, day).made);
    expect(made.map(Boolean)).toEqual([true, false, true, true]);
    expect(dailyIn(folder)).toEqual(['2027-01-02', '2027-01-05']);
    expect(readdirSync(folder)).toEqual(expect.arrayContaining(others));
    const elsewhere = join(scratch(), 'game.db');
    restore(elsewhere, made[3], NOW);
    expect(column(elsewhere, 'select name from heroes')).toEqual(['Ann']);
  });

  it('keeps today’s when the clock was once ahead', () => {
    const { folder, path } = storedGame();
    for (const day of [400, 1]) onDay(path, day, 1);
    expect(dailyIn(folder)).toEqual(['2027-01-01']);
  });

  it('drops no good backup for a damaged database', () => {
    const { folder, path } = storedGame();
    onDay(path, 1, 1);
    damageTable(path, 'ledger');
    const before = contentsOf(folder);
    expect(onDay(path, 2, 1).failure).toMatchObject({ code: 'database-damaged', facts: { path } });
    expect(contentsOf(folder)).toEqual(before);
  });

  it.skipIf(process.platform === 'win32')('is not begun without room to spare', () => {
    const { folder, path } = storedGame();
    onDay(path, 1, 1);
    // A sparse file, which is larger than the disk and takes none of it.
    const { blocks, bsize } = statfsSync(folder);
    truncateSync(path, blocks * bsize);
    expect(onDay(path, 2, 1).failure.code).toBe('backup-no-room');
    expect(readdirSync(folder)).toEqual(['arcanum.db', 'arcanum.db.daily-2027-01-01']);
  });

  it('is made by one of two running processes', async () => {
    const { discord } = await tavern({ shards: 2 });
    const { folder, path } = storedGame();
    const start = (SHARDS) =>
      running(discord, { databasePath: path, env: { BACKUPS_KEPT: undefined, SHARD_COUNT: '2', SHARDS } });
    const [second, first] = [await start('1'), await start('0')];
    await discord.until(() => first.stdout.includes('The daily backup is made'), 60_000);
    await makeHeroes(discord.addGuild('Inn').addMember('Cy'));
    expect(second.stdout).not.toContain('backup');
    expect(dailyIn(folder)).toHaveLength(1);
    expect((await first.kill('SIGTERM')).code).toBe(0);
  });
});

it.skipIf(process.platform === 'win32')('loses nothing when the disk takes only part of a backup', () => {
  const { folder, path } = storedGame();
  const before = contentsOf(folder);
  const limited = ['-c', 'ulimit -f 128 && exec "$@"', 'sh', process.execPath, 'dist/cli.js', 'backup', folder];
  const { status, stderr } = spawnSync('/bin/sh', limited, { env: { DATABASE_PATH: path }, encoding: 'utf8' });
  expectOneLine({ code: status, stderr }, /could not be written.*free space/);
  expect(contentsOf(folder)).toEqual(before);
});

it.each([
  ['backup', (path) => backUp(path, `${path}.copy`, NOW)],
  ['restore', (path) => restore(path, storedGame().path, NOW)],
  ['daily backup', (path) => onDay(path, 1)],
])('removes at the next %s what a killed one left, and nothing that is under way or another’s', (_, run) => {
  const { folder, path } = storedGame();
  const dead = spawnSync(process.execPath, ['--version']).pid;
  const old = `${path}.old.partial-${process.ppid}`;
  const abandoned = [
    `${path}.copy.partial-${process.pid}`,
    `${path}.restoring-${dead}`,
    `${path}.restoring-${dead}.partial-${dead}-journal`,
    join(folder, `monday.db.partial-${dead}`),
    old,
  ];
  const kept = [`${path}.copy.partial-${process.ppid}`, join(folder, `film.mkv.partial-${dead}`)];
  for (const each of [...abandoned, ...kept]) writeFileSync(each, 'half');
  utimesSync(old, 0, 0);
  run(path);
  expect(readdirSync(folder).filter((name) => /partial|restoring/.test(name))).toEqual(
    kept.map((each) => basename(each)),
  );
});
