import { expect } from 'vitest';
import { stringify } from 'yaml';
import { clickIds, Server } from '../players.js';
import { load } from '../world/drafts.js';

export const moves = (reply) => clickIds(reply.payload).filter(({ id }) => /descent (choose|act)/.test(id));

/** Presses the first move each time, and returns every screen from the one given. */
export function playOut(player, first, isDone = (_reply) => false) {
  const screens = [first];
  while (moves(screens.at(-1)).length > 0 && !isDone(screens.at(-1)))
    screens.push(player.press(moves(screens.at(-1))[0].id));
  return screens;
}

export const begin = (player, args = {}) => player.do('descent daily', { race: 'knight', ...args });
export const finish = (player, args = {}) => playOut(player, begin(player, args)).at(-1);
export const playTo = (player, first, room) =>
  playOut(player, first, ({ text }) => text.includes(`Room ${room}/`)).at(-1);
export const toRoom = (player, room, args = {}) => playTo(player, begin(player, args), room);
export const findWidths = (server) => server.rows('select json_array_length(relics) as width from finds order by id');
export const exported = (player) => JSON.parse(player.do('privacy export').screen.file.bytes);

/** Takes the Barrow's deadly door, which is in its first and third rooms. */
export const fallIn = (player, room) => playOut(player, player.click(toRoom(player, room), 'Giant')).at(-1);

const RELICS = ['Flint', 'Pumice', 'Slate', 'Chalk', 'Basalt', 'Marble'];
const STRATA = ['Cellar', 'Sewer', 'Tomb'];
const byName = (names, entry) => Object.fromEntries(names.map((name) => [name.toLowerCase(), entry(name)]));

/** Three strata with a guardian each. Whoever presses the first move each time gets through. */
export const BARROW = {
  id: 'barrow',
  start: 'top',
  places: { top: {} },
  races: { knight: { class: 'Knight', health: 100, offence: 20 } },
  spells: { hex: { name: 'Hex', damage: 5, uses: 2 } },
  items: { tea: { name: 'Tea', kind: 'potion', effects: { heal: 5 } } },
  builds: { slots: [1, 2, 3], fuse: [5, 10], reset: 2 },
  families: { stones: {} },
  relics: byName(RELICS, (name) => ({
    name,
    family: 'stones',
    traits: { on: 'guard', effects: { shield: '1/2/3' } },
  })),
  monsters: {
    rat: { health: 10, offence: 1 },
    king: { health: 30, offence: 2 },
    giant: { health: 1000, offence: 500 },
    ghost: { health: 30, offence: 1 },
  },
  encounters: {
    giant: { name: 'Giant', rank: 'elite', monsters: 'giant' },
    ...Object.fromEntries(
      STRATA.flatMap((name) => [
        [`${name.toLowerCase()}-rats`, { name: `${name} Rats`, monsters: 'rat' }],
        [`${name.toLowerCase()}-king`, { name: `${name} King`, rank: 'guardian', monsters: 'king' }],
      ]),
    ),
  },
  strata: byName(STRATA, (name) => ({
    name,
    description: `The rule of the ${name}.`,
    encounters: [`${name.toLowerCase()}-rats`, `${name.toLowerCase()}-king`],
  })),
  omens: { calm: { name: 'Calm' }, gale: { name: 'Gale' } },
  vows: {
    frailty: { name: 'Frailty', description: 'Half the health.', hero: { health: '50%' } },
    meekness: { name: 'Meekness', description: 'Half the offence.', hero: { offence: '50%' } },
    silence: { name: 'Silence', description: 'No spells.', forbids: 'spells' },
  },
  descent: {
    rooms: [['fight', 'elite'], 'guardian', ['fight', 'elite'], 'guardian', 'guardian'],
    spells: ['hex'],
    prizes: {
      fight: { offers: [{ relic: 1 }] },
      guardian: { offers: [{ spell: true }] },
      elite: { offers: [{ item: 'tea' }] },
    },
    bones: { shade: 'ghost', phrases: ['Mind the step', 'Go left', 'It was fine'], strangers: ['Old Tom'] },
    reward: { gold: 3 },
  },
};

export const barrowWith = (changes = {}, descent = {}) =>
  stringify({ ...BARROW, ...changes, descent: { ...BARROW.descent, ...descent } }, { aliasDuplicateObjects: false });

/** Every seed of a server follows from its secret. */
export function seeded(server) {
  server.db.$client.prepare('update servers set secret = ?').run('barrow');
  return server;
}

export function withKnights(server) {
  const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => server.hero(name, 'knight'));
  return { server, ann, bob, cy };
}

export const inBarrow = (changes = {}, descent = {}) =>
  withKnights(seeded(new Server({ worlds: [load(barrowWith(changes, descent)).world] })));

export async function upload(server, text) {
  const reply = await server.admin.upload(text);
  expect(reply.refusal && reply.text).toBeUndefined();
}

/** The Barrow as a server's own world, which later uploads can replace. */
export async function uploaded(...texts) {
  const server = new Server();
  for (const text of [barrowWith(), ...texts]) await upload(server, text);
  server.admin.do('admin settings', { world: 'barrow' });
  return withKnights(seeded(server));
}
