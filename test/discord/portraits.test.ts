import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { pool } from '../../src/workers/pool.js';
import { forgedId } from '../players.js';
import { makeHeroes } from './party.js';
import { openTavern } from './tavern.js';

/** Skips the drawing, which on a busy machine may miss its deadline. */
function countDrawings() {
  const run = vi.spyOn(pool, 'run').mockResolvedValue(Buffer.from('a picture'));
  onTestFinished(() => run.mockRestore());
  return run;
}

async function meetShaman(member) {
  await member.command('go', { to: 'Burnt Mill' });
  await member.command('engarde');
  return member.command('attack');
}

test('a portrait is drawn once, uploaded when a fight begins, and kept until the message moves on', async () => {
  const drawings = countDrawings();
  const { ann, bob, discord } = await openTavern();
  await makeHeroes(ann, bob);
  const fight = await meetShaman(ann);
  const [file] = fight.files;
  expect(file.description).toBe('Fallen Shaman');
  for (const label of ['En garde', 'Flee']) {
    await ann.click(fight, label);
    expect(fight.files).toEqual([file]);
    expect(fight.embeds[0].thumbnail.url).toBe(`attachment://${file.name}`);
  }
  await ann.click(fight, 'More');
  expect([fight.files, fight.embeds[0].thumbnail]).toEqual([[], undefined]);
  const edits = () => discord.requests.filter((line) => line.startsWith('PATCH')).length;
  const editsBefore = edits();
  expect((await meetShaman(bob)).files).toHaveLength(1);
  expect([editsBefore, edits()], 'a portrait that is ready goes with the first answer').toEqual([1, 1]);
  expect(drawings).toHaveBeenCalledTimes(1);
});

test('a face comes with a meeting, and not with each typed blow or deal', async () => {
  countDrawings();
  const { ann, bob } = await openTavern();
  await makeHeroes(ann, bob);
  const shop = await ann.command('shop');
  const [keeper] = shop.files;
  await ann.click(shop, /Healing Potion/);
  const receipt = await ann.command('buy', { item: 'healing-potion' });
  expect([shop.files, receipt.files, receipt.embeds[0].thumbnail]).toEqual([[keeper], [], undefined]);
  const rounds = [await meetShaman(ann), await ann.command('attack'), await ann.command('look')];
  expect(rounds.map(({ files }) => files.length)).toEqual([1, 0, 1]);
  expect((await ann.click(rounds[1], 'En garde')).files).toHaveLength(1);
  expect((await ann.command('flee')).files).toEqual([]);
  await bob.command('arena random');
  await bob.command('engarde');
  expect((await bob.command('arena start')).files).toHaveLength(1);
});

test('without the permission to attach files, everything plays in words', async () => {
  const drawings = countDrawings();
  const { ann } = await openTavern();
  await makeHeroes(ann);
  (await ann.command('look')).channel.botCanAttach = false;
  const [map, card, fight] = [await ann.command('map'), await ann.command('hero show'), await meetShaman(ann)];
  expect([map, card, fight].flatMap(({ files }) => files)).toEqual([]);
  expect(map.text).toMatch(/```\n[^`]*Hearthford/);
  expect((await ann.click(fight, 'En garde')).text).toContain('round 3');
  expect(drawings).not.toHaveBeenCalled();
});

test.each(['has moved', 'is moving'])('Join on a lobby that %s to a new message joins, and shows it', async (when) => {
  countDrawings();
  const { discord, ann, bob, cat, until } = await openTavern();
  await makeHeroes(ann, bob, cat);
  const lobby = await ann.command('raid');
  const arrive = discord.faults.delayNext();
  const joining = bob.click(lobby, 'Join');
  if (when === 'is moving') discord.faults.failNext('PATCH', { status: 429, retryAfterMs: 100 });
  const newer = await cat.command('raid');
  if (when === 'has moved') await until(() => lobby.files.length === 0);
  arrive();
  expect(await joining).toBe(lobby);
  await until(() => newer.text.includes('newer message'));
  if (when === 'is moving') await sleep(200);
  expect(lobby.text).toContain('Bob');
  expect(lobby.embeds[0].thumbnail.url).toBe(`attachment://${lobby.files[0].name}`);
});

test('a click that crosses an update does not count on the portrait that it saw', async () => {
  countDrawings();
  const { discord, ann, bob } = await openTavern();
  await makeHeroes(ann, bob);
  await meetShaman(ann);
  const fight = await ann.command('look');
  const [file] = fight.files;
  const arrive = discord.faults.delayNext();
  const looking = ann.unchecked.click(fight, { custom_id: forgedId('look', { owner: ann.id }) });
  await ann.unchecked.click(fight, { custom_id: forgedId('inventory', { owner: ann.id }) });
  expect(fight.files).toEqual([]);
  arrive();
  expect((await looking).files).toMatchObject([{ name: file.name }]);
});
