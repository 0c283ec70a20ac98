import { expect, it } from 'vitest';
import type { Modal } from '../stand-in/index.js';
import { goldOf, makeHeroes } from './party.js';
import { openTavern } from './tavern.js';

const CALLBACK = '/callback';

async function withHeroes() {
  const tavern = await openTavern();
  const { discord, db, ann, bob } = tavern;
  await makeHeroes(ann, bob);
  const before = discord.requests.length;
  const callbacks = () => discord.requests.slice(before).filter((line) => line.endsWith(CALLBACK));
  const give = () => ann.command('give', { player: bob, gold: 5 });
  const given = () => db.$client.prepare("select 50 - gold from heroes where name = 'Ann'").pluck().get();
  return { ...tavern, callbacks, give, given };
}

it('makes no move after a lost answer until Discord takes one for it', async () => {
  const { discord, ann, until, unanswered, callbacks, give } = await withHeroes();
  discord.faults.failNext(CALLBACK, { status: 503, times: Infinity });
  void give();
  await until(() => callbacks().length > 1);
  void give();
  await until(() => unanswered() === 2);
  discord.faults.clear();
  discord.faults.expireNext();
  await expect(give()).rejects.toThrow('time was up');
  expect(await goldOf(ann)).toEqual([45]);
});

it.each([502, 'reset', 'hang'] as const)(
  'holds moves back during %s, and answers them all after it',
  async (status) => {
    const { discord, until, callbacks, give, given } = await withHeroes();
    discord.faults.failNext(CALLBACK, { status, times: Infinity });
    const gifts = [give()];
    await until(() => callbacks().length > 1);
    gifts.push(give(), give());
    await until(() => new Set(callbacks()).size === 3);
    expect(given()).toBe(5);
    discord.faults.clear();
    for (const { text } of await Promise.all(gifts)) expect(text).toContain('5 gold');
    expect(given()).toBe(15);
  },
);

it('counts an answer that came too late as lost', async () => {
  const { discord, until, unanswered, give, given } = await withHeroes();
  discord.faults.expireNext(3);
  for (const count of [1, 2, 3]) {
    void give();
    await until(() => unanswered() === count);
  }
  expect(given()).toBe(5);
});

it('opens a form at the first press after a lost answer, and then defers no more', async () => {
  const { discord, ann, bob, until, warnings, give } = await withHeroes();
  const picker = await bob.click(await ann.command('trade open', { player: bob }), 'Change my offer');
  discord.faults.expireNext();
  void ann.command('help');
  await until(() => warnings[0]);
  expect((await bob.click<Modal>(picker, 'Add gold')).kind).toBe('modal');
  const before = discord.requests.length;
  await give();
  expect(discord.requests.slice(before).filter((line) => line.includes('/webhooks/'))).toEqual([]);
});

it('asks for a second try at a form that a move opens, if its first was deferred', async () => {
  const { discord, ann, until, warnings } = await openTavern();
  await ann.command('world play', { world: 'duchess' });
  for (const text of ['w, n, n, wear boots, n, x prints', 'e, x chart, go study']) await ann.command('do', { text });
  await ann.command('do', { text: 'accuse colonel' });
  discord.faults.expireNext();
  void ann.command('help');
  // On a busy machine, a portrait that came too late has left a warning too.
  await until(() => warnings.some(({ message }) => message.includes('three seconds')));
  expect((await ann.command('do', { text: 'say what made them' })).text).toContain('Please try again');
  expect((await ann.command<Modal>('do', { text: 'say what made them' })).kind).toBe('modal');
});

it('lets no update that is still being tried overwrite a later one', async () => {
  const { discord, ann, bob, until, callbacks } = await withHeroes();
  await ann.command('trade open', { player: bob });
  const table = await ann.command('trade add', { gold: 5 });
  const before = callbacks().length;
  discord.faults.failNext(CALLBACK, { status: 429, retryAfterMs: 1900 });
  const first = ann.click(table, 'Confirm');
  await until(() => callbacks().length > before);
  await Promise.all([first, bob.click(table, 'Confirm')]);
  expect(table.text).toContain('The trade is complete');
});
