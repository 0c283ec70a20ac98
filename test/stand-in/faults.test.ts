import { once } from 'node:events';
import { type ChatInputCommandInteraction, Events } from 'discord.js';
import { expect, test } from 'vitest';
import { refused, tinyBot } from './fixtures/tiny-bot.js';

test('a repeated event has the same id, and its second callback is excused', async () => {
  const { discord, ann, client } = await tinyBot();
  const seen: ChatInputCommandInteraction[] = [];
  client.on(Events.InteractionCreate, (interaction) => seen.push(interaction as ChatInputCommandInteraction));
  discord.faults.duplicateNext();
  const answer = ann.command('ping');
  await (await discord.until(() => seen[0])).reply('First');
  discord.faults.redeliverLast();
  await refused((await discord.until(() => seen[2])).reply('Again'), 40060);
  expect(new Set(seen.map(({ id }) => id)).size).toBe(1);
  expect([(await answer).text, discord.refusals]).toEqual(['First', []]);
});

test('the clock and the faults run out both limits', async () => {
  const { discord, ann, receive } = await tinyBot();
  const [late] = await receive(ann.command('ping'));
  discord.clock.advance(3001);
  await refused(late.reply('Late'), 10062);

  discord.faults.expireNext();
  const [expired, answer] = await receive(ann.command('ping'));
  await refused(expired.reply('Late'), 10062);
  await expect(answer).rejects.toThrow('time was up');

  const [old] = await receive(ann.command('ping'));
  await old.reply('In time');
  discord.clock.advance(14 * 60_000);
  await old.editReply('Still in time');
  discord.clock.advance(60_000);
  await refused(old.editReply('Late'), 50027);

  const [cut] = await receive(ann.command('ping'));
  await cut.deferReply();
  discord.faults.expireLast();
  await refused(cut.editReply('Late'), 50027);
  expect(discord.refusals).toEqual([]);
});

test.each([429, 502, 'reset'] as const)('discord.js retries its way through %s', async (status) => {
  const { discord, show } = await tinyBot();
  discord.faults.failNext('/callback', { status, times: 2 });
  expect((await show({ content: 'Pong' })).text).toBe('Pong');
  expect(discord.requests.filter((line) => line.endsWith('/callback'))).toHaveLength(3);
});

test('a lost answer makes a retry repeat the request', async () => {
  const { discord, ann, client, receive } = await tinyBot();
  discord.faults.failNext(/POST .*\/messages/, { status: 500, applied: true });
  await client.users.send(ann.id, 'Mail');
  expect(ann.dms).toHaveLength(2);

  discord.faults.failNext('/callback', { status: 500, applied: true });
  const [interaction, answer] = await receive(ann.command('ping'));
  await refused(interaction.reply('Pong'), 40060);
  expect([(await answer).text, discord.refusals]).toEqual(['Pong', []]);
});

test('a request can hang after it was carried out', async () => {
  const { discord, ann, client } = await tinyBot();
  Object.assign(client.rest.options, { timeout: 200 });
  discord.faults.failNext('/messages', { status: 'hang', applied: true });
  await client.users.send(ann.id, { content: 'Mail', nonce: '1', enforceNonce: true });
  expect(discord.requests.filter((line) => line.endsWith('/messages')).length).toBeGreaterThan(1);
  expect(ann.dms).toHaveLength(1);
});

test('what happens while the socket is down is replayed on resume', async () => {
  const { discord, show } = await tinyBot();
  discord.faults.dropSocket();
  expect((await show({ content: 'Back' })).text).toBe('Back');
  expect([discord.identifies, discord.resumes]).toEqual([1, 1]);
});

test('a close code can force a new identify, or end the shard', async () => {
  const { discord, client, show } = await tinyBot();
  discord.faults.closeSocket(4007);
  await discord.ready();
  await show({ content: 'Back' });
  expect([discord.identifies, discord.resumes]).toEqual([2, 0]);

  discord.faults.closeSocket(4004);
  const [event] = await once(client, Events.ShardDisconnect);
  expect(event.code).toBe(4004);
});

test("an interaction is given up when the bot's socket dies", async () => {
  const { ann, client, receive } = await tinyBot({ callbackMs: 600_000 });
  const [, answer] = await receive(ann.command('ping'));
  await client.destroy();
  await expect(answer).rejects.toThrow("the bot's socket closed");
});
