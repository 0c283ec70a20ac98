import { expect, test } from 'vitest';
import { schedule } from '../../src/db/queue.js';
import { makeHeroes } from './party.js';
import { openTavern } from './tavern.js';

const SEND = /^POST \/channels\/\d+\/messages/;
/** discord.js itself tries a request four times before the outbox hears of a failure. */
const ONE_ATTEMPT = 4;

async function troubledPost(fault: { status: number; times: number; applied?: boolean }) {
  const tavern = await openTavern();
  const { discord, ann, bob, until, skip } = tavern;
  await makeHeroes(ann, bob);
  discord.faults.failNext(SEND, fault);
  const receipt = await ann.command('message', { player: bob, text: 'Through the storm' });
  const sends = () => discord.requests.filter((line) => SEND.test(line)).length;
  /** Waits for the sender's receipt, skipping the pauses between attempts. */
  const receiptSays = (words: string) =>
    until(() => {
      skip(1000);
      return receipt.text.includes(words);
    });
  return { ...tavern, sends, receiptSays };
}

test('a DM that fails for a while is tried again', async () => {
  const { bob, receiptSays, sends } = await troubledPost({ status: 503, times: 2 * ONE_ATTEMPT });
  await receiptSays('was delivered');
  expect(sends()).toBe(2 * ONE_ATTEMPT + 1);
  expect(bob.dms).toHaveLength(1);
});

test('a DM that arrived although Discord reported a failure is not sent twice', async () => {
  const { bob, receiptSays, sends } = await troubledPost({ status: 502, times: ONE_ATTEMPT, applied: true });
  await receiptSays('was delivered');
  expect(sends()).toBe(ONE_ATTEMPT + 1);
  expect(bob.dms).toHaveLength(1);
});

test('after six attempts the outbox gives up, tells the sender, and carries the next letter', async () => {
  const { discord, ann, bob, receiptSays, sends, until } = await troubledPost({ status: 500, times: 1000 });
  await receiptSays('waits in the inbox');
  expect(sends()).toBe(6 * ONE_ATTEMPT);
  expect((await bob.command('inbox')).text).toContain('Through the storm');
  discord.faults.clear();
  await ann.command('message', { player: bob, text: 'Clear skies' });
  expect((await until(() => bob.dms[0])).text).toContain('Clear skies');
});

test('a letter that waits for its next attempt is dropped once its reader blocks the sender', async () => {
  const { ann, bob, receiptSays, sends } = await troubledPost({ status: 500, times: 1000 });
  await bob.command('block', { player: ann });
  await receiptSays('waits in the inbox');
  expect(sends()).toBeLessThan(6 * ONE_ATTEMPT);
  expect(bob.dms).toEqual([]);
});

test('letters arrive in order, through a DM channel that is opened once', async () => {
  const { discord, ann, bob, outboxEmptied } = await openTavern();
  await makeHeroes(ann, bob);
  for (const text of ['one', 'two', 'three']) await ann.command('message', { player: bob, text });
  await outboxEmptied();
  expect(bob.dms.map(({ embeds }) => embeds[0].description)).toEqual(['> one', '> two', '> three']);
  expect(discord.requests.filter((line) => line.includes('/users/@me/channels'))).toHaveLength(1);
});

test('leaves a closed inbox alone for an hour, or until its owner turns DMs on', async () => {
  const { discord, ann, bob, skip, outboxEmptied } = await openTavern();
  await makeHeroes(ann, bob);
  const write = async (letters = 1) => {
    for (let letter = 0; letter < letters; letter++) await ann.command('message', { player: bob, text: 'Hello' });
    await outboxEmptied();
    return [discord.excused.filter(({ code }) => code === 50007).length, bob.dms.length];
  };
  bob.closeDms();
  expect(await write(5)).toEqual([1, 0]);
  skip(3_600_000);
  expect(await write()).toEqual([2, 0]);
  bob.openDms();
  await bob.command('settings', { dms: true });
  expect(await write()).toEqual([2, 1]);
  expect((await bob.command('inbox')).text).toContain('7 in all');
});

test('a long queue of one kind holds up no other', async () => {
  const { db, guild, ann, bob, until } = await openTavern();
  await makeHeroes(ann, bob);
  for (let day = 0; day < 3000; day++) schedule(db, { serverId: guild.id, name: 'news-review', key: String(day) });
  await ann.command('message', { player: bob, text: 'Me first' });
  await until(() => bob.dms[0]);
  expect(db.$client.prepare('select count(*) from jobs').pluck().get()).toBeGreaterThan(0);
});
