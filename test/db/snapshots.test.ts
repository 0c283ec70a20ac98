import { expect, it } from 'vitest';
import { Custody } from '../../src/db/custody.js';
import { heroWithId } from '../../src/db/heroes.js';
import { readSnapshot } from '../../src/db/snapshots.js';
import { copy } from '../../src/engine/game-state.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { simulate } from '../../src/world/simulation/simulate.js';
import { Server, twoHeroes } from '../players.js';

/** A hero who has finished Arcanum, knows every spell and keeps one of every potion, tome, trophy and quest item. */
function lateHero() {
  const world = bundledWorld('arcanum');
  const server = new Server();
  const ann = server.hero('Ann', 'dwarf');
  const state = copy(simulate(world, 'dwarf').state);
  for (const { id, kind } of world.items.values())
    if (['potion', 'tome', 'trophy', 'quest'].includes(kind)) state.player.inventory[id] = 1;
  state.player.spellbook = [...world.spells.keys()];
  new Custody(server.db, world, server.now).move(heroWithId(server.db, 1), 'action', (turn) =>
    Object.assign(turn.state, state, { wholeAt: 0 }),
  );
  return { server, ann };
}

const POTION = { item: 'healing-potion' };

const storedBytes = (server) =>
  server.rows('select sum(length(body)) as bytes from (select body from snapshots union all select body from saves)')[0]
    .bytes;

it('keeps a late hero’s snapshots under 300 KB after 5,000 moves, while only the ledger grows', () => {
  const { server, ann } = lateHero();
  const play = (command, args?) => server.game.handle(ann.request(command, args));
  const sizes = () =>
    Object.fromEntries(
      ['snapshots', 'saves', 'ledger'].map((table) => [table, server.rows(`select count(*) as n from ${table}`)[0].n]),
    );
  let largest = 0;
  for (let round = 0; server.rows('select step from heroes')[0].step < 5000; round++) {
    server.wait(5000);
    play('go', { to: round % 2 ? 'hearthford' : 'bridgewatch' });
    play('engarde');
    play('arena clear');
    for (let queued = 0; queued < 2; queued++) play('arena random');
    play('arena start');
    for (const spell of ['raise-servant', 'bone-spear', undefined]) play('attack', { spell });
    play('attack', { auto: true });
    play('flee');
    if (round % 7 === 0) play('save', { name: `save ${round % 10}` });
    largest = Math.max(largest, storedBytes(server));
  }
  expect(server.errors).toEqual([]);
  const { ledger, ...kept } = sizes();
  expect(kept).toEqual({ snapshots: 51, saves: 10 });
  expect(ledger, 'rows of the ledger').toBeGreaterThan(200);
  expect(largest).toBeLessThan(300_000);

  const latest = ann.state;
  for (const command of ['undo', 'redo']) for (let move = 0; move < 50; move++) ann.do(command);
  expect(ann.state).toEqual(latest);
  server.expectBalanced();
});

it('keeps them under 300 KB too when every move is a whole fight, after a gift and an undo', () => {
  const { server, ann } = lateHero();
  for (const to of ['nine-fires', 'field-of-last-year']) ann.do('go', { to });
  ann.do('engarde');
  for (let slot = 0; slot < 10; slot++) ann.do('save', { name: `save ${slot}` });
  let largest = 0;
  for (let move = 0; move < 100; move++) {
    server.wait(5000);
    ann.grant({ gold: 1 }).do('engarde');
    ann.do('undo');
    ann.do('attack', { auto: true });
    largest = Math.max(largest, storedBytes(server));
  }
  expect(largest).toBeLessThan(300_000);
  server.expectBalanced();
});

it.each([
  ['damaged', 'update snapshots set checksum = checksum + 1 where step = 20'],
  ['lost', 'delete from snapshots where step = 20'],
])('lets a %s step spoil only itself', (how, damage) => {
  const { server, ann } = twoHeroes();
  ann.grant({ gold: 1000 });
  for (let move = 0; move < 23; move++) ann.do('buy', POTION);
  server.db.$client.exec(damage);
  ann.do('undo');
  ann.do('undo');
  const cause = how === 'lost' ? 'nothing-to-undo' : 'snapshot-damaged';
  expect([ann.sheet.inventory, ann.refused('undo')]).toEqual([{ 'healing-potion': 21 }, cause]);
  expect(readSnapshot(server.db, heroWithId(server.db, 1), 19).state.player.inventory).toEqual({
    'healing-potion': 19,
  });
  server.expectBalanced();
});

it('saves a changed name and race, and undoes only the race', () => {
  const { server, ann } = twoHeroes();
  const { race } = ann.state.player;
  const changed = { name: 'Anna', race: 'elf' };
  new Custody(server.db, bundledWorld('arcanum'), server.now).move(heroWithId(server.db, 1), 'action', ({ state }) =>
    Object.assign(state.player, changed),
  );
  expect(ann.state.player).toMatchObject(changed);
  ann.do('undo');
  expect(ann.state.player).toMatchObject({ name: changed.name, race });
});

it('gives spells and quests back in the order in which they were gained', () => {
  const { ann } = lateHero();
  const { spellbook, completedQuests, rewardedQuests } = ann.state.player;
  const world = bundledWorld('arcanum');
  const finished = simulate(world, 'dwarf').state.player.completedQuests;
  expect([completedQuests, rewardedQuests]).toEqual([finished, finished]);
  expect(spellbook).toEqual([...world.spells.keys()]);
});
