import { expect, it } from 'vitest';
import { Bot } from '../../src/discord/bot.js';
import { Outbox } from '../../src/discord/outbox.js';
import { DAY_MS } from '../../src/engine/calendar.js';
import { Game } from '../../src/game/game.js';
import { ApiError, invalidField } from '../stand-in/index.js';
import { openNewsroom } from './newsroom.js';
import { expectRefusal, makeHeroes } from './party.js';
import { openTavern } from './tavern.js';

it('posts once with two processes, and once after nine days of downtime', async () => {
  const { discord, db, bot, game, ann, bob, news, skip, pass } = await openNewsroom();
  const { log, features } = game.services;
  const another = () =>
    new Bot(
      { token: discord.token, apiUrl: discord.apiUrl },
      new Game({ db, log, features, frontEnd: 'discord', clock: game.clock }),
    );
  await makeHeroes(ann);
  const second = new Outbox(bot.client.rest, game);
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

it.each([
  [invalidField('embeds.0.description', 'is not to my taste'), /not to my taste/],
  [new ApiError('blockedByAutoMod'), /automatic moderation/],
])('skips a post that Discord refuses for its own sake, and tells the cause (%#)', async (error, cause) => {
  const { discord, ann, admin, news, pass, outboxEmptied, warnings } = await openNewsroom();
  await makeHeroes(admin);
  discord.faults.failNext(`POST /channels/${news.id}`, { status: 400, error });
  await pass();
  await outboxEmptied();
  expect(warnings.map(({ reasons }) => reasons)).toEqual([expect.stringMatching(cause)]);
  const [letter] = admin.dms;
  expect(letter.text).toMatch(/post was skipped.*From Arcanum/s);
  expect(letter.buttons.map(({ label }) => label)).toEqual(['Stop DMs']);
  expect((await admin.command('inbox')).buttons.map(({ label }) => label).join()).not.toContain('Reply');
  expect((await admin.command('admin settings')).content).toMatch(cause);
  await makeHeroes(ann);
  await pass();
  expect(news.messages.map(({ text }) => text)).toEqual([expect.stringContaining('Ann')]);
  expect((await admin.command('admin settings')).content).not.toMatch(cause);
});

const erase = async (member) => member.click(await member.command('privacy erase'), 'Confirm');

it.each([
  ['erased', (ann) => erase(ann)],
  ['renamed', (ann, admin) => admin.command('admin rename', { player: ann, name: 'Zed' })],
  ['deleted', async (ann) => ann.click(await ann.command('hero delete'), 'Confirm')],
  ['banned', (ann, admin) => admin.command('admin ban', { player: ann })],
])('mends the posts that name somebody who is %s, and no others', async (_, befall) => {
  const { discord, guild, ann, bob, admin, news, pass, until, db } = await openNewsroom();
  await makeHeroes(ann, bob);
  await pass();
  await makeHeroes(guild.addMember('Cy'));
  await pass();
  const [first, second] = news.messages;
  expect(first.text).toContain('Ann');
  await befall(ann, admin);
  await until(() => !db.$client.prepare("select 1 from jobs where name = 'news-review'").get());
  expect(first.text).not.toContain('Ann');
  expect(first.text).toContain('Bob');
  expect([first.edits, second.edits]).toEqual([1, 0]);
  expect(discord.excused).toEqual([]);
});

it('deletes a post that told only of somebody who is erased, and lets one be that an admin has deleted', async () => {
  const { ann, bob, news, pass, until, db } = await openNewsroom();
  for (const member of [ann, bob]) {
    await makeHeroes(member);
    await pass();
  }
  const [first, second] = news.messages;
  second.delete();
  await Promise.all([ann, bob].map(erase));
  await until(() => !db.$client.prepare("select 1 from jobs where name = 'news-review'").get());
  expect(first.deleted).toBe(true);
});
