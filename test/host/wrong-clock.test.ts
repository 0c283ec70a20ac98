import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { DAY_MS, dayOf, nextMidnight } from '../../src/engine/calendar.js';
import { finishFirstQuest, sallyByButtons } from '../sorties.js';
import {
  arcanum,
  column,
  launch,
  logOf,
  makeHeroes,
  running,
  scratch,
  settableClock,
  tavern,
  toldOf,
} from './hosting.js';

const WRONG = /clock disagrees with Discord/;

/** A server with an admin's log, a news channel and a front that somebody has fought for. */
async function underWay() {
  const { discord, guild, ann } = await tavern();
  const folder = scratch();
  const clock = settableClock(folder);
  const databasePath = join(folder, 'arcanum.db');
  const bot = await running(discord, { ...clock, databasePath, env: { ...clock.env, BACKUPS_KEPT: '1' } });
  const admin = guild.addMember('Admin', { admin: true });
  await admin.command('admin settings', { 'news-channel': guild.channel });
  await makeHeroes(ann);
  await finishFirstQuest(ann);
  await admin.command('admin grant', { player: ann, gold: 100 });
  await sallyByButtons(ann);
  await discord.until(() => bot.stdout.includes('The daily backup is made'), 60_000);
  const facts = () => ({
    log: column(databasePath, 'select count(*) from admin_log'),
    fronts: column(databasePath, 'select settled from fronts'),
    news: column(databasePath, "select due_at from jobs where name = 'news'"),
    backups: readdirSync(folder).filter((name) => name.includes('daily')),
  });
  return { discord, ann, bot, clock, facts, databasePath };
}

describe('a clock that disagrees with Discord’s', () => {
  it('deletes, closes and dates nothing, and the host is told once', async () => {
    const { discord, ann, bot, clock, facts, databasePath } = await underWay();
    const before = facts();
    expect(before).toMatchObject({ log: [2], fronts: [0] });
    for (const days of [7, 30, 400, -400]) {
      await bot.kill('SIGTERM');
      clock.set(days * DAY_MS);
      await bot.restart();
      await discord.until(() => bot.stderr.includes('Invite'));
      await ann.command('buy', { item: 'healing-potion' });
      expect(facts()).toEqual(before);
      expect(toldOf(bot, 'clock')).toEqual([expect.stringMatching(WRONG)]);
      expect(Math.abs(column(databasePath, 'select at from ledger order by id desc')[0] - Date.now())).toBeLessThan(
        DAY_MS,
      );
    }
    const doctor = launch(discord, { ...clock, databasePath, args: ['doctor'] });
    await doctor.exited;
    expect(doctor.stdout).toContain('clock is wrong');
  });

  it('is noticed when it leaps under a running bot, and when it is put right', async () => {
    const { discord, ann, bot, clock, facts } = await underWay();
    const before = facts();
    for (const [days, lines] of [
      [400, 1],
      [0, 2],
    ]) {
      clock.set(days * DAY_MS);
      await ann.command('buy', { item: 'healing-potion' });
      await discord.until(() => toldOf(bot, 'clock').length === lines);
      expect(facts()).toEqual(before);
    }
    expect(toldOf(bot, 'clock')).toEqual([expect.stringMatching(WRONG), 'The trouble is over']);
  });
});

it('follows a leap that Discord’s clock made too, as after sleep', async () => {
  const { discord, bot, clock, facts } = await underWay();
  discord.clock.dateAhead = 7 * DAY_MS;
  clock.set(7 * DAY_MS);
  await discord.until(() => facts().fronts[0] === 1);
  expect(logOf(bot).filter(({ trouble }) => trouble)).toEqual([]);
});

it('recovers what was dated and closed under a wrong clock', async () => {
  const { discord, ann, bot, clock, facts, databasePath } = await underWay();
  // Nothing shows this clock to be wrong at the time, as nothing did to a release that never compared it.
  discord.clock.dateAhead = 50 * DAY_MS;
  clock.set(50 * DAY_MS);
  await ann.click(await ann.command('nim daily'), 'Begin');
  await ann.command('nim resign');
  await discord.until(() => facts().fronts[0] === 1 && facts().news[0] > Date.now() + 49 * DAY_MS);
  await bot.kill('SIGTERM');

  discord.clock.dateAhead = 0;
  clock.set(0);
  await bot.restart();
  await discord.until(() => bot.stderr.includes('Invite'));
  expect(facts()).toMatchObject({ fronts: [0], news: [nextMidnight(Date.now())] });
  expect(column(databasePath, 'select count(*) from seasons')).toEqual([0]);
  expect(column(databasePath, 'select max(due_at) from jobs')[0]).toBeLessThanOrEqual(Date.now() + 7 * DAY_MS);
  expect(column(databasePath, 'select max(at) from requests')[0]).toBeLessThanOrEqual(Date.now());
  await ann.click(await ann.command('nim daily'), 'Begin');
  expect(column(databasePath, 'select day from heap_dailies')).toContain(dayOf(Date.now()));
  expect((await arcanum(discord, databasePath, ['audit'])).code).toBe(0);
});
