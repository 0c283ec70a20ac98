import { utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { scratch } from '../host/hosting.js';
import { ApiError, invalidField } from '../stand-in/errors.js';
import { openTavern } from './tavern.js';

/** A server on which all is well, with news, a role for an achievement and a fresh backup. */
async function soundServer() {
  const path = join(scratch(), 'game.db');
  const tavern = await openTavern({}, { path });
  const { discord, guild, admin, until, bot } = tavern;
  const backup = `${path}.daily-2027-01-01`;
  writeFileSync(backup, '');
  const own = guild.addRole('Arcanum', { position: 5, permissions: PermissionFlagsBits.ManageRoles });
  const prize = guild.addRole('Hero', { position: 1 });
  guild.giveRole(discord.bot, own);
  guild.giveRole(admin, guild.addRole('Owner', { position: 9 }));
  const news = guild.addChannel('news');
  await until(() => bot.client.channels.cache.has(news.id));
  await admin.command('admin settings', { 'news-channel': news, 'allow-channel': guild.channel });
  const [{ value: achievement }] = await admin.autocomplete('admin role', 'achievement', '');
  expect((await admin.command('admin role', { achievement, role: prize })).text).toContain('now gets the role');
  const check = async () => {
    const report = await admin.command('admin check');
    await until(() => report.text.includes('newest backup'));
    return report;
  };
  return { ...tavern, news, own, prize, backup, check };
}

const refusing = (error: ApiError) => ({ status: error.status, error });
const failuresIn = (report) => report.text.split('\n').filter((line) => line.startsWith('❌'));

describe('/admin check', () => {
  it('passes a sound server, with a pick and a form through which the portrait stays', async () => {
    const { admin, ann, check, db } = await soundServer();
    const report = await check();
    expect([report.ephemeral, failuresIn(report), report.text.match(/✅/g).length]).toEqual([true, [], 10]);
    await admin.choose(report, 'Pick me');
    await admin.submit(await admin.click(report, 'Try a form'), 'goose');
    expect(report.text).toMatch(/✅ A pick from a menu\n✅ A form\n\nEverything works/);
    expect([report.embeds[0].thumbnail.url, report.files.length, admin.dms.length]).toEqual([
      expect.stringContaining(report.files[0].name),
      1,
      1,
    ]);
    expect((await ann.unchecked.command('admin check')).text).toContain('Manage Server');
    expect(db.$client.prepare("select details from admin_log where command = 'admin check'").pluck().all()).toEqual([
      '{"failures":"0"}',
    ]);
  });

  it('names seven faults that meet an answer, a DM, the clock and the backup', async () => {
    const { discord, admin, backup, check } = await soundServer();
    const { faults } = discord;
    faults.failNext(/^PATCH \/webhooks/, refusing(new ApiError('tooLarge', { excused: true })));
    faults.failNext(
      /^PATCH \/webhooks/,
      refusing(Object.assign(invalidField('components.0', 'No menus'), { excused: true })),
    );
    faults.failNext(/^PATCH \/webhooks/, refusing(new ApiError('noPermission', { excused: true })));
    faults.failNext(/^POST \/webhooks/, refusing(new ApiError('blockedByAutoMod', { excused: true })));
    admin.closeDms(50007);
    discord.clock.dateAhead = -10 * 60_000;
    utimesSync(backup, new Date(0), new Date(0));
    const report = await check();
    expect(failuresIn(report)).toEqual(
      [
        /deferred picture.*413 40005.*report it/,
        /A menu.*50035.*No menus/,
        /private follow-up.*automatic moderation/,
        /A DM to you.*Privacy Settings/,
        /clock.*10 min.*synchronisation/,
        /portrait.*Missing Permissions/,
        /backup.*free space/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  it('names nine faults of channels and roles, one at a time', async () => {
    const { guild, news, own, prize, check } = await soundServer();
    const game = guild.channel;
    const planted = [
      [() => guild.editChannel(game, { botCanAttach: false }), /The game in.*lacks Attach Files/],
      [() => guild.editChannel(game, { botCanAttach: true, takesCommands: false }), /Allow Use Application Commands/],
      [
        () => guild.editChannel(game, { takesCommands: true }).editChannel(news, { botCanSend: false }),
        /news.*lacks Send Messages/,
      ],
      [() => guild.editChannel(news, { botCanSend: true, botCanView: false }), /news.*lacks View Channel/],
      [() => guild.deleteChannel(news), /news.*deleted/],
      [() => guild.permit(own, 0n), /role Hero.*lacks Manage Roles/],
      [() => guild.permit(Object.assign(own, { position: 0 }), PermissionFlagsBits.ManageRoles), /role Hero.*Drag/],
      [() => guild.permit(prize, PermissionFlagsBits.BanMembers), /role Hero.*Ban Members/],
      [() => guild.deleteRole(prize), /role Hero.*deleted/],
    ] as const;
    for (const [plant, named] of planted) {
      plant();
      expect(failuresIn(await check()).at(-1)).toMatch(named);
    }
  });

  it('names a server without the bot, and a host without backups', async () => {
    const { discord, until } = await openTavern();
    const owner = discord.addGuild('Commands only', { withoutBot: true }).addMember('Olga', { admin: true });
    const report = await owner.command('admin check');
    await until(() => report.text.includes('newest backup'));
    expect(failuresIn(report).slice(-2)).toEqual([
      expect.stringContaining('Invite it'),
      expect.stringContaining('BACKUPS_KEPT'),
    ]);
  });
});
