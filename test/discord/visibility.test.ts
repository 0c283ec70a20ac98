import { expect, test } from 'vitest';
import { makeHeroes } from './party.js';
import { openTavern } from './tavern.js';

const hasConfirm = ({ components, ephemeral }) => !ephemeral && JSON.stringify(components).includes('trade confirm');

test('private play leaves the channel alone, but what is shared stays public', async () => {
  const { ann, bob } = await openTavern();
  await makeHeroes(ann, bob);
  const before = await ann.command('look');
  await ann.command('settings', { private: true });
  const game = await ann.click(before, 'Bag');
  expect([before.ephemeral, game.ephemeral]).toEqual([false, true]);
  expect(await ann.click(game, 'Look')).toBe(game);
  expect((await bob.command('look')).ephemeral).toBe(false);
  expect((await ann.command('give', { player: bob, gold: 1 })).ephemeral).toBe(false);
  for (const shared of ['trade open', 'duel'])
    expect((await ann.command(shared, { player: bob })).ephemeral).toBe(false);
});

test("a server's default is for those who have not chosen", async () => {
  const { admin, ann, bob } = await openTavern();
  await makeHeroes(ann, bob);
  await admin.command('admin settings', { private: true });
  await bob.command('settings', { private: false });
  expect([(await ann.command('look')).ephemeral, (await bob.command('look')).ephemeral]).toEqual([true, false]);
});

test('a trade has one live table, and an old one leads to it', async () => {
  const { ann, bob, until } = await openTavern();
  await makeHeroes(ann, bob);
  const first = await ann.command('trade open', { player: bob });
  const unedited = first.snapshot();
  const live = async (table) => {
    await until(() => first.channel.messages.filter(hasConfirm).length === 1);
    expect(first.channel.messages.find(hasConfirm)).toBe(table);
  };
  await ann.command('trade add', { gold: 5 });
  const third = await bob.command('trade add', { gold: 7 });
  await live(third);
  await ann.click(third, 'Confirm');
  expect(await bob.click(unedited, 'Confirm')).toMatchObject({
    ephemeral: true,
    text: expect.stringContaining('7 gold'),
  });
  await live(third);
  await bob.click(first, 'Your trade');
  await live(first);
  expect((await bob.click(first, 'Confirm')).text).toContain('complete');
});
