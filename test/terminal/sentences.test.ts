import { expect, it } from 'vitest';
import { Table } from '../../src/terminal/table.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { Server, wordsOf } from '../players.js';
import { load } from '../world/drafts.js';

const { world } = load(`
start: ford
verbs: { offer: { synonyms: give }, hold: }
items: { salt: , letter: }
places:
  ford:
    items: [salt, letter]
    scenery: { aurochs: { text: Large. }, brazier: { text: Hot. } }
    actions:
      - { verb: offer, objects: [salt, aurochs], say: It moves. }
      - { verb: use, objects: [letter, brazier], say: Words appear. }
      - { verb: hold, objects: [letter, brazier], say: It warms. }
`);

it.each([
  ['give salt to aurochs', 'It moves.'],
  ['use letter on the brazier', 'Words appear.'],
  ['use letter', 'Words appear.'],
  ['use the brazier', 'Words appear.'],
  ['use the aurochs', 'You carry no "aurochs"'],
  ['/do use aurochs', 'Nothing'],
  ['hold letter over brazier', 'It warms.'],
  ['give salt to Bob', 'gives Bob'],
  ['give letter to Nobody', 'has no hero'],
  ['go ford', 'already at'],
])('understands “%s”', async (line, answer) => {
  const table = new Table(new Server({ frontEnd: 'terminal', worlds: [world] }).game, { as: 'Bob', world: world.id });
  for (const before of ['look', 'as Ann', 'take salt', 'take letter']) await table.enter(before);
  expect(wordsOf((await table.enter(line)).screen)).toContain(answer);
});

it('keeps a fight’s words for the Descent while its fight is on screen', async () => {
  const server = new Server({ frontEnd: 'terminal', worlds: [{ ...bundledWorld('arcanum'), quests: new Map() }] });
  const table = new Table(server.game, { as: 'Ann' });
  for (const line of ['hero create human', 'go burnt mill', 'descent daily']) await table.enter(line);
  const isFighting = ({ screen }) => JSON.stringify(screen).includes('descent act');
  for (let clicks = 0; !isFighting(await table.enter('1')); clicks++) expect(clicks).toBeLessThan(9);
  const before = server.rows('select step from heroes');
  expect(isFighting(await table.enter('En garde'))).toBe(true);
  for (const line of ['heal', 'cast nothing', 'attack']) await table.enter(line);
  expect(server.rows('select step from heroes')).toEqual(before);
  await table.enter('/engarde');
  expect(server.rows('select step from heroes')).not.toEqual(before);
});
