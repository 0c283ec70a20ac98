import { expect, type TestContext, test } from 'vitest';
import { expectRefusal, goldOf, heroOf, makeHeroes, race } from '../discord/party.js';
import type { Member } from '../stand-in/index.js';
import { hostBot } from './hosted.js';

const SWORD = { item: 'iron-sword' };

async function swordsOf(...members: Member[]) {
  return (await Promise.all(members.map(heroOf))).map(({ inventory }) => inventory['iron-sword'] ?? 0);
}

/** Ann has a sword and 20 gold. Bob, and Cat who meddles, have 50 each. */
async function marketDay(context: TestContext) {
  const host = await hostBot(context);
  await makeHeroes(host.ann, host.bob, host.cat);
  await host.ann.command('buy', SWORD);
  return host;
}

async function swordForGold(seller: Member, buyer: Member, gold: number) {
  await seller.command('trade open', { player: buyer });
  await seller.command('trade add', SWORD);
  return buyer.command('trade add', { gold });
}

test.concurrent('a trade happens whole, once, and only as both players saw it', async (context) => {
  const { ann, bob, cat, crashAnswering } = await marketDay(context);
  const seen = await swordForGold(ann, bob, 40);
  for (const label of ['Confirm', 'Cancel', 'Change my offer'])
    expectRefusal(await cat.click(seen, label), 'between two other players');
  await race(bob.click(seen, 'Confirm'), bob.click(seen, 'Confirm'));

  // Bob takes his gold back just as Ann confirms, and confirms the new table.
  const old = seen.snapshot();
  const [changed, late] = await Promise.all([bob.command('trade remove', { gold: 39 }), ann.click(old, 'Confirm')]);
  expectRefusal(late, 'The table has changed');
  await bob.click(changed, 'Confirm');
  expectRefusal(await ann.click(old, 'Confirm'), 'The table has changed');

  // Ann confirms, and slips the sword to Cat.
  const table = await bob.command('trade add', { gold: 39 });
  await ann.click(table, 'Confirm');
  await ann.command('give', { player: cat, ...SWORD });
  expectRefusal(await bob.click(table, 'Confirm'), 'Not enough of **Iron Sword**');
  expect(await goldOf(ann, bob, cat)).toEqual([20, 50, 50]);
  expect(await swordsOf(ann, bob, cat)).toEqual([0, 0, 1]);

  await cat.command('give', { player: ann, ...SWORD });
  await crashAnswering(() => bob.click(table, 'Confirm'));
  for (const member of [ann, bob]) expectRefusal(await member.click(table, 'Confirm'), 'already over');
  expectRefusal(await ann.click(table, 'Cancel'), 'already over');
  expectRefusal(await bob.command('undo'), 'sealed');
  expect(await goldOf(ann, bob, cat)).toEqual([60, 10, 50]);
  expect(await swordsOf(ann, bob, cat)).toEqual([0, 1, 0]);

  // A cancellation races the last confirmation, in both orders. The loser is shown the winner's result.
  const cancelled = await swordForGold(bob, ann, 25);
  await bob.click(cancelled, 'Confirm');
  const [tooLate] = await race(bob.click(cancelled, 'Cancel'), ann.click(cancelled, 'Confirm'));
  for (const { text } of [cancelled, tooLate]) expect(text).toContain('Nothing changed hands');
  const done = await swordForGold(bob, ann, 25);
  await bob.click(done, 'Confirm');
  const [alsoLate] = await race(ann.click(done, 'Confirm'), bob.click(done, 'Cancel'));
  for (const { text } of [done, alsoLate]) expect(text).toContain('The trade is complete');
  expect(await goldOf(ann, bob, cat)).toEqual([35, 35, 50]);
  expect(await swordsOf(ann, bob, cat)).toEqual([1, 0, 0]);
});

