import { expect, test } from 'vitest';
import { forgedId } from '../players.js';
import type { Modal } from '../stand-in/index.js';
import { expectRefusal, goldOf, makeHeroes } from './party.js';
import { openTavern } from './tavern.js';

async function annWritesToBob() {
  const tavern = await openTavern();
  const { ann, bob, until } = tavern;
  await makeHeroes(ann, bob);
  const receipt = await ann.command('message', { player: bob, text: 'Meet me at the mill' });
  return { ...tavern, receipt, dm: await until(() => bob.dms[0]) };
}

test('a message goes by DM with its sender and server, and never shows in the channel', async () => {
  const { guild, dm, receipt, until } = await annWritesToBob();
  expect(dm.text).toContain('> Meet me at the mill');
  expect(dm.text).toContain('From Ann (@ann) on the server Tavern');
  expect(dm.buttons.map(({ label }) => label)).toEqual(['Reply', 'Block', 'Stop DMs', 'Report']);
  await until(() => receipt.text.includes('was delivered to **Bob** by DM'));
  expect(receipt.ephemeral).toBe(true);
  expect(guild.channel.messages.filter(({ text }) => text.includes('Meet me'))).toEqual([]);
});

test('Reply opens a form inside the DM, and leaves the letter as it was', async () => {
  const { ann, bob, dm, until } = await annWritesToBob();
  const form = await bob.click<Modal>(dm, 'Reply');
  expect(form.title).toBe('Reply to Ann');
  const receipt = await bob.submit(form, 'On my way');
  expect((await until(() => ann.dms[0])).text).toContain('> On my way');
  await until(() => receipt.text.includes('was delivered to **Ann** by DM'));
  expect(receipt.channel).toBe(dm.channel);
  expect(dm.edits).toBe(0);
});

test('a reply from a DM stays on the server of its letter, and keeps the nickname used there', async () => {
  const { discord, ann, bob, until } = await annWritesToBob();
  const keep = discord.addGuild('Keep');
  const [annThere, bobThere] = [keep.addMember(ann), keep.addMember(bob, { nickname: 'Sir Robert' })];
  await makeHeroes(annThere, bobThere);
  await annThere.command('message', { player: bobThere, text: 'Who goes there?' });
  await bob.submit(await bob.click<Modal>(await until(() => bob.dms[1]), 'Reply'), 'A friend');
  expect((await until(() => ann.dms[0])).text).toContain('From Sir Robert (@bob) on the server Keep');
  expect((await annThere.command('inbox')).text).toContain('A friend');
  expect((await ann.command('inbox')).text).not.toContain('A friend');
});

test('Block in a DM stops letters and gifts until Unblock', async () => {
  const { ann, bob, dm, until } = await annWritesToBob();
  const blocked = await bob.click(dm, 'Block');
  expectRefusal(await ann.command('message', { player: bob, text: 'Hello?' }), 'has blocked you');
  expectRefusal(await ann.command('give', { player: bob, gold: 1 }), 'has blocked you');
  expect((await bob.click(blocked, 'Unblock')).text).toContain('is not blocked');
  await ann.command('message', { player: bob, text: 'Friends again' });
  await until(() => bob.dms.some(({ text }) => text.includes('> Friends again')));
});

test('after Stop DMs letters wait in the inbox, until the setting turns DMs on again', async () => {
  const { ann, bob, dm, until } = await annWritesToBob();
  expect((await bob.click(dm, 'Stop DMs')).text).toContain('no more DMs');
  expect((await ann.command('message', { player: bob, text: 'Quietly' })).text).toContain('waits in the inbox');
  expect((await bob.command('look')).content).toContain('unread mail');
  expect((await bob.command('inbox')).text).toContain('> Quietly');
  await bob.command('settings', { dms: true });
  await ann.command('message', { player: bob, text: 'Loudly' });
  await until(() => bob.dms.some(({ text }) => text.includes('> Loudly')));
  expect(bob.dms.filter(({ text }) => text.includes('Quietly'))).toEqual([]);
});

test('a DM is no way round the channels: only mail works there', async () => {
  const { guild, ann, bob, dm } = await annWritesToBob();
  const forged = { custom_id: forgedId(`trade open|${ann.id}`, { owner: bob.id, stamp: guild.id }) };
  expectRefusal(await bob.unchecked.click(dm, forged), 'no such command');
  expectRefusal(await ann.command('trade show'), 'no open trade');
});

test.for([50007, 50278] as const)('with DMs closed by %i, a letter waits and a trade completes', async (code) => {
  const { discord, ann, bob, until, outboxEmptied } = await openTavern();
  await makeHeroes(ann, bob);
  bob.closeDms(code);
  const receipt = await ann.command('message', { player: bob, text: 'Knock knock' });
  await until(() => receipt.text.includes('waits in the inbox of **Bob**'));

  await ann.command('trade open', { player: bob });
  const table = await ann.command('trade add', { gold: 20 });
  await bob.click(table, 'Confirm');
  expect((await ann.click(table, 'Confirm')).text).toContain('The trade is complete');
  expect(await goldOf(ann, bob)).toEqual([30, 70]);

  await outboxEmptied();
  const inbox = await bob.command('inbox');
  expect(inbox.text).toContain('> Knock knock');
  expect(inbox.text).toContain('You received: 20 gold');
  expect(bob.dms).toEqual([]);
  // The letter was tried once, and the two notices not at all.
  expect(discord.excused.map((refusal) => refusal.code)).toEqual([code]);
});
