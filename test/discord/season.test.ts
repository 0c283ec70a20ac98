import { expect, it } from 'vitest';
import { Bot } from '../../src/discord/bot.js';
import { Outbox } from '../../src/discord/outbox.js';
import { DAY_MS, firstWeekOf, seasonOf, startOfWeek } from '../../src/engine/calendar.js';
import { Game } from '../../src/game/game.js';
import { expectRefusal, makeHeroes } from './party.js';
import { openTavern } from './tavern.js';

/** A server with a news channel, at noon on the first Monday of a season. */
async function openNewsroom() {
  const tavern = await openTavern();
  const { db, game, guild, admin, skip, until } = tavern;
  skip(startOfWeek(firstWeekOf(seasonOf(game.clock()) + 1)) + DAY_MS / 2 - game.clock());
  guild.channel.botCanAttach = false;
  const news = guild.addChannel('news');
  await admin.command('admin settings', { 'news-channel': news });
  const owed = db.$client.prepare("select 1 from news_channels where status = 'on' and day < ?");
  /** Moves the clock on, and waits until the outbox has dealt with yesterday. */
  const pass = async (days = 1) => {
    skip(days * DAY_MS);
    await until(() => !owed.get(Math.floor(game.clock() / DAY_MS) - 1));
  };
  return { ...tavern, news, pass };
}

async function finishFirstQuest(member) {
  await member.command('quest begin', { quest: 'smoke-over-the-mill' });
  await member.command('buy', { item: 'iron-sword' });
  await member.command('equip', { item: 'iron-sword' });
  await member.command('engarde');
  await member.command('go', { to: 'burnt-mill' });
  await member.command('attack', { auto: true });
  await member.command('go', { to: 'hearthford' });
  await member.command('quest reward', { quest: 'smoke-over-the-mill' });
}

/** Takes the first choice each time, and gives up after a number of them. */
async function descend(member, choices: number) {
  const run = await member.command('descent daily', { race: 'orc' });
  const next = () => run.buttons.find(({ custom_id, disabled }) => !disabled && custom_id.includes('descent choose'));
  for (let choice = 0; choice < choices && next(); choice++) await member.click(run, next());
  if (next()) await member.command('descent abandon');
}

it('plays a whole season, with one short digest for each day on which something happened', async () => {
  const { db, guild, ann, bob, admin, news, pass } = await openNewsroom();
  db.$client.exec("update servers set secret = 'fixed'");
  const cat = guild.addMember('@everyone **Cat**');
  const members = [ann, bob, cat];
  for (const [member, race] of [
    [ann, 'human'],
    [bob, 'orc'],
    [cat, 'elf'],
  ]) {
    await member.command('hero create', { race });
    await finishFirstQuest(member);
  }
  // Who goes down on each day of each week.
  const weeks = ['ab,b,a,c,,a,', 'a,,c,,,,', 'b,a,b,a,,,b', ',,,,,,', 'c,c,,c,,,', 'a,b,,a,b,,'];
  const posted = [];
  for (const day of weeks.flatMap((week) => week.split(','))) {
    for (const letter of day) await descend(members['abc'.indexOf(letter)], 10);
    if (day === 'c') {
      await admin.command('admin grant', { player: cat, item: 'fur-cloak', count: 5 });
      await cat.choose(await cat.command('war'), /×/);
    }
    const before = news.messages.length;
    await pass();
    posted.push(news.messages.length - before);
  }
  expect(posted.join('')).toBe(['1111011', '1010001', '1111001', '0000000', '1101001', '1101101'].join(''));
  for (const { text, pings } of news.messages)
    expect([text.length < 1100, pings, text.includes('**Cat**')]).toEqual([true, [], false]);
  const all = news.messages.map(({ text }) => text).join();
  expect(all.match(/ (held|fell)\*\*/g)).toHaveLength(5);
  expect(news.messages.at(-1).text).toMatch(/Season 1\*\*: \d of 6 held\n👑 Champion/);
  expect((await ann.click(news.messages.at(-1), 'The war')).ephemeral).toBe(true);
  expect((await ann.command('title')).text).toContain('Of the Old Guard');
}, 240_000);

it('posts once with two processes, and once after nine days of downtime', async () => {
  const { discord, db, bot, game, ann, bob, news, skip, pass } = await openNewsroom();
  const { log, features } = game.services;
  const another = () =>
    new Bot(
      { token: discord.token, apiUrl: discord.apiUrl },
      new Game({ db, log, features, frontEnd: 'discord', clock: game.clock }),
      log,
    );
  await makeHeroes(ann);
  const second = new Outbox(bot.client.rest, game, log);
  second.start();
  await pass();
  await second.stop();
  expect(news.messages).toHaveLength(1);
  await makeHeroes(bob);
  await bot.stop();
  skip(9 * DAY_MS);
  const restarted = another();
  await restarted.start();
  await pass(0);
  await restarted.stop();
  expect(news.messages.map(({ text }) => /Ann|Bob/.exec(text)[0])).toEqual(['Ann', 'Bob']);
});

it('knows a post that arrived although its answer was lost', async () => {
  const { discord, ann, news, skip, pass, until, warnings } = await openNewsroom();
  await makeHeroes(ann);
  discord.faults.failNext(`POST /channels/${news.id}`, { status: 500, applied: true, times: 4 });
  skip(DAY_MS);
  await until(() => warnings.some(({ message }) => message === 'The news was not posted'));
  await pass(0.01);
  expect(news.messages).toHaveLength(1);
});

it.each([
  ['deleted', (channel) => channel.delete(), /is gone/],
  ['forbidden', (channel) => Object.assign(channel, { botCanSend: false }), /may not post/],
])('stops posting in a channel that is %s, and tells the admin', async (_, spoil, cause) => {
  const { discord, guild, ann, bob, admin, news, pass, outboxEmptied } = await openNewsroom();
  await makeHeroes(admin);
  spoil(news);
  await pass();
  await outboxEmptied();
  expect(admin.dms.map(({ text }) => text)).toEqual([expect.stringContaining('daily news has stopped')]);
  expect((await admin.command('admin settings')).content).toMatch(cause);
  await makeHeroes(ann);
  await pass();
  expect(discord.requests.filter((line) => line.includes(news.id))).toHaveLength(1);
  const other = guild.addChannel('other');
  await admin.command('admin settings', { 'news-channel': other });
  await pass(0);
  await makeHeroes(bob);
  await admin.command('admin settings', { news: false });
  await pass();
  expect(other.messages.map(({ text }) => text)).toEqual([expect.stringContaining('Ann')]);
});

it('refuses a channel in which the bot cannot post', async () => {
  const { guild, admin } = await openTavern();
  for (const rights of [{ botCanSend: false }, { botCanView: false }])
    expectRefusal(
      await admin.command('admin settings', { 'news-channel': guild.addChannel('shut', rights) }),
      /cannot post/,
    );
  expectRefusal(await admin.command('admin settings', { news: true }), /nowhere to go/);
});
