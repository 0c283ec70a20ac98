import { describe, expect, it } from 'vitest';
import { backUp, restore } from '../../src/db/backups.js';
import { DAY_MS } from '../../src/engine/calendar.js';
import { RateLimit } from '../../src/game/rate-limit.js';
import { arcanum, embedded, makeHeroes, scratch, tavern } from './hosting.js';

const REMOVED = 'select count(removed_at) from servers';
const SERVERS = 'select count(*) from servers';
const HEROES = 'select count(*) from heroes';

async function played(settings = {}) {
  const place = await tavern(settings);
  const host = await embedded(place.discord);
  await makeHeroes(place.ann, place.bob);
  const onDay = (days: number) => {
    host.time.ahead = days * DAY_MS;
    host.bot.housekeeping.tidy();
  };
  /** The bot runs on each of some more days. */
  const runFor = (days: number) => {
    for (let day = 0; day < days; day++) onDay(host.time.ahead / DAY_MS + 1);
  };
  return { ...place, ...host, onDay, runFor };
}

describe("a server's data", () => {
  it('goes 30 days after the bot is removed, and no other with it', async () => {
    const { discord, guild, value, runFor, logged } = await played();
    await makeHeroes(discord.addGuild('Inn').addMember('Cy'));
    guild.removeBot();
    await discord.until(() => value(REMOVED));
    runFor(29);
    expect(value(HEROES)).toBe(3);
    expect(logged.map(({ facts }) => facts.daysLeft)).toEqual(Array.from({ length: 30 }, (_, day) => 30 - day));
    runFor(1);
    expect(value('select group_concat(name) from heroes')).toBe('Cy');
  });

  it('counts only the days on which the bot ran', async () => {
    const { discord, guild, value, onDay, runFor } = await played();
    guild.removeBot();
    await discord.until(() => value(REMOVED));
    onDay(400);
    runFor(28);
    expect(value(HEROES)).toBe(2);
    runFor(1);
    expect(value(HEROES)).toBe(0);
  });

  it.each([
    ['never had the bot', (discord) => makeHeroes(discord.addGuild('Inn', { withoutBot: true }).addMember('Cy'))],
    [
      'had the bot of another application',
      (_, db) => db.$client.exec("insert into servers (id, name, bot_id, secret) values ('1', 'Inn', '2', '')"),
    ],
  ])('stays for a year if it %s', async (_, arrive) => {
    const { discord, db, value, onDay, runFor } = await played();
    await arrive(discord, db);
    onDay(0);
    runFor(364);
    expect(value(SERVERS)).toBe(2);
    runFor(1);
    expect(value(SERVERS)).toBe(1);
  });

  it('is shown by the doctor, and has all its days again after a restore', async () => {
    const { discord, guild, path, value, runFor, stop } = await played();
    guild.removeBot();
    await discord.until(() => value(REMOVED));
    expect((await arcanum(discord, path, ['doctor'])).stdout).toMatch(/"Tavern" .* has removed the bot.* 30\./);
    runFor(29);
    const backup = backUp(path, scratch(), 0);
    runFor(1);
    await stop();
    restore(path, backup, 0);
    const again = await embedded(discord, { path, ahead: 31 * DAY_MS });
    expect(again.value(HEROES)).toBe(2);
    expect(again.logged.map(({ facts }) => facts.daysLeft)).toEqual([30]);
  });

  it('stays if the bot is invited back in time', async () => {
    const { discord, guild, value, runFor } = await played();
    guild.removeBot();
    await discord.until(() => value(REMOVED));
    guild.addBot();
    await discord.until(() => value(REMOVED) === 0);
    runFor(31);
    expect(value(HEROES)).toBe(2);
  });

  it('stays through an outage of any length', async () => {
    const { discord, guild, bot, value, runFor } = await played();
    guild.beginOutage();
    await discord.until(() => !bot.client.guilds.cache.get(guild.id).available);
    runFor(100);
    expect([value(REMOVED), value(HEROES)]).toEqual([0, 2]);
  });

  it('is counted from the next start if the bot was removed while it was down', async () => {
    const { discord, guild, path, stop } = await played();
    await stop();
    guild.removeBot();
    const { value, logged } = await embedded(discord, { path, ahead: 100 * DAY_MS });
    expect([value(REMOVED), value(HEROES), logged[0].facts.daysLeft]).toEqual([1, 2, 30]);
  });

  it('is counted if the bot was removed between two sessions', async () => {
    const { discord, guild, bot, value, onDay } = await played();
    discord.faults.closeSocket(4008);
    guild.removeBot();
    await discord.until(() => discord.identifies === 2 && bot.isConnected, 30_000);
    onDay(0);
    expect(value(REMOVED)).toBe(1);
  });

  it("is never erased by a process that cannot see the server's shard", async () => {
    const { discord, guild, path, value, stop, runFor } = await played({ shards: 2 });
    guild.removeBot();
    await discord.until(() => value(REMOVED));
    runFor(29);
    await stop();
    guild.addBot();
    for (const shard of [1, 0]) {
      const host = await embedded(discord, {
        path,
        ahead: 40 * DAY_MS,
        connection: { shards: [shard], shardCount: 2 },
      });
      expect(host.value(HEROES)).toBe(2);
    }
  });
});

describe('nothing but the ledger grows with play', () => {
  it('in the database', async () => {
    const { discord, ann, bob, db, value, onDay } = await played({ history: false });
    const tables = db.$client.prepare("select name from sqlite_master where type = 'table'").pluck().all();
    const sizes = async (days: number) => {
      for (const player of [ann, bob]) await player.command('settings', { dms: false });
      for (let round = 0; round < 25; round++) {
        for (const [player, friend] of [
          [ann, bob],
          [bob, ann],
        ]) {
          await player.command('give', { player: friend, gold: 1 });
          await player.command('trade open', { player: friend });
          await player.command('trade cancel');
          await player.command('nim start');
          await player.command('nim resign');
          await player.command('buy', { item: 'healing-potion' });
          await player.command('market sell', { item: 'healing-potion', price: 10 });
          await friend.command('market buy', { listing: 'healing-potion' });
          await friend.command('sell', { item: 'healing-potion' });
        }
      }
      onDay(days);
      await discord.until(() => value('select count(*) from requests') === 0);
      return Object.fromEntries(tables.map((table) => [table, value(`select count(*) from ${table}`)]));
    };
    const first = await sizes(12);
    expect(await sizes(24)).toEqual({ ...first, ledger: 2 * first.ledger - 2, running_days: first.running_days + 1 });
    expect(first).toMatchObject({ activities: 0, prices: 5 });
  });

  it("in the client's caches", async () => {
    const { guild, ann, bot } = await played();
    for (let index = 0; index < 20; index++) {
      const guest = guild.addMember(`Guest${index}`);
      const [screen] = await makeHeroes(guest);
      await guest.click(screen, /Shop/);
      await guest.command('give', { player: ann, gold: 1 });
    }
    const { users, guilds, channels } = bot.client;
    const caches = [users, channels, guilds.cache.first().members, channels.cache.first().messages];
    expect(caches.map(({ cache }) => cache.size)).toEqual([1, 1, 1, 0]);
  });

  it('in the rate limit', () => {
    const limit = new RateLimit(1);
    for (let second = 0; second < 6000; second++) limit.secondsToWait(`user ${second}`, second * 1000);
    expect(limit.current.size + limit.previous.size).toBeLessThanOrEqual(120);
  });
});
