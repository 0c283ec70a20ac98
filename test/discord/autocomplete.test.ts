import { expect, test } from 'vitest';
import { COMMANDS } from '../../src/features/list.js';
import { expectRefusal, heroOf, makeHeroes } from './party.js';
import { openTavern } from './tavern.js';

const values = (choices: { value: string | number }[]) => choices.map(({ value }) => value);

test('suggestions narrow as the player types, and the command takes them', async () => {
  const { ann } = await openTavern();
  expect(await ann.autocomplete('hero create', 'race', '')).toHaveLength(5);
  await makeHeroes(ann);
  const [sword, ...others] = await ann.autocomplete('buy', 'item', 'IRO');
  expect(sword).toEqual({ name: expect.stringContaining('Iron Sword'), value: 'iron-sword' });
  expect(others).toEqual([]);
  await ann.command('buy', { item: sword.value });
  expect((await heroOf(ann)).inventory).toEqual({ 'iron-sword': 1 });
});

test('suggestions are in the language of the player', async () => {
  const { guild } = await openTavern();
  const olga = guild.addMember('Olga', { locale: 'ru' });
  const [orc] = await olga.autocomplete('hero create', 'race', 'варв');
  expect(orc).toEqual({ name: expect.stringContaining('Орк'), value: 'orc' });
});

test('a long list is filtered first, and then cut to 25', async () => {
  const { admin, ann } = await openTavern();
  const first = values(await admin.autocomplete('admin grant', 'item', '', { player: ann }));
  expect(first).toHaveLength(25);
  expect(first).not.toContain('war-paint');
  expect(values(await admin.autocomplete('admin grant', 'item', 'war pai'))).toContain('war-paint');
});

test('a suggestion is checked again when it is sent', async () => {
  const { ann, bob } = await openTavern();
  await makeHeroes(ann, bob);
  await ann.command('buy', { item: 'iron-sword' });
  const [sword] = await ann.autocomplete('sell', 'item', '');
  await ann.command('give', { player: bob, item: 'iron-sword' });
  expectRefusal(await ann.command('sell', { item: sword.value }), /Not enough of|carry no/);
});

test('every option answers, with a hero or without, and typing stores nothing', async () => {
  const { admin, ann, db } = await openTavern();
  await makeHeroes(admin);
  for (const { name, options, hidden } of COMMANDS.values()) {
    for (const [option, definition] of Object.entries(options)) {
      if (hidden || definition.hidden || !definition.suggest) continue;
      await Promise.all([
        admin.autocomplete(name, option, ''),
        admin.autocomplete(name, option, '\\([*%\u202e'),
        ann.unchecked.autocomplete(name, option, ''),
      ]);
    }
  }
  expect(db.$client.prepare('select name from players').pluck().all()).toEqual(['Ada']);
});
