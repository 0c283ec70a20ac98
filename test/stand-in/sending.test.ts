import { REST, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { refused, tinyBot } from './fixtures/tiny-bot.js';

test('the bot learns who it is, and reads its commands back as Discord keeps them', async () => {
  const { discord, client } = await tinyBot();
  for (const route of [Routes.user(), Routes.currentApplication(), Routes.oauth2CurrentApplication()]) {
    expect(await client.rest.get(route)).toMatchObject({ id: discord.bot.id });
  }
  const route = Routes.applicationCommands(discord.bot.id);
  const query = new URLSearchParams({ with_localizations: 'true' });
  expect(JSON.stringify(await client.rest.get(route))).not.toMatch(/Где угодно|"required":false/);
  expect(JSON.stringify(await client.rest.get(route, { query }))).toContain('Где угодно');
  await refused(client.rest.put(route, { body: [{ name: 'Bad', description: 'Bad' }] }), 50035);
  expect([discord.registrations, discord.commands.length]).toEqual([1, 3]);
});

test('a wrong or missing token and an unknown route are refused', async () => {
  const { discord, client } = await tinyBot();
  const stranger = new REST({ api: discord.apiUrl }).setToken('wrong');
  await expect(stranger.get(Routes.user())).rejects.toMatchObject({ status: 401 });
  await expect(client.rest.get(Routes.user(), { auth: false })).rejects.toMatchObject({ status: 401 });
  await expect(client.rest.get('/nowhere')).rejects.toMatchObject({ status: 404 });
  expect(discord.refusals).toHaveLength(3);
});

test('an enforced nonce returns the first message for a few minutes', async () => {
  const { discord, ann, client } = await tinyBot();
  const send = (content: string) => client.users.send(ann.id, { content, nonce: 'mail-1', enforceNonce: true });
  const first = await send('One');
  expect((await send('Two')).id).toBe(first.id);
  await first.edit('Edited');
  discord.clock.advance(10 * 60_000);
  await send('Three');
  expect(ann.dms.map(({ text }) => text)).toEqual(['Edited', 'Three']);
});

test('closed doors refuse the bot without blaming it', async () => {
  const { discord, guild, ann, bob, client } = await tinyBot();
  const post = (id: string) => client.rest.post(Routes.channelMessages(id), { body: { content: '@everyone' } });
  ann.closeDms();
  await refused(client.users.send(ann.id, 'Hi'), 50007);
  guild.removeMember(bob);
  await refused(client.users.send(bob.id, 'Hi'), 50278);
  discord.addGuild('Inn').addMember(bob);
  await client.users.send(bob.id, 'Hi');
  await refused(post(guild.addChannel('hidden', { botCanView: false }).id), 50001);
  await refused(post(guild.addChannel('news', { botCanSend: false }).id), 50013);
  await post(guild.channel.id);
  expect(guild.channel.messages[0]?.pings).toEqual(['@everyone']);
  expect([discord.refusals.length, discord.excused.length]).toEqual([0, 4]);
});

test('DMs opened in a burst are refused', async () => {
  const { discord, ann, bob, client } = await tinyBot({ dmOpensPerSecond: 1 });
  await client.users.createDM(ann.id);
  await refused(client.users.createDM(bob.id), 40003);
  discord.clock.advance(1000);
  await client.users.createDM(bob.id);
});

test('an exhausted bucket says how long to wait', async () => {
  const { discord, guild } = await tinyBot({ channelLimit: { requests: 1, perMs: 60_000 } });
  const headers = { authorization: `Bot ${discord.token}`, 'content-type': 'application/json' };
  const url = `${discord.apiUrl}/v10/channels/${guild.channel.id}/messages`;
  const post = () => fetch(url, { method: 'POST', headers, body: '{"content":"Hi"}' });
  expect((await post()).headers.get('x-ratelimit-remaining')).toBe('0');
  const second = await post();
  expect(second.status).toBe(429);
  expect(Number(second.headers.get('retry-after'))).toBeGreaterThan(0);
});

test('without history, only the newest messages are kept', async () => {
  const { discord, guild, show } = await tinyBot({ history: false });
  for (let count = 0; count < 25; count++) await show({ content: 'Pong' });
  expect([guild.channel.messages.length, discord.requests.length]).toEqual([20, 0]);
});
