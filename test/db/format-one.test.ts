import SQLite from 'better-sqlite3';
import { expect, it } from 'vitest';
import { findHero } from '../../src/db/heroes.js';
import { pastSteps, readSnapshot } from '../../src/db/snapshots.js';
import { column } from '../host/hosting.js';
import { copyOfFixture, open } from '../host/released.js';

const POTION = { item: 'healing-potion' };

function released(damage = '') {
  const path = copyOfFixture('0.1.0.db');
  new SQLite(path).exec(damage).close();
  const { server, players } = open('0.1.0.db', path);
  const [{ id }] = server.rows("select id from players where name = 'Ann'");
  const hero = () => findHero(server.db, id, 'arcanum');
  const history = () =>
    new Map(pastSteps(server.db, hero()).map((step) => [step, readSnapshot(server.db, hero(), step)]));
  return { server, players, ann: players.Ann, hero, history };
}

it('undoes and redoes across the upgrade, and replays every step', () => {
  const { server, ann, hero, history } = released();
  for (const move of ['buy', 'sell', 'buy']) ann.do(move, POTION);
  const [latest, past] = [ann.state, history()];
  const moves = hero().step - hero().sealedStep;
  expect(moves).toBeGreaterThan(30);
  for (let move = 0; move < moves; move++) {
    ann.do('undo');
    const { player, progress } = past.get(hero().step).state;
    expect([ann.state.player.gold, ann.state.progress]).toEqual([player.gold, progress]);
  }
  for (let move = 0; move < moves; move++) ann.do('redo');
  expect(ann.state).toEqual(latest);
  for (const step of past.keys()) expect(ann.do('replay', { step }).text).not.toContain('damaged');
  server.expectBalanced();
});

it('keeps what had reached a hero since their last move', () => {
  const names = column(copyOfFixture('0.1.0.db'), 'select name from heroes where drift is not null');
  expect(names).toContain('Боб');
  const { server, players } = released();
  const bob = players.Боб;
  const before = bob.state;
  bob.do('buy', POTION);
  bob.do('undo');
  expect(bob.state).toEqual(before);
  server.expectBalanced();
});

it.each([
  ['damaged', 'update snapshots set checksum = checksum + 1 where step = 20'],
  ['lost', 'delete from snapshots where step = 20'],
])('lets a %s step spoil only those before the next whole one', (_, damage) => {
  const { server, ann, hero } = released(damage);
  while (hero().step > 25) ann.do('undo');
  expect(ann.refused('undo')).toBe('snapshot-damaged');
  expect(readSnapshot(server.db, hero(), 19).state.player.name).toBe('Ann');
  server.expectBalanced();
});
