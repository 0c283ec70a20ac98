import { expect, test } from 'vitest';
import { expectRefusal, goldOf, heroOf } from '../discord/party.js';
import { hostBot } from './hosted.js';

test('an evening of play goes on from its old buttons after a kill -9', async (context) => {
  const { ann, bob, cat, crash, until } = await hostBot(context);

  // Ann makes a hero, takes a quest, arms herself and starts a fight, all on one message.
  const game = await ann.command('look');
  const play = async (...labels: (string | RegExp)[]) => {
    for (const label of labels) expect(await ann.click(game, label)).toBe(game);
  };
  await play('Human Paladin', /^Begin/, 'Shop', 'Buy and equip Iron Sword', 'Burnt Mill');
  await play('En garde', 'Attack Fallen Shaman');
  const earlierRound = game.snapshot();
  await play(/^Attack/);
  const fighting = await heroOf(ann);
  expect(fighting.fight).not.toBeNull();

  // Bob and Cat shop, give, write, and get halfway through a trade.
  await bob.command('hero create', { race: 'orc' });
  await cat.command('hero create', { race: 'elf', name: 'Catriona' });
  await bob.command('buy', { item: 'healing potion', count: 2 });
  await bob.command('give', { player: cat, item: 'healing-potion' });
  await bob.command('message', { player: ann, text: 'Good luck at the mill' });
  const letter = await until(() => ann.dms[0]);
  await bob.command('trade open', { player: cat });
  await bob.command('trade add', { item: 'healing-potion' });
  const table = await cat.command('trade add', { gold: 15 });
  await bob.click(table, 'Confirm');

  const heap = await cat.command('nim start', { heap: 13, limit: 3 });
  await cat.click(heap, '3');
  const viewer = await ann.command('replay');
  await ann.click(viewer, 'Next');

  await crash();

  expect(await heroOf(ann)).toEqual(fighting);
  expect((await ann.click(viewer, 'Next')).content).toContain('Step 3 of');
  expect((await ann.click(viewer, 'Undo')).content).toContain('Step 2 of');
  expect((await ann.click(viewer, 'Redo')).content).toContain('Step 3 of');
  expect((await ann.click(viewer, 'Play all')).text).toContain('Ann vs Fallen Shaman');
  expect((await ann.click(viewer, 'Replay')).content).toContain('Step 1 of');
  expectRefusal(await ann.click(earlierRound, /^Attack/), 'from earlier in your game');
  expect(await heroOf(ann)).toEqual(fighting);

  await play(/^Attack/, 'Auto');
  expect(game.text).toContain('Victory over Fallen Shaman');
  await play('Hearthford', /^Reward/);
  expect(await heroOf(ann)).toMatchObject({
    level: 2,
    equipment: { weapon: 'iron-sword' },
    completedQuests: ['smoke-over-the-mill'],
  });

  expect((await cat.click(table, 'Confirm')).text).toContain('The trade is complete');
  expect(await goldOf(bob, cat)).toEqual([45, 35]);
  expect(await heroOf(cat)).toMatchObject({ name: 'Catriona', inventory: { 'healing-potion': 2 } });

  await cat.click(heap, '3');
  await cat.click(heap, '3');
  expect(heap.text).toContain('Heap=13 PEN>>1\nHeap=12 MAN>>3\nHeap=9 PEN>>1\nHeap=8 MAN>>3');
  expect((await cat.click(heap, 'My record')).text).toMatch(/Wins\D*1/i);

  await ann.submit(await ann.click(letter, 'Reply'), 'The Shaman is dead');
  await until(() => bob.dms.some(({ text }) => text.includes('> The Shaman is dead')));
  expect((await ann.command('inbox')).text).toContain('> Good luck at the mill');
});

test('the faces of a bundled world need no drawing, and so come with the first answer', async (context) => {
  const { ann, discord } = await hostBot(context);
  await ann.command('hero create', { race: 'human' });
  const shop = await ann.command('shop');
  await ann.command('go', { to: 'Burnt Mill' });
  await ann.command('engarde');
  const fight = await ann.command('attack');
  expect([shop, fight].map(({ files }) => files[0].bytes.toString('latin1', 1, 4))).toEqual(['PNG', 'PNG']);
  expect(discord.requests.filter((line) => line.startsWith('PATCH'))).toEqual([]);
});
