import { MessageFlags, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { button, FORM, refused, row, tinyBot } from './fixtures/tiny-bot.js';

const { Ephemeral } = MessageFlags;

test('a reply is live through edits, follow-ups and deletion', async () => {
  const { discord, ann, receive } = await tinyBot();
  const [interaction, answer] = await receive(ann.command('ping'));
  const embeds = [{ title: 'Title', fields: [{ name: 'Gold', value: '50' }] }];
  const { resource } = await interaction.reply({ content: 'Hi', embeds, withResponse: true });
  const reply = await answer;
  expect([reply.id, reply.text]).toEqual([resource?.message?.id, 'Hi\nTitle\nGold\n50']);

  await interaction.editReply({ embeds: [] });
  const { id } = await interaction.followUp({ content: 'Psst', flags: Ephemeral });
  await interaction.editReply({ message: id, content: 'Hush' });
  expect(reply).toMatchObject({ text: 'Hi', edits: 1, followUps: [{ text: 'Hush', ephemeral: true }] });
  expect((await interaction.fetchReply()).content).toBe('Hi');
  expect(discord.refusals).toEqual([]);

  await interaction.deleteReply();
  await refused(interaction.editReply('Back'), 10008);
  expect(discord.refusals).toHaveLength(1);
});

test('a private follow-up after a public defer fills in the public message', async () => {
  const { guild, ann, receive } = await tinyBot();
  const [interaction, answer] = await receive(ann.command('ping'));
  await interaction.deferReply();
  await interaction.followUp({ content: 'Secret', flags: Ephemeral });
  expect(await answer).toMatchObject({ text: 'Secret', ephemeral: false, edits: 0 });
  expect(guild.channel.messages).toHaveLength(1);
});

test('callbacks are refused when unknown, mistyped or repeated, and webhooks before them', async () => {
  const { discord, ann, client, receive } = await tinyBot();
  const [interaction, answer] = await receive(ann.command('ping'));
  const callback = (body: object, token = interaction.token) =>
    client.rest.post(Routes.interactionCallback(interaction.id, token), { body, auth: false });

  await refused(callback({ type: 5 }, 'made-up'), 10062);
  await refused(interaction.webhook.send('Early'), 10015);
  for (const type of [1, 6, 7, 8]) await refused(callback({ type, data: { content: 'a' } }), 50035);
  await refused(callback({ type: 5, data: { flags: MessageFlags.SuppressEmbeds } }), 50035);
  await refused(callback({ type: 4, data: {} }), 50006);
  await refused(callback({ type: 9, data: {} }), 50035);
  await callback({ type: 5 });
  await refused(callback({ type: 5 }), 40060);
  await expect(answer).rejects.toThrow('10015');
  expect(discord.refusals).toHaveLength(10);
});

test('a bad payload tells both the bot and the test which field is wrong', async () => {
  const { ann, receive } = await tinyBot();
  const [interaction, answer] = await receive(ann.command('ping'));
  await expect(interaction.reply({ embeds: [{ title: 'x'.repeat(257) }] })).rejects.toThrow('embeds[0].title');
  await expect(answer).rejects.toThrow(/Ann's \/ping.*embeds.0.title must be at most 256/);
});

test('an edit is judged with what it leaves in place', async () => {
  const { ann, client, receive } = await tinyBot();
  const [interaction, answer] = await receive(ann.command('ping'));
  await interaction.reply({ content: 'Only this', flags: Ephemeral });
  const reply = await answer;
  await refused(interaction.editReply({ content: null }), 50006);
  await refused(interaction.editReply({ flags: MessageFlags.IsComponentsV2 }), 50035);
  await refused(
    client.rest.patch(Routes.channelMessage(reply.channel.id, reply.id), { body: { content: 'a' } }),
    10008,
  );
  await interaction.editReply({ content: null, flags: MessageFlags.IsComponentsV2, components: [row(button('A'))] });
  await refused(interaction.editReply({ flags: [] }), 50035);
  expect(reply).toMatchObject({ edits: 1, ephemeral: true });
});

test('files are kept, replaced and served, within their limits', async () => {
  const { ann, receive } = await tinyBot({ fileBytes: 8 });
  const file = (name: string, text = 'bytes') => ({ name, attachment: Buffer.from(text), description: 'Alt' });
  const [interaction, answer] = await receive(ann.command('ping'));
  await interaction.reply({ files: [file('map.png')], embeds: [{ image: { url: 'attachment://map.png' } }] });
  const reply = await answer;
  const { attachments } = await interaction.editReply('Still there');
  expect(reply.files).toMatchObject([{ name: 'map.png', bytes: Buffer.from('bytes'), description: 'Alt' }]);
  expect(await (await fetch(attachments.first()?.url ?? '')).text()).toBe('bytes');

  await refused(interaction.editReply({ files: [] }), 50035);
  await refused(interaction.editReply({ files: [file('map.png', 'nine long')] }), 40005);
  await refused(interaction.editReply({ files: Array(11).fill(file('map.png')) }), 50035);
  await refused(interaction.editReply({ embeds: [], attachments: [{ id: '7' }] }), 50035);
  await interaction.editReply({ embeds: [], files: [file('card.png')] });
  expect(reply.files.map(({ name }) => name)).toEqual(['card.png']);
});

test('an edit pings nobody, nor does the one that fills in a deferred reply', async () => {
  const { ann, bob, receive } = await tinyBot();
  const [interaction, answer] = await receive(ann.command('ping'));
  await interaction.deferReply();
  await interaction.editReply(`<@${bob.id}>`);
  await interaction.followUp(`<@${bob.id}>`);
  expect(await answer).toMatchObject({ pings: [], followUps: [{ pings: [bob.id] }] });
});

test('an attachment’s id is a string', async () => {
  const { guild, client } = await tinyBot();
  const files = [{ name: 'a.txt', data: 'a' }];
  const post = (id) =>
    client.rest.post(`/channels/${guild.channel.id}/messages`, { body: { attachments: [{ id }] }, files });
  await expect(post(0)).rejects.toThrow('must be a string');
  await post('0');
});

test('only allowed mentions in content ping', async () => {
  const { ann, bob, show } = await tinyBot();
  const content = `<@${ann.id}> <@${bob.id}> @everyone`;
  expect((await show({ content })).pings).toEqual([ann.id, bob.id]);
  expect((await show({ content, allowedMentions: { users: [bob.id] } })).pings).toEqual([bob.id]);
  expect((await show({ embeds: [{ description: content }] })).pings).toEqual([]);
});

test('a modal opened by a command has no message to update', async () => {
  const { ann, receive, receiveForm, client } = await tinyBot();
  const [command, modal] = await receive(ann.command('ping'));
  await command.showModal(FORM);
  const [form] = await receiveForm(ann.submit(await modal, 'Hi'));
  const route = Routes.interactionCallback(form.id, form.token);
  await refused(client.rest.post(route, { body: { type: 7, data: { content: 'a' } } }), 50035);
  await refused(client.rest.post(route, { body: { type: 9, data: FORM } }), 50035);
});

test('silence is an error, and lateness is the fault of the bot', async () => {
  const { discord, ann, receive } = await tinyBot({ callbackMs: 30 });
  const [interaction, answer] = await receive(ann.command('ping'));
  await expect(answer).rejects.toThrow('no callback came within 30 ms');
  await refused(interaction.reply('Late'), 10062);
  expect(discord.refusals).toHaveLength(1);
});

test('a defer is not an answer', async () => {
  const { ann, receive } = await tinyBot({ deferredMs: 30 });
  const [interaction, answer] = await receive(ann.command('ping'));
  await interaction.deferReply();
  await expect(answer).rejects.toThrow('nothing followed');
});
