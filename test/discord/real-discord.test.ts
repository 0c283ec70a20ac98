import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { DAY_MS } from '../../src/engine/calendar.js';
import { ApiError, invalidField } from '../stand-in/errors.js';
import { expectRefusal, goldOf, makeHeroes } from './party.js';
import { openTavern } from './tavern.js';

const HOUR_MS = 3_600_000;
const CALLBACK = '/callback';

/** Sets the host's clock wrong, and leaves Discord's alone. */
function shiftHostClock(milliseconds: number) {
  const real = () => Math.floor(performance.timeOrigin + performance.now());
  const now = vi.spyOn(Date, 'now').mockImplementation(() => real() + milliseconds);
  onTestFinished(() => now.mockRestore());
}

describe('a server that added the app without its bot', () => {
  it('keeps its heroes for as long as anybody plays, and loses them only with a line in the log', async () => {
    const { discord, db, bot, skip, warnings } = await openTavern();
    const guild = discord.addGuild('Inn', { withoutBot: true });
    const cy = guild.addMember('Cy');
    const heroes = () => db.$client.prepare('select count(*) from heroes').pluck().get();
    const pass = (days: number) => {
      for (let day = 0; day <= days; day++) {
        skip(day === 0 ? 0 : DAY_MS);
        bot.housekeeping.tidy();
      }
    };
    await makeHeroes(cy);
    for (let round = 0; round < 2; round++) {
      pass(200);
      await cy.command('help');
    }
    expect(heroes()).toBe(1);
    pass(365);
    expect(heroes()).toBe(0);
    expect(warnings.filter(({ daysLeft }) => !daysLeft)).toMatchObject([
      { server: guild.id, message: expect.stringContaining('without the bot scope') },
      { server: guild.id, message: expect.stringContaining('was erased') },
    ]);
  });

  it('is not called by its number in a DM', async () => {
    const { discord, ann, bob, until } = await openTavern();
    const guild = discord.addGuild('Inn', { withoutBot: true });
    const members = [ann, bob].map((member) => guild.addMember(member));
    await makeHeroes(...members);
    await members[0].command('message', { player: members[1], text: 'Hello' });
    expect((await until(() => bob.dms[0])).text).toContain('on a server where you play');
  });
});

describe('a move whose three seconds have passed', () => {
  it.each([0, 5 * HOUR_MS, -5 * HOUR_MS])('is not made after a resume, with the clock off by %i ms', async (shift) => {
    shiftHostClock(shift);
    const { discord, ann, bob, until, warnings } = await openTavern();
    await makeHeroes(ann, bob);
    const [gold] = await goldOf(ann);
    const mend = discord.faults.cutGateway();
    const gifts = [1, 2, 3].map(() => ann.command('give', { player: bob, gold: 5 }));
    discord.clock.advance(40_000);
    for (const gift of gifts) await expect(gift).rejects.toThrow('no callback');
    mend();
    await until(() => discord.excused.length === 3);
    expect(await goldOf(ann, bob)).toEqual([gold, gold]);
    expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining('three seconds')]);
    expect((await ann.command('give', { player: bob, gold: 5 })).ephemeral).toBe(false);
    expect(await goldOf(ann, bob)).toEqual([gold - 5, gold + 5]);
  });

  it('is not made when it was only slow on its way', async () => {
    const { discord, ann, bob } = await openTavern();
    await makeHeroes(ann, bob);
    const [gold] = await goldOf(ann);
    discord.faults.expireNext();
    const gift = ann.command('give', { player: bob, gold: 5 });
    shiftHostClock(4000);
    await expect(gift).rejects.toThrow('time was up');
    expect(await goldOf(ann)).toEqual([gold]);
  });

  it('is told from one that is in time after a short cut, or after the clock has jumped', async () => {
    const { discord, ann, bob } = await openTavern();
    await makeHeroes(ann, bob);
    const [gold] = await goldOf(ann);
    discord.faults.dropSocket();
    const replayed = await ann.command('give', { player: bob, gold: 1 });
    shiftHostClock(HOUR_MS);
    const early = await ann.command('give', { player: bob, gold: 1 });
    expect([replayed.ephemeral, early.ephemeral]).toEqual([false, false]);
    expect(await goldOf(ann)).toEqual([gold - 2]);
  });
});

