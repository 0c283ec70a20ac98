import { PermissionFlagsBits as Permission } from 'discord.js';
import { expect, it } from 'vitest';
import { DAY_MS } from '../../src/engine/calendar.js';
import { expectRefusal, makeHeroes } from './party.js';
import { openTavern } from './tavern.js';

/** Earned by a first gift. */
const achievement = 'you-shouldnt-have';
const UNHEARD_OF = 1n << 60n;

async function withRole() {
  const tavern = await openTavern();
  const { discord, guild, admin, ann, bob, until, warnings } = tavern;
  const role = guild.addRole('Patron');
  guild.giveRole(discord.bot, guild.addRole('Arcanum', { position: 3, permissions: Permission.ManageRoles }));
  guild.giveRole(admin, guild.addRole('Steward', { position: 2 }));
  await makeHeroes(ann, bob);
  const link = (chosen = role) => admin.command('admin role', { achievement, role: chosen });
  const isGiven = () => guild.rolesOf(ann.user).includes(role);
  const earn = async () => {
    await ann.command('give', { player: bob, gold: 1 });
    await until(() => warnings[0] || isGiven());
  };
  return { ...tavern, role, link, isGiven, earn };
}

it('refuses a role that can moderate or manage anything, and names what it can do', async () => {
  const { guild, role, link } = await withRole();
  const powers = Object.keys(Permission).filter((name) => /^(Admin|Manage|Pin|ViewAudit)|Members$/.test(name));
  for (const permissions of [...powers.map((name) => Permission[name]), UNHEARD_OF])
    expectRefusal(await link(guild.addRole('Staff', { permissions })), 'more than an ordinary member');
  expectRefusal(
    await link(guild.addRole('Owner', { position: 9, permissions: Permission.Administrator })),
    'Administrator',
  );
  guild.permit(role, Permission.ManageMessages, guild.channel);
  expectRefusal(await link(), `Manage Messages (<#${guild.channel.id}>)`);
});

it('gives a role with a member’s permissions and a channel of its own', async () => {
  const { guild, role, link, earn, isGiven } = await withRole();
  const { SendMessages, AddReactions, Speak, ChangeNickname, MentionEveryone, ViewChannel } = Permission;
  guild.permit(role, SendMessages | AddReactions | Speak | ChangeNickname | MentionEveryone);
  guild.permit(role, ViewChannel | SendMessages, guild.addChannel('lounge'));
  await link();
  await earn();
  expect(isGiven()).toBe(true);
});

it.each(['server', 'channel'])('holds back a role for as long as it has a power in the %s', async (where) => {
  const { guild, admin, role, link, earn, isGiven, skip, until } = await withRole();
  const channel = where === 'channel' ? guild.channel : undefined;
  await link();
  guild.permit(role, Permission.ManageWebhooks, channel);
  await earn();
  expect(isGiven()).toBe(false);
  const { content } = await admin.command('admin log');
  expect(content).toMatch(/is not giving the role \*\*Patron.*Manage Webhooks/);
  expect(content).not.toContain('Discord refused');
  guild.permit(role, 0n, channel);
  if (channel) await link();
  else skip(DAY_MS);
  await until(isGiven);
});

it('asks Discord itself, since the process that gives a role may not hear of its server', async () => {
  const { role, link, earn, isGiven } = await withRole();
  await link();
  role.permissions = Permission.Administrator;
  await earn();
  expect(isGiven()).toBe(false);
});

it('gives no role that it could not check, nor one that an admin has stopped since', async () => {
  const { discord, db, admin, link, earn, isGiven, skip, until } = await withRole();
  await link();
  discord.faults.failNext(/^GET \/guilds\/\d+\/channels/, { status: 503, times: 4 });
  await earn();
  await admin.command('admin role', { achievement });
  skip(DAY_MS);
  await until(() => !db.$client.prepare("select 1 from jobs where name = 'role'").get());
  expect(isGiven()).toBe(false);
});
