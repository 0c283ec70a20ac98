import { expect, it } from 'vitest';
import { Table } from '../../src/terminal/table.js';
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
