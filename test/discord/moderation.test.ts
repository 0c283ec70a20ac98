import { PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import type { Modal } from '../stand-in/index.js';
import { expectRefusal, goldOf, makeHeroes } from './party.js';
import { openTavern } from './tavern.js';

/** Earned by a first gift. */
const ACHIEVEMENT = 'you-shouldnt-have';

test('abuse by DM is reported, its sender banned, erasing lifts nothing, and an admin does', async () => {
  const { discord, db, guild, ann, bob, admin, until } = await openTavern();
  await makeHeroes(ann, bob);
  await bob.command('message', { player: ann, text: '**You** are a turnip, @everyone' });
  const dm = await until(() => ann.dms[0]);
  expect((await ann.click(dm, 'Report')).text).toContain("has gone to the server's admins");
  expectRefusal(await ann.click(dm, 'Report'), 'already reported');
  expect(dm.edits).toBe(0);

  const reports = await admin.command('admin reports');
  expect(reports.ephemeral).toBe(true);
  expect(reports.text).toMatch(/Bob \(@bob\).*Ann \(@ann\).*> \\\*\\\*You\\\*\\\* are a turnip, @\u200beveryone/s);
  expectRefusal(await admin.command('admin ban', { player: discord.bot }), 'Bots do not play');
  await admin.command('admin ban', { player: bob, reason: 'Vegetables' });
  const refusal = await bob.command('message', { player: ann, text: 'A parsnip, then' });
  expectRefusal(refusal, 'has banned you');
  expect(refusal.text).toContain('> Vegetables');

  expect(await goldOf(bob)).toEqual([50]);
  await bob.click(await bob.click(refusal, 'Erase my data'), 'Confirm');
  expectRefusal(await bob.command('hero create', { race: 'orc' }), 'has banned you');
  const tables = db.$client.prepare("select name from sqlite_master where type = 'table'").pluck().all();
  const left = JSON.stringify(tables.map((table) => db.$client.prepare(`select * from ${table}`).all()));
  expect(left).not.toMatch(new RegExp(`${bob.id}|"Bob"|turnip|Vegetables`));

  await admin.command('admin unban', { player: bob });
  await bob.command('hero create', { race: 'orc' });
  expect(await goldOf(bob)).toEqual([0]);
  expect((await admin.command('admin log')).text).toMatch(/Ada.*admin unban.*Ada.*admin ban/s);
  expect(guild.channel.messages.filter(({ text, ephemeral }) => !ephemeral && text.includes('turnip'))).toEqual([]);
});

test('a member who has left cannot reply, even from a form that was open, but can stop DMs', async () => {
  const { guild, ann, bob, until } = await openTavern();
  await makeHeroes(ann, bob);
  await ann.command('message', { player: bob, text: 'Farewell' });
  const dm = await until(() => bob.dms[0]);
  const form = await bob.click<Modal>(dm, 'Reply');
  guild.removeMember(bob);
  expect((await bob.submit(form, 'And another thing')).text).toContain('no longer a member');
  expect((await bob.click(dm, 'Reply')).text).toContain('no longer a member');
  expect((await bob.click(dm, 'Stop DMs')).text).toContain('no more DMs');
  expect((await ann.command('inbox')).text).not.toContain('another thing');
});

test('an achievement gives a role that both the bot and the admin could give', async () => {
  const { discord, guild, ann, bob, cat, admin, until } = await openTavern();
  const { ManageGuild, ManageRoles } = PermissionFlagsBits;
  const [patron, elder, lord] = [1, 3, 5].map((position) => guild.addRole(`Rank ${position}`, { position }));
  const botRole = guild.addRole('Arcanum', { position: 4, permissions: ManageRoles, managed: true });
  const link = (role, by = admin) => by.command('admin role', { achievement: ACHIEVEMENT, role });
  expectRefusal(await link(patron), 'the bot needs Manage Roles');
  guild.giveRole(discord.bot, botRole);
  guild.giveRole(admin, guild.addRole('Steward', { position: 2 }));
  guild.giveRole(cat, guild.addRole('Clerk', { position: 2, permissions: ManageGuild }));
  expectRefusal(await link(lord), "not below the bot's highest role");
  expectRefusal(await link(elder), 'not below your own');
  expectRefusal(await link(botRole), 'manages that role itself');
  expectRefusal(await link(patron, cat.unchecked), 'You need Manage Roles');

  await makeHeroes(ann, bob, cat);
  await ann.command('give', { player: bob, gold: 1 });
  expect((await link(patron)).text).toContain('have it already (1)');
  await bob.command('give', { player: ann, gold: 1 });
  await until(() => [ann, bob].every(({ user }) => guild.rolesOf(user).includes(patron)));
  expect(guild.rolesOf(cat.user)).not.toContain(patron);

  guild.deleteRole(patron);
  await cat.command('give', { player: ann, gold: 1 });
  await until(async () => (await admin.command('admin log')).text.includes('Discord refused to give the role'));
  expect((await admin.command('admin role', { achievement: ACHIEVEMENT })).text).toContain('no longer gives a role');
});
