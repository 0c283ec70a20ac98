import { expect, it } from 'vitest';
import { openTavern } from './tavern.js';

it('is offered to an admin once, and done with menus alone', async () => {
  const { guild, admin, ann, db, bot, until } = await openTavern();
  const [game, news] = ['game', 'news'].map((name) => guild.addChannel(name));
  const closed = guild.addChannel('rules', { botCanSend: false });
  await until(() => bot.client.channels.cache.has(closed.id));
  const [first, second, members] = [
    await admin.command('look'),
    await admin.command('look'),
    await ann.command('look'),
  ];
  expect([first, second, members].map(({ text }) => text.includes('not set up'))).toEqual([true, false, false]);
  const screen = await admin.click(first, 'Set up');
  expect(screen.selects[1].options.map(({ label }) => label)).toEqual(['No daily post', '#general', '#game', '#news']);
  const pick = (menu, label) =>
    admin.choose(screen, screen.selects[menu].options.find((option) => option.label.startsWith(label)).value);
  await pick(0, '#game');
  await pick(1, '#news');
  const refused = await admin.submit(await pick(3, 'Another'), 'Europe/Madird');
  const again = await admin.click(refused, 'Back to the form');
  expect(again.inputs[0].value).toBe('Europe/Madird');
  await admin.submit(again, 'Madrid');
  expect((await admin.click(screen, 'Post a Play message')).text).toContain(`<#${game.id}>`);
  await pick(2, 'Български');
  const stored = db.$client.prepare(
    "select channels, language, zones ->> '$[0].name', channel from servers, news_channels",
  );
  expect(stored.raw().get()).toEqual([`["${game.id}"]`, 'bg', 'Europe/Madrid', news.id]);
  expect(db.$client.prepare("select count(*) from admin_log where command = 'admin setup'").pluck().get()).toBe(4);
});

it('posts a Play message whose buttons answer privately, in any release', async () => {
  const { admin, ann, bob } = await openTavern();
  const message = await admin.click(await admin.command('admin setup'), 'Post a Play message');
  const [races, heap] = [await ann.click(message, 'Play'), await bob.click(message, /Heap/)];
  await ann.click(races, /Human/);
  const older = { custom_id: message.buttons[0].custom_id.replace(/^\w+/, 'old') };
  const place = await ann.unchecked.click(message, older);
  expect([message.ephemeral, message.edits, races.ephemeral, heap.ephemeral, place.ephemeral]).toEqual([
    false,
    0,
    true,
    true,
    true,
  ]);
  expect([races.text, place.content, place.text]).toEqual([
    expect.stringContaining('Hearthford'),
    '',
    expect.stringContaining('Hearthford'),
  ]);
});

it('announces an event in the news channel, and ends it by itself', async () => {
  const { discord, guild, admin, ann, skip, until, db } = await openTavern();
  const news = guild.addChannel('news');
  await admin.command('admin settings', { 'news-channel': news, 'allow-channel': guild.channel });
  await admin.command('admin event start', { 'add-on': 'goose-fair', hours: 1 });
  const announcement = await until(() => news.messages[0]);
  const event = await ann.click(announcement, 'Take part');
  expect([event.ephemeral, event.text]).toEqual([true, expect.stringContaining('Judge Pomfret, The Fairground')]);
  const races = await ann.click(event, 'Play');
  await ann.click(races, /Human/);
  const there = await ann.click(await ann.click(announcement, 'Take part'), 'The Fairground');
  expect([there.ephemeral, there.text]).toEqual([true, expect.stringContaining('four hundred geese')]);
  expect((await ann.in(news).command('look')).text).toContain('not played in this channel');
  skip(3_600_000);
  await discord.until(() => !db.$client.prepare('select 1 from add_ons').get(), 100_000);
  const closing = await until(() => news.messages.find(({ text }) => text.includes('It is over')));
  expect((await ann.click(closing, 'Who finished')).text).toContain('Nobody finished it');
});