test.concurrent('a gift is paid for once', async (context) => {
  const { ann, bob, cat, crash, crashAnswering } = await marketDay(context);
  const [poor] = await race(bob.command('give', { player: ann, gold: 30 }), bob.command('buy', SWORD));
  expectRefusal(poor, 'Not enough gold');
  await race(ann.command('give', { player: bob, ...SWORD }), ann.command('give', { player: cat, ...SWORD }));
  expectRefusal(await cat.unchecked.command('give', { player: ann, gold: -10 }), 'whole number');
  expectRefusal(await cat.command('give', { player: cat, gold: 10 }), 'That is you');

  await cat.command('save', { name: 'rich' });
  await crashAnswering(() => cat.command('give', { player: bob, gold: 10 }));
  expectRefusal(await cat.command('load', { name: 'rich' }), 'sealed');
  expect(await goldOf(ann, bob, cat)).toEqual([50, 30, 40]);
  expect(await swordsOf(ann, bob, cat)).toEqual([0, 1, 0]);

  // The bot dies in a shower of coins. Each is with Ann or with Cat, and none that was acknowledged is taken back.
  const shower = Array.from({ length: 40 }, () => ann.command('give', { player: cat, gold: 1 }));
  await Promise.any(shower);
  await crash();
  const acknowledged = (await Promise.allSettled(shower)).filter(({ status }) => status === 'fulfilled').length;
  const [left, received] = await goldOf(ann, cat);
  expect(left + received).toBe(90);
  expect(received).toBeGreaterThanOrEqual(40 + acknowledged);
});

test.concurrent('a quest pays once', async (context) => {
  const { ann, bob, cat, crashAnswering } = await marketDay(context);
  const quest = { quest: 'smoke-over-the-mill' };
  await bob.command('buy', SWORD);
  for (const hero of [ann, bob]) {
    await hero.command('quest begin', quest);
    await hero.command('equip', SWORD);
    await hero.command('go', { to: 'burnt-mill' });
    await hero.command('engarde');
    // Two claims beside the killing blow are both too far from the giver.
    await race(
      hero.command('attack', { auto: true }),
      hero.command('quest reward', quest),
      hero.command('quest reward', quest),
    );
    await hero.command('go', { to: 'hearthford' });
  }
  const before = await goldOf(ann, bob, cat);

  const town = await ann.command('look');
  expectRefusal(await cat.click(town, /^Reward/), 'another player');
  await race(ann.click(town, /^Reward/), ann.click(town, /^Reward/), ann.command('quest reward', quest));
  await ann.command('undo');
  await ann.command('quest reward', quest);

  const bobsTown = await bob.command('look');
  await crashAnswering(() => bob.click(bobsTown, /^Reward/));
  expectRefusal(await bob.click(bobsTown, /^Reward/), 'from earlier in your game');
  expectRefusal(await bob.command('quest reward', quest), 'its reward was paid');

  expect(await goldOf(ann, bob, cat)).toEqual([before[0] + 40, before[1] + 40, 50]);
  for (const hero of [ann, bob]) expect((await heroOf(hero)).inventory['oak-buckler']).toBe(1);
});

test.concurrent('a listing is sold once, at the price that the buyer saw', async (context) => {
  const { ann, bob, cat, crashAnswering } = await marketDay(context);
  const list = (price: number) => ann.command('market sell', { ...SWORD, price });
  const [, second] = await Promise.all([list(10), list(10)]);
  expectRefusal(second, /Not enough of|carry no/);
  expectRefusal(await cat.command('market cancel', { listing: '1' }), "another player's");

  // Ann raises the price while Bob is looking at the old one.
  const cheap = await bob.command('market browse');
  await ann.command('market cancel', { listing: '1' });
  const listed = await list(35);
  expectRefusal(await bob.choose(cheap, /^Buy/), 'sold or taken back');

  const [bobs, cats] = await Promise.all([bob.command('market browse'), cat.command('market browse')]);
  await race(
    bob.choose(bobs, /^Buy/),
    bob.unchecked.choose(bobs, /^Buy/),
    cat.choose(cats, /^Buy/),
    ann.click(listed, 'Take it back'),
  );
  expect(await goldOf(ann, bob, cat)).toEqual([55, 15, 50]);
  expect(await swordsOf(ann, bob, cat)).toEqual([0, 1, 0]);

  await bob.command('market sell', { ...SWORD, price: 20 });
  const stall = await cat.command('market browse');
  await crashAnswering(() => cat.choose(stall, /^Buy/));
  expect((await cat.unchecked.choose(stall, /^Buy/)).ephemeral).toBe(true);
  for (const member of [ann, bob, cat]) expectRefusal(await member.command('undo'), 'sealed');
  expect(await goldOf(ann, bob, cat)).toEqual([55, 35, 30]);
  expect(await swordsOf(ann, bob, cat)).toEqual([0, 0, 1]);
});
