import { expect, test } from 'vitest';
import type { Modal } from '../stand-in/index.js';
import { goldOf, makeHeroes } from './party.js';
import { openTavern } from './tavern.js';

test('an order is posted by clicking with a typed price, and its owner hears by DM when it is filled', async () => {
  const { ann, bob, until } = await openTavern();
  await makeHeroes(ann, bob);
  const screen = await ann.command('market browse');
  await ann.click(screen, 'Order');
  await ann.choose(screen, 'Potions');
  await ann.choose(screen, 'Healing Potion');
  await ann.submit(await ann.choose<Modal>(screen, 'Type a number…'), '17');
  await ann.click(screen, 'Post it');
  expect(screen.text).toContain('at 17 gold each');

  await bob.command('buy', { item: 'healing-potion' });
  await bob.choose(await bob.command('market browse'), /^Sell #1/);
  expect((await until(() => ann.dms[0])).text).toContain('filled your order: Healing Potion for 17 gold');
  expect(await goldOf(ann, bob)).toEqual([33, 57]);
});
