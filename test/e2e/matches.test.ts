import { expect, type TestContext, test } from 'vitest';
import { expectRefusal, goldOf, heroOf, makeHeroes, race, SANDPIT } from '../discord/party.js';
import { hostBot } from './hosted.js';

/** In the sandpit every blow is the same, so a test knows which is the last. */
async function inTheSandpit(context: TestContext) {
  const host = await hostBot(context);
  expect((await host.admin.command('admin world upload', { file: SANDPIT })).text).toContain('ready to play');
  await host.admin.command('admin settings', { world: 'sandpit' });
  await makeHeroes(host.ann, host.bob, host.cat, host.admin);
  return host;
}

test.concurrent('a raid of three pays each of them once, across a kill -9 in mid-round and another at the last blow', async (context) => {
  const { ann, bob, cat, admin, crash, crashAnswering } = await inTheSandpit(context);
  const party = [ann, bob, cat];
  const raid = await ann.command('raid');
  await Promise.all([bob.click(raid, 'Join'), cat.click(raid, 'Join')]);
  await race(ann.click(raid, 'Start'), bob.click(raid, 'Start'));
  const round = () => Promise.all(party.map((hero) => hero.click(raid, 'Attack')));
  await round();

  await ann.click(raid, 'Attack');
  await crash();
  expectRefusal(await ann.click(raid, 'Attack'), 'already chosen');
  expectRefusal(await admin.click(raid, 'Attack'), 'not in this party');
  expectRefusal(await ann.click(raid, 'Press on'), 'not up yet');
  await bob.click(raid, 'Attack');
  expect((await cat.click(raid, 'Attack')).text).toContain('Round 3.');
  await round();

  await ann.click(raid, 'Attack');
  await bob.click(raid, 'Attack');
  expect(await goldOf(...party)).toEqual([50, 50, 50]);
  await crashAnswering(() => cat.click(raid, 'Attack'));
  for (const answer of await round()) expectRefusal(answer, 'has moved on');
  for (const hero of party)
    expect(await heroOf(hero)).toMatchObject({ gold: 61, experience: 13, inventory: { spade: 1 }, healthLeft: 100 });
  expect(await goldOf(admin)).toEqual([50]);
});

test.concurrent('a staked duel pays once, across a kill -9 as the stakes are taken and another at the last blow', async (context) => {
  const { ann, bob, cat, crashAnswering } = await inTheSandpit(context);
  const challenge = await ann.command('duel', { player: bob, stake: 20 });
  expect(challenge.pings).toEqual([bob.id]);
  expectRefusal(await cat.click(challenge, 'Accept'), 'between other players');
  await crashAnswering(() => bob.click(challenge, 'Accept'));

  // The answer was lost, so the old button leads to the duel as it stands.
  const standing = await bob.click(challenge, 'Accept');
  expectRefusal(standing, 'has moved on');
  expect(await goldOf(ann, bob)).toEqual([30, 30]);
  expectRefusal(await ann.command('undo'), 'sealed');
  const duel = await bob.click(standing, /^Attack/);
  expect(duel.ephemeral).toBe(false);
  expectRefusal(await bob.click(duel, /^Attack/), 'not your turn');
  expectRefusal(await bob.click(duel, 'Claim the win'), 'not up yet');
  for (const hero of [ann, bob, ann, bob, ann, bob, ann])
    await race(hero.click(duel, /^Attack/), hero.click(duel, /^Attack/));

  await crashAnswering(() => bob.click(duel, /^Attack/));
  const result = await bob.click(duel, /^Attack/);
  expectRefusal(result, 'has moved on');
  expect(result.text).toContain('40 gold');
  expectRefusal(await ann.click(duel, 'Yield'), 'has moved on');
  expect(await heroOf(ann)).toMatchObject({ gold: 30, experience: 0, healthLeft: 100 });
  expect(await heroOf(bob)).toMatchObject({ gold: 70, experience: 1, healthLeft: 100 });
});
