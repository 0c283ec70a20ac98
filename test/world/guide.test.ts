import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { unexaminedAt } from '../../src/features/explore/parser/unexamined.js';
import { translator } from '../../src/i18n/catalogue.js';
import { Table } from '../../src/terminal/table.js';
import { Server, wordsOf } from '../players.js';
import { blocksIn, check, LIGHTHOUSE, load } from './drafts.js';

/** The reader's file after each step: new entries go under their heading, and a place shown again is replaced. */
function stages() {
  const file = {};
  return blocksIn('docs/worlds.md', 'yaml').map((step) => {
    for (const [key, value] of Object.entries(parse(step))) {
      file[key] = typeof value === 'object' ? { ...file[key], ...value } : value;
    }
    return stringify(file);
  });
}

function seat() {
  const { world } = load(stages().at(-1));
  const table = new Table(new Server({ worlds: [world] }).game, { as: 'Ann', world: world.id });
  return async (line) => {
    const { refusal, screen } = await table.enter(line);
    return { refusal, text: wordsOf(screen) };
  };
}

test('the world has no faults after any step, and ends as the example', () => {
  expect(stages().map((text) => check(text).messages)).toEqual([[], [], [], [], []]);
  expect(load(stages().at(-1)).world).toEqual(load(LIGHTHOUSE).world);
});

test("the guide's way through reaches the ending", async () => {
  const type = seat();
  let reply;
  for (const line of blocksIn('docs/worlds.md', 'play')[0].trim().split('\n')) {
    reply = await type(line);
    expect(reply.refusal && `${line}: ${reply.text}`).toBeUndefined();
  }
  expect(reply.text).toContain('a leaflet about electric light');
  expect((await type('look')).text).toContain('the whole jetty turns to gold');
});

test('the door, the key and the verbs refuse in their own words', async () => {
  const type = seat();
  await type('go kitchen');
  expect((await type('go stairs')).text).toContain('The tower door is locked');
  expect((await type('do light biscuit')).text).toContain('Better to save the matches');
  for (const line of ['take biscuit', 'go jetty', 'go garden']) await type(line);
  expect((await type('take key')).text).toContain('The gull is sitting on it');
  expect((await type('do feed gull biscuit')).text).toContain('drags the biscuit off');
});

test('the check has nothing to note about the example', () => {
  const { world } = load(LIGHTHOUSE);
  expect([...world.places.values()].flatMap((place) => unexaminedAt({ t: translator(), world }, place))).toEqual([]);
});
