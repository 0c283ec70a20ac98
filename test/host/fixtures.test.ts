import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import SQLite from 'better-sqlite3';
import { describe, expect, it, vi } from 'vitest';
import { ensureWhole } from '../../src/db/inspection.js';
import { DAY_MS, mondayOf, startOfDay, WEEK_DAYS } from '../../src/engine/calendar.js';
import { runDueJobs } from '../../src/game/jobs.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { forgedId } from '../players.js';
import { sally } from '../sorties.js';
import { playedOut } from './played-out.js';
import { FIXTURES, open, rowCounts } from './released.js';
import { idsOf } from './world-ids.js';

const named = (ending: string) => readdirSync(FIXTURES).filter((name) => name.endsWith(ending));

it.each(named('.ids'))('keeps every id of the bundled worlds in %s', (name) => {
  for (const line of readFileSync(join(FIXTURES, name), 'utf8').trim().split(/\r?\n/)) {
    const [world, kind, ...ids] = line.split(' ');
    const present = idsOf(bundledWorld(world))[kind] ?? [];
    expect(
      ids.filter((id) => !present.includes(id)),
      `${kind} missing from ${world}`,
    ).toEqual([]);
  }
});

it('plays on with what 0.2.0 added', () => {
  const { server, players } = open('0.2.0.db');
  const { Vera: vera, Ann: ann } = players;
  expect(vera.do('descent daily').text).toContain('Room 1/12');
  vera.do('descent abandon');
  expect(vera.refused('descent daily', { race: 'elf', day: 'yesterday' })).toBe('descent-tried');
  expect(vera.do('descent deep').text).toMatch(/floor 2/i);
  const find = vera.do('relic find');
  vera.click(find, find.labels[0]);
  expect(vera.do('relic reliquary').text).toMatch(/1\/60|1 of 60/);
  expect(vera.press(forgedId('war fame')).text).toContain('Vera');
  ann.grant({ item: 'wolf-pelt', count: 3 }).do('craft', { recipe: 'fur-cloak' });
  ann.do('market fill', { listing: '#3' });
  expect(vera.sheet.inventory['fur-cloak']).toBe(1);
  expect(server.admin.do('admin world add-ons').text).toMatch(/goose/i);
  expect(server.admin.do('admin reports').text).toContain('Slander');
  expect(players.Rude.refused('message', { player: ann, text: 'Hello' })).toMatch(/muted/);
  server.wait(WEEK_DAYS * DAY_MS);
  runDueJobs(server.game.services, server.now);
  expect([server.rows("select week from fronts where not settled and days <> '[]'"), server.errors]).toEqual([[], []]);
  server.expectBalanced();
});

it('carries the war of 0.2.0 over, and gives the running week’s helpers their find', () => {
  const released = new SQLite(join(FIXTURES, '0.2.0.db'), { readonly: true });
  const before = (sql) => released.prepare(sql).all();
  const [{ week }] = before('select max(week) as week from fronts where not settled and points > 0');
  const scores = before('select front_id, player_id, sum(scored) * 55 as credit from deeds group by 1, 2');
  const offers = before('select json_array(first, second) as relics from finds');
  const outcomes = before('select week, points >= target as held, banner from fronts');
  const helpers = before(
    `select distinct player_id from deeds join fronts on fronts.id = front_id where week = ${week}`,
  );
  released.close();
  vi.setSystemTime(startOfDay(mondayOf(week)) + 5 * DAY_MS);
  const { server, players } = open('0.2.0.db');
  vi.useRealTimers();
  server.now = startOfDay(mondayOf(week)) + 5 * DAY_MS;
  expect(server.rows('select front_id, player_id, credit from credits')).toEqual(scores);
  expect(server.rows('select relics from finds')).toEqual(expect.arrayContaining(offers));
  expect(server.rows('select week, held, banner from fronts')).toEqual(outcomes);
  expect(server.rows(`select player_id from finds where key = 'front:${week}:bar'`)).toEqual(helpers);
  sally(players.Vera);
  expect(server.rows("select siege ->> 'sorties' as sorties from sieges")).toEqual([{ sorties: 3 }]);
});

describe.each(named('.db'))('the database %s', (name) => {
  it('opens whole', async () => {
    const { server, players, path, stored } = open(name);
    expect(Object.entries(stored).filter(([, rows]) => rows === 0)).toEqual([]);
    const { duels, raids, trades, heap_games, raiders, heap_records, deep_records, roles_owed, deeds, ...kept } =
      stored;
    // What heroes had earned before it was counted adds rows to these, and so do the records and the queues.
    const grown = ['tallies', 'jobs', 'messages', 'achievements', 'titles', 'finds', 'claims', 'veins'];
    const counts = rowCounts(path);
    expect(counts.credits > 0).toBe(deeds > 0);
    expect(counts.activities).toBe(duels + raids + trades + heap_games);
    for (const [table, rows] of Object.entries(kept))
      expect(grown.includes(table) ? Math.min(counts[table], rows) : counts[table], table).toBe(rows);
    ensureWhole(server.db);
    server.expectBalanced();
    for (const player of Object.values(players).filter(({ state }) => state)) {
      for (const view of ['look', 'inventory', 'hero show', 'ledger', 'inbox']) player.do(view);
      const { tables } = JSON.parse((await player.ask('privacy export')).screen.file.bytes);
      for (const { body } of [...tables.snapshots, ...tables.saves]) expect(body).toHaveProperty('state.player');
    }
  });

  // Only a daily run's remaining rooms differ, since they are dealt from today's decks.
  it('finishes what was under way as its own release would have', async () => {
    const { server, players } = open(name);
    server.restart();
    await expect(playedOut(server, Object.values(players))).toMatchFileSnapshot(`played-out/${name}.txt`);
    server.expectBalanced();
  });

  it('plays on from where it was left', () => {
    const { server, players } = open(name);
    const { Ann: ann, Боб: bob, Cy: cy, Di: di, Flo: flo } = players;
    expect(ann.sheet).toMatchObject({
      level: 2,
      equipment: { weapon: 'iron-sword' },
      inventory: { 'healing-potion': 3 },
    });
    expect(ann.do('inbox').text).toContain('Привет! Meet me at the mill. 🔥');
    expect(ann.do('trade show').text).toContain('7 gold');
    ann.do('undo');
    ann.do('load', { name: 'open' });
    expect(ann.sheet.inventory).not.toHaveProperty('healing-potion');
    expect(ann.refused('load', { name: 'sealed' })).toMatch(/sealed/);
    ann.do('market buy', { listing: 'healing-potion' });
    expect(bob.refused('give', { player: cy, gold: 1 })).toBe('partner-blocked');
    expect(bob.do('raid').text).toContain('Ed');
    expect(di.try('duel', { player: cy }).labels).toContain('Attack');
    cy.do('nim take', { count: 1 });
    expect(flo.state.fight).not.toBeNull();
    flo.do('attack');
    expect(players['Guest of lighthouse'].do('look').text).not.toContain('Hearthford');
    server.expectBalanced();
  });
});