describe('an answer that Discord does not take', () => {
  it('waits out no long rate limit, says until when, and makes no more moves that cannot be shown', async () => {
    const { discord, ann, bob, until, warnings, unanswered } = await openTavern();
    await makeHeroes(ann, bob);
    const [gold] = await goldOf(ann);
    discord.faults.failNext(CALLBACK, { status: 429, retryAfterMs: 82_721_000, times: 2 });
    void ann.command('help');
    await until(() => warnings[0]);
    void ann.command('give', { player: bob, gold: 5 });
    await until(() => unanswered() === 2);
    expect(warnings[0].message).toContain('rate-limited');
    expect((Date.parse(warnings[0].until) - Date.now()) / HOUR_MS).toBeCloseTo(23, 1);
    expect(await goldOf(ann)).toEqual([gold]);
  });

  it('points to another process if it had been given already', async () => {
    const { discord, ann, until, warnings } = await openTavern();
    discord.faults.failNext(CALLBACK, { status: 400, error: new ApiError('acknowledged') });
    void ann.command('help');
    expect((await until(() => warnings[0])).message).toContain('Another process may be using this token');
  });

  it('goes again without emoji if one was unknown', async () => {
    const { discord, ann, until, warnings } = await openTavern();
    const error = invalidField('components.0.components.0.emoji.name', 'Invalid emoji');
    discord.faults.failNext(CALLBACK, { status: 400, error });
    const { buttons } = await ann.command('hero create', { race: 'human' });
    expect(buttons.length).toBeGreaterThan(0);
    expect(buttons.filter(({ emoji }) => emoji)).toEqual([]);
    expect((await until(() => warnings[0])).cause).toContain('emoji.name[INVALID]: Invalid emoji');
  });

  it('goes as words if it was the promise of a picture', async () => {
    const { discord, ann } = await openTavern();
    await makeHeroes(ann);
    discord.faults.failNext(CALLBACK, { status: 400 });
    expect(await ann.command('hero show')).toMatchObject({ content: expect.stringContaining('Ann'), files: [] });
  });

  it('goes again as plain words for any other fault, and only once', async () => {
    const { discord, ann, until, unanswered } = await openTavern();
    const fault = { status: 400, error: invalidField('embeds.0', 'Not today') };
    await makeHeroes(ann);
    discord.faults.failNext(CALLBACK, fault);
    const answer = await ann.command('buy', { item: 'healing-potion' });
    expect(answer).toMatchObject({ content: expect.stringContaining('Healing Potion'), embeds: [], components: [] });
    discord.faults.failNext(CALLBACK, { ...fault, times: 3 });
    const before = discord.requests.length;
    void ann.command('help');
    await until(() => unanswered() === 2);
    await sleep(20);
    expect(discord.requests.slice(before).filter((line) => line.endsWith(CALLBACK))).toHaveLength(2);
  });
});

it('plays in a private thread of an allowed channel, and in no other', async () => {
  const { guild, ann, admin } = await openTavern();
  await admin.command('admin settings', { 'allow-channel': guild.channel });
  expect((await ann.in(guild.addPrivateThread('plans')).command('look')).ephemeral).toBe(false);
  const elsewhere = guild.addPrivateThread('gossip', guild.addChannel('off-topic'));
  expectRefusal(await ann.in(elsewhere).command('look'), 'not played in this channel');
});

it('resets a menu whose pick was refused, so that it can be picked again', async () => {
  const { ann, bob } = await openTavern();
  await makeHeroes(ann, bob);
  const help = await ann.command('help');
  const before = structuredClone(help.components);
  const pick = () => bob.choose(help, help.selects[0].options[0].value);
  expect([(await pick()).ephemeral, (await pick()).ephemeral]).toEqual([true, true]);
  expect(help.components).toEqual(before);
});

it('does not bring old controls back when it resets a menu', async () => {
  const { ann } = await openTavern();
  await makeHeroes(ann);
  const help = await ann.command('help');
  const [first, second] = help.selects[0].options;
  const { components } = help;
  await Promise.all([ann.choose(help, first.value), ann.unchecked.choose(help, `${second.value}-gone`)]);
  expect(help.components).not.toEqual(components);
});

it('flushes the drive itself at each commit, where the system tells the two apart', async () => {
  const { db } = await openTavern();
  expect(db.$client.pragma('fullfsync', { simple: true })).toBe(1);
});
