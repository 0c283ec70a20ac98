import { expect, test } from 'vitest';
import { diceFor } from '../../src/engine/rolls.js';
import { Run } from '../../src/world/simulation/run.js';
import { playOn } from '../../src/world/simulation/simulate.js';
import { readStored } from '../../src/world/stored.js';
import { clickIds, Server } from '../players.js';
import { check, LIGHTHOUSE, read } from './drafts.js';
import { wander } from './wanderer.js';

const MUTANTS = Number(process.env.MUTANTS ?? 80);
const SIGNS = [...':-[]{}#&*!|>"\',\t\n %@', '---\n', '<<: ', '\u0000', '😀'];
const ODD_VALUES = [
  '',
  '0',
  '-1',
  '1000000',
  '100%',
  'no',
  '[]',
  '{}',
  '[[a]]',
  '{ a: b }',
  'constructor',
  '@everyone',
];

/** The fights and shops that the two small worlds lack. */
const DUNGEON = read('test/world/dungeon.yml');

function mutate(text, dice) {
  const rows = text.split('\n');
  const at = dice.between(0, rows.length - 1);
  const row = rows[at];
  const column = dice.between(0, row.length);
  const word = dice.pick(row.match(/[\p{L}\d%-]+/gu) ?? ['']);
  rows[at] = dice.pick([
    '',
    `${row}\n${row}`,
    dice.pick(rows),
    `  ${row}`,
    row.slice(2),
    row.slice(0, column),
    row.slice(0, column) + dice.pick(SIGNS) + row.slice(column),
    row.replace(/: .*/, `: ${dice.pick(ODD_VALUES)}`),
    row.replace(/\d+/, dice.pick(['0', '1', '99', '1000000'])),
    row.replace(word, dice.pick(ODD_VALUES)),
    row.replace(word, dice.pick(text.match(/[\p{L}-]+/gu))),
  ]);
  return rows.join('\n');
}

function clickAbout(world, dice) {
  const playable = { ...world, id: 'mutant' };
  const player = new Server({ worlds: [playable] }).join('Ann');
  let reply = player.try('look');
  for (let clicks = 0; clicks < 8; clicks++) {
    const offered = clickIds(reply.payload);
    reply = offered.length > 0 ? player.press(dice.pick(offered).id) : player.try('look');
  }
}

test.each([
  ['the lighthouse', LIGHTHOUSE],
  ['the student flat', read('worlds/student-flat.yml')],
  ['a dungeon', DUNGEON],
])('mutants of %s are refused at a line of theirs, or can be played', (name, original) => {
  expect(check(original).faults).toEqual([]);
  let played = 0;
  for (let seed = 0; seed < MUTANTS; seed++) {
    const dice = diceFor(seed, name, 0);
    let text = original;
    for (let slips = dice.between(1, 3); slips > 0; slips--) text = mutate(text, dice);
    const { world, data, faults } = check(text);
    const lines = text.split('\n').length;
    expect(faults.filter(({ line }) => !(line >= 1 && line <= lines))).toEqual([]);
    if (!world) continue;
    // An upload is stored as JSON, and read again from that.
    expect(readStored(JSON.stringify(data))).toEqual(world);
    const run = new Run(world, [...world.races.keys()][0] ?? null, seed);
    wander(run, dice, 40);
    playOn(run, 40);
    if (played++ % 4 === 0) clickAbout(world, dice);
  }
  expect(played).toBeGreaterThan(MUTANTS / 20);
});
