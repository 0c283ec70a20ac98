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

it('plays an open table on one message, and makes one move of two clicks at once', async () => {
  const { guild, ann, bob, cat, until } = await openTavern();
  const table = await ann.command('nim start', { open: true, heap: 21, limit: 3, pupil: 'quill' });
  const answers = await Promise.all([bob, cat].map((member) => member.click(table, '2')));
  const late = answers.find((answer) => answer !== table);
  expectRefusal(late, /No harm done/);
  expect(table.text.match(/(Bob|Cat)>>2/g)).toHaveLength(1);
  await (table.text.includes('Bob>>') ? cat : bob).click(late, '1');
  await until(() => /Bob>>.*Cat>>|Cat>>.*Bob>>/s.test(table.text));
  expect(guild.channel.messages.filter(({ ephemeral }) => !ephemeral)).toEqual([table]);
});

it('says by DM that it is your turn in a slow match, unless the mover is muted', async () => {
  const { db, ann, bob, outboxEmptied } = await openTavern();
  const match = await ann.command('nim start', { opponent: bob, slow: true, heap: 21 });
  await bob.click(match, 'Accept');
  await bob.click(match, '1');
  await outboxEmptied();
  db.$client.exec(
    "insert into sanctions (server_id, digest, player_id, kind, at) select server_id, '', id, 'mute', 0 from players where name = 'Ann'",
  );
  await ann.click(match, '1');
  await outboxEmptied();
  expect([ann, bob].map(({ dms }) => dms.map(({ text }) => text))).toEqual([
    [expect.stringMatching(/Your turn: \*\*Bob/)],
    [expect.stringContaining('challenges you')],
  ]);
});
