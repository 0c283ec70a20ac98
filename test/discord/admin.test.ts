import { ChannelType } from 'discord.js';
import { expect, test } from 'vitest';
import { expectRefusal, goldOf, makeHeroes, SANDPIT } from './party.js';
import { openTavern } from './tavern.js';

test('the bot checks Manage Server itself, since a server can open any command to anyone', async () => {
  const { discord, ann, admin } = await openTavern();
  await makeHeroes(ann);
  const attempts = {
    'admin grant': { player: ann, gold: 1000 },
    'admin remove': { player: ann, gold: 1 },
    'admin ledger': { player: ann },
    'admin audit': {},
    'admin settings': { trading: false },
    'admin world upload': { file: SANDPIT },
    'admin world download': { world: 'arcanum' },
    'admin world remove': { world: 'arcanum' },
  };
  for (const [name, options] of Object.entries(attempts))
    expectRefusal(await ann.unchecked.command(name, options), 'Manage Server');
  expect(await ann.unchecked.autocomplete('admin grant', 'item', '')).toEqual([]);
  expect(discord.commands.find(({ name }) => name === 'admin')).toMatchObject({ default_member_permissions: '32' });

  await admin.command('admin grant', { player: ann, gold: 5 });
  expect(await goldOf(ann)).toEqual([55]);
});

test('a world is uploaded, played, downloaded as it came, and seen by no other server', async () => {
  const { discord, ann, admin } = await openTavern();
  const uploaded = await admin.command('admin world upload', { file: SANDPIT });
  expect(uploaded).toMatchObject({ ephemeral: true, content: expect.stringContaining('ready to play') });
  await ann.command('world play', { world: 'sandpit' });
  expect((await ann.command('hero create', { race: 'human' })).text).toContain('Sand in every direction');
  const { files, ephemeral } = await admin.command('admin world download', { world: 'sandpit' });
  expect([files[0].bytes, ephemeral]).toEqual([SANDPIT.bytes, true]);
  const stranger = discord.addGuild('Keep').addMember('Dan');
  expectRefusal(await stranger.command('world play', { world: 'sandpit' }), 'no world called');

  const faulty = Buffer.from(SANDPIT.bytes.toString().replace('items: spade', 'items: spad'));
  const report = await admin.command('admin world upload', { file: { ...SANDPIT, bytes: faulty } });
  expectRefusal(report, 'was not stored');
  expect(report.text).toMatch(/sandpit\.yml:\d+: "spad"/);
  const huge = { ...SANDPIT, bytes: Buffer.alloc(3 * 1024 * 1024, '#') };
  expectRefusal(await admin.command('admin world upload', { file: huge }), '2 MB');
  expect((await ann.command('look')).text).toContain('Sand in every direction');
});

test("a Confirm button is no use to someone who has since lost the admin's permission", async () => {
  const { guild, admin } = await openTavern();
  await admin.command('admin world upload', { file: SANDPIT });
  const question = await admin.command('admin world remove', { world: 'sandpit' });
  guild.addMember(admin, { admin: false });
  expectRefusal(await admin.click(question, 'Confirm'), 'Manage Server');
  expect((await admin.command('world list')).text).toContain('Sandpit');
});

test('the game keeps to the allowed channels, but mail, help and admins work anywhere', async () => {
  const { guild, ann, admin } = await openTavern();
  const earlier = await ann.command('hero create', { race: 'human' });
  const den = guild.addChannel('den');
  await admin.command('admin settings', { 'allow-channel': den });

  expectRefusal(await ann.command('look'), `<#${den.id}>`);
  expectRefusal(await ann.click(earlier, 'Shop'), `<#${den.id}>`);
  expect((await ann.in(den).command('look')).text).toContain('Hearthford');
  for (const name of ['inbox', 'help', 'settings', 'privacy export'])
    expect((await ann.command(name)).text).not.toContain('not played in this channel');

  await admin.command('admin settings', { 'all-channels': true });
  expect(await ann.click(earlier, 'Shop')).toBe(earlier);
});

test('a channel that the bot can neither see nor write in can still be played in', async () => {
  const { guild, ann } = await openTavern();
  const cellar = guild.addChannel('cellar', { botCanView: false, botCanSend: false });
  const screen = await ann.in(cellar).command('hero create', { race: 'human' });
  expect((await ann.click(screen, 'Shop')).text).toContain('Iron Sword');
});

test('any channel with commands can be allowed, and the news takes only one with posts', async () => {
  const { guild, ann, admin } = await openTavern();
  const { GuildText, GuildAnnouncement, GuildVoice, GuildStageVoice, GuildForum, GuildMedia } = ChannelType;
  const withPosts = [GuildText, GuildAnnouncement, GuildVoice, GuildStageVoice].map((type) =>
    guild.addChannel('hall', { type }),
  );
  const boards = [GuildForum, GuildMedia].map((type) => guild.addChannel('board', { type }));
  for (const channel of [...withPosts, ...boards, guild.addPrivateThread('plans')]) {
    await admin.command('admin settings', { 'all-channels': true, 'allow-channel': channel });
    const place = boards.includes(channel) ? guild.addPrivateThread('post', channel) : channel;
    expect((await ann.in(place).command('look')).ephemeral).toBe(false);
    const { text } = await admin.command('admin settings', { 'news-channel': channel });
    expect(text.includes('cannot post')).toBe(!withPosts.includes(channel));
  }
  expectRefusal(await ann.command('look'), 'not played in this channel');
  const category = guild.addChannel('Games', { type: ChannelType.GuildCategory });
  await expect(admin.command('admin settings', { 'allow-channel': category })).rejects.toThrow('offers no');
});
