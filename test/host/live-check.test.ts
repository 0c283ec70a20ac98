import { join } from 'node:path';
import { expect, it } from 'vitest';
import { COMMANDS } from '../../src/features/list.js';
import { sampleEmoji, sampleScreens } from '../../src/host/samples.js';
import { ApiError, invalidField } from '../stand-in/errors.js';
import { arcanum, scratch, tavern } from './hosting.js';

const live = (discord, id) => arcanum(discord, join(scratch(), 'new.db'), ['doctor', '--live', id]);
const refusing = (error: ApiError, times = 1) => ({ status: error.status, error, times });
const complaints = (stdout) => stdout.split('\n').filter((line) => line.startsWith('✗'));

it('samples every kind of picture, a file, and each command’s emoji', async () => {
  const screens = (await sampleScreens('en')).map(({ reply }) => reply);
  expect(screens.filter(({ refusal }) => refusal)).toEqual([]);
  const kinds = screens.map(
    ({ screen }) => (screen.picture ?? screen.portrait)?.subject.kind ?? (screen.file && 'file'),
  );
  expect(kinds).toEqual(expect.arrayContaining(['card', 'map', 'portrait', 'reliquary', 'siege', 'chart', 'file']));
  const emoji = [...COMMANDS.values()].flatMap((definition) => definition.emoji ?? []);
  expect(sampleEmoji()).toEqual(expect.arrayContaining(emoji));
});

it('sends, edits and deletes them all, and leaves the channel empty', async () => {
  const { discord } = await tavern();
  const { channel } = discord.addGuild('Secret Society');
  const { code, stdout } = await live(discord, channel.id);
  expect([code, complaints(stdout), channel.messages, discord.refusals]).toEqual([0, [], [], []]);
  const counts = ['POST', 'PATCH', 'DELETE'].map(
    (verb) => discord.requests.filter((line) => line.startsWith(`${verb} /channels`)).length,
  );
  expect(Math.min(...counts)).toBeGreaterThan(25);
  expect(stdout).not.toMatch(new RegExp(`${discord.token}|Secret Society`));
});

it('names a channel that is gone, hidden or closed, and tries no further', async () => {
  const { discord } = await tavern();
  const guild = discord.addGuild('Tavern');
  const [gone, hidden, closed] = [{}, { botCanView: false }, { botCanSend: false }].map((rights) =>
    guild.addChannel('x', rights),
  );
  gone.delete();
  const runs = await Promise.all([gone, hidden, closed].map(({ id }) => live(discord, id)));
  expect(runs.map(({ code, stdout }) => [code, ...complaints(stdout)])).toEqual(
    [/10003.*Copy Channel ID/, /50001.*View Channel/, /50013.*Send Messages/].map((named) => [
      1,
      expect.stringMatching(named),
    ]),
  );
});

it('names each screen and emoji that is refused, and at which step', async () => {
  const { discord } = await tavern();
  const { channel } = discord.addGuild('Tavern');
  discord.unknownEmoji.add('🩺');
  const running = live(discord, channel.id);
  await discord.until(() => discord.requests.filter((line) => line.startsWith('DELETE')).length >= 2, 60_000);
  discord.faults.failNext(/^POST \/channels/, refusing(new ApiError('blockedByAutoMod')));
  discord.faults.failNext(/^POST \/channels/, refusing(new ApiError('tooLarge')));
  discord.faults.failNext(/^POST \/channels/, { status: 503 });
  discord.faults.failNext(/^PATCH \/channels/, refusing(invalidField('embeds.0.description', 'Too long')));
  discord.faults.failNext(/^PATCH \/channels/, { status: 429, retryAfterMs: 60_000 });
  const { stdout } = await running;
  const named = [
    /sending.*200000.*AutoMod/,
    /sending.*413.*too large/,
    /sending.*503.*Try again/,
    /editing.*description.*Too long.*bug/,
    /editing.*429/,
    /🩺 U\+1FA7A.*emoji/,
  ];
  expect(complaints(stdout)).toEqual(expect.arrayContaining(named.map((pattern) => expect.stringMatching(pattern))));
  expect(channel.messages).toEqual([]);
});
