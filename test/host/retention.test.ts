import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../src/engine/calendar.js';
import { RateLimit } from '../../src/game/rate-limit.js';
import { embedded, makeHeroes, tavern } from './hosting.js';

const REMOVED = 'select count(removed_at) from servers';
const HEROES = 'select count(*) from heroes';

async function played(settings = {}) {
  const place = await tavern(settings);
  const host = await embedded(place.discord);
  await makeHeroes(place.ann, place.bob);
  const onDay = (days: number) => {
    host.time.ahead = days * DAY_MS;
    host.bot.tidy();
  };
  return { ...place, ...host, onDay };
}

describe("a server's data", () => {
  it('goes 30 days after the bot is removed, and no other with it', async () => {
    const { discord, guild, value, onDay } = await played();
    await makeHeroes(discord.addGuild('Inn').addMember('Cy'));
    guild.removeBot();
    await discord.until(() => value(REMOVED));
    onDay(29.9);
    expect(value(HEROES)).toBe(3);
    onDay(30.1);
    expect(value('select group_concat(name) from heroes')).toBe('Cy');
  });

  it('stays if the bot is invited back in time', async () => {
    const { discord, guild, value, onDay } = await played();
    guild.removeBot();
    await discord.until(() => value(REMOVED));
    guild.addBot();
    await discord.until(() => value(REMOVED) === 0);
    onDay(31);
    expect(value(HEROES)).toBe(2);
  });

  it('stays through an outage of any length', async () => {
    const { discord, guild, bot, value, onDay } = await played();
    guild.beginOutage();
    await discord.until(() => !bot.client.guilds.cache.get(guild.id).available);
    onDay(1);
    onDay(100);
    expect([value(REMOVED), value(HEROES)]).toEqual([0, 2]);
  });

  it('is counted from the next start if the bot was removed while it was down', async () => {
    const { discord, guild, path, stop } = await played();
    await stop();
    guild.removeBot();
    const { value } = await embedded(discord, { path, ahead: 100 * DAY_MS });
    expect([value(REMOVED), value(HEROES)]).toEqual([1, 2]);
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
    const { discord, guild, path, value, stop } = await played({ shards: 2 });
    guild.removeBot();
    await discord.until(() => value(REMOVED));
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
    const first = await sizes(8);
    expect(await sizes(16)).toEqual({ ...first, ledger: 2 * first.ledger - 2 });
    expect(first).toMatchObject({ trades: 0, heap_games: 0, prices: 5 });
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
