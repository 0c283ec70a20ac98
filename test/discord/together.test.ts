import { expect, it } from 'vitest';
import { registerCommands } from '../../src/discord/registration.js';
import { expectRefusal, makeHeroes } from './party.js';
import { openTavern } from './tavern.js';

it('offers a member’s card, a trade and a duel in their context menu', async () => {
  const { discord, bot, ann, bob, cat } = await openTavern();
  await makeHeroes(ann, bob);
  expect((await ann.memberMenu('Hero card', bob)).text).toContain('Bob');
  for (const entry of ['Trade', 'Duel']) expect((await ann.memberMenu(entry, bob)).pings).toEqual([bob.id]);
  expectRefusal(await ann.memberMenu('Hero card', cat), /no hero/);
  expect(await registerCommands(bot.client.rest, discord.bot.id)).toBe(false);
});

it('moves a raid on in its own message when a spell is picked in private', async () => {
  const { guild, ann, bob, until } = await openTavern();
  await makeHeroes(ann, bob);
  const raid = await ann.command('raid');
  await bob.click(raid, 'Join');
  await ann.click(raid, 'Start');
  await bob.click(raid, 'Attack');
  const own = await ann.click(raid, 'Spells');
  expect((await ann.click(own, /×/)).content).toContain('is chosen');
  await until(() => raid.text.includes('Round 2'));
  expect([own.ephemeral, guild.channel.messages.at(-1)]).toEqual([true, own]);
});
