import { expect, test } from 'vitest';
import { forgedId } from '../players.js';
import type { Modal } from '../stand-in/index.js';
import { expectRefusal, goldOf, heroOf, makeHeroes, race } from './party.js';
import { openTavern } from './tavern.js';

test('play is public, and refusals, mail, ledgers, settings and admin replies are private', async () => {
  const { ann, admin } = await openTavern();
  await makeHeroes(ann);
  for (const name of ['look', 'shop', 'inventory', 'engarde', 'quest list', 'market browse', 'top', 'nim start'])
    expect(await ann.command(name), name).toMatchObject({ ephemeral: false });
  for (const name of ['flee', 'inbox', 'ledger', 'settings', 'privacy export', 'privacy erase', 'hero delete'])
    expect(await ann.command(name), name).toMatchObject({ ephemeral: true });
  expect((await admin.command('admin settings')).ephemeral).toBe(true);
});

test('a click or a choice updates its own message', async () => {
  const { guild, ann } = await openTavern();
  const screen = await ann.command('look');
  expect(await ann.click(screen, 'Human Paladin')).toBe(screen);
  expect(await ann.choose(screen, /Talk to Odo/)).toBe(screen);
  await ann.click(screen, 'Hearthford');
  expect((await ann.click(screen, 'Shop')).text).toContain('Iron Sword');
  expect(guild.channel.messages).toEqual([screen]);
});

test('a click that is refused, or asks for something private, leaves the public message alone', async () => {
  const { ann } = await openTavern();
  const welcome = await ann.command('hero create', { race: 'human' });
  expect(await ann.click(welcome, 'Turn DMs off')).toMatchObject({ ephemeral: true });
  await ann.command('buy', { item: 'iron-sword' });
  const shop = await ann.command('shop');
  expectRefusal(await ann.click(shop, /Iron Sword/), 'Not enough gold');
  expect([welcome.edits, shop.edits]).toEqual([0, 0]);
});

test("a stranger's click gets a private note, with a way to the stranger's own game", async () => {
  const { ann, bob } = await openTavern();
  await makeHeroes(ann, bob);
  const shop = await ann.command('shop');
  const note = await bob.click(shop, /Iron Sword/);
  expectRefusal(note, 'belong to another player');
  expect((await bob.click(note, 'My game')).text).toContain('Bob · level 1');
  expect(shop.edits).toBe(0);
  expect(await goldOf(ann, bob)).toEqual([50, 50]);
});

test('a stale click does nothing, and shows the present with buttons that work', async () => {
  const { ann } = await openTavern();
  await makeHeroes(ann);
  const shop = await ann.command('shop');
  await ann.command('go', { to: 'burnt-mill' });
  const note = await ann.click(shop, /Iron Sword/);
  expectRefusal(note, 'from earlier in your game');
  expect(note.text).toContain('Burnt Mill');
  await ann.click(note, 'Hearthford');
  expect(await heroOf(ann)).toMatchObject({ gold: 50, location: 'hearthford' });
});

test('a double click moves once', async () => {
  const { ann } = await openTavern();
  await makeHeroes(ann);
  const shop = await ann.command('shop');
  const [second] = await race(ann.click(shop, /Healing Potion/), ann.click(shop, /Healing Potion/));
  expectRefusal(second, 'from earlier in your game');
  expect(await heroOf(ann)).toMatchObject({ gold: 40, inventory: { 'healing-potion': 1 } });
});

test("in the heap game, a double click and a stranger's click are no move", async () => {
  const { ann, bob } = await openTavern();
  const heap = await ann.command('nim start', { heap: 13, limit: 3 });
  expectRefusal(await bob.click(heap, '3'), 'between other players');
  await race(ann.click(heap, '3'), ann.click(heap, '3'));
  expect(heap.text.match(/MAN>>\d/g)).toEqual(['MAN>>3']);
});

test('a table that is filled from the private picker is shown to both players', async () => {
  const { ann, bob } = await openTavern();
  await makeHeroes(ann, bob);
  const invitation = await ann.command('trade open', { player: bob });
  expect(invitation.pings).toEqual([bob.id]);
  const picker = await bob.click(invitation, 'Change my offer');
  expect(picker.ephemeral).toBe(true);
  const table = await bob.submit(await bob.click<Modal>(picker, 'Add gold'), '7');
  expect(table).toMatchObject({ ephemeral: false, pings: [], text: expect.stringContaining('7 gold') });
});

test('a slow update of a shared message does not overwrite a later one', async () => {
  const { discord, ann, bob } = await openTavern();
  await makeHeroes(ann, bob);
  await ann.command('trade open', { player: bob });
  const table = await ann.command('trade add', { gold: 5 });
  discord.faults.failNext('/callback', { status: 429, retryAfterMs: 50 });
  await Promise.all([ann.click(table, 'Confirm'), bob.click(table, 'Confirm')]);
  expect(table.text).toContain('The trade is complete');
});

test('an id that the game never made is refused', async () => {
  const { ann } = await openTavern();
  const screen = await ann.command('hero create', { race: 'human' });
  for (const custom_id of [
    'forged',
    '|||',
    forgedId('constructor', { owner: ann.id }),
    forgedId('trade confirm|x|y', { owner: ann.id }),
  ])
    expect((await ann.unchecked.click(screen, { custom_id })).ephemeral).toBe(true);
  expect(screen.edits).toBe(0);
});

test('a button of another release does nothing, and shows where the player is', async () => {
  const { guild, ann, bob, until } = await openTavern();
  const [screen] = await makeHeroes(ann, bob);
  await bob.command('trade open', { player: ann });
  const answer = await ann.unchecked.click(screen, { custom_id: `0|${ann.id}|1.1|buy|healing-potion` });
  expect(answer.text).toMatch(/another version.*Hearthford/s);
  expect([answer.ephemeral, answer.buttons.map(({ label }) => label)]).toEqual([
    true,
    expect.arrayContaining(['Your trade']),
  ]);
  expect(await goldOf(ann)).toEqual([50]);
  const letter = await until(() => ann.dms[0]);
  const inDm = await ann.unchecked.click(letter, { custom_id: `0|${ann.id}|${guild.id}|mail reply|1` });
  expect((await ann.click(inDm, 'Stop DMs')).text).toContain('no more DMs');
});
