import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ensureWhole } from '../../src/db/inspection.js';
import { Player, Server } from '../players.js';
import { column, scratch } from './hosting.js';

const FOLDER = fileURLToPath(new URL('fixtures', import.meta.url));

function rowCounts(path: string) {
  const tables = column(path, "select name from sqlite_master where type = 'table' and name not glob '__*'");
  return Object.fromEntries(tables.map((table) => [table, column(path, `select count(*) from ${table}`)[0]]));
}

/** A copy of the fixture, with the clock where its history ended. */
function open(name: string) {
  const path = join(scratch(), name);
  copyFileSync(join(FOLDER, name), path);
  const stored = rowCounts(path);
  const server = new Server({ path });
  onTestFinished(() => void server.db.$client.close());
  server.now = server.rows('select max(at) as at from ledger')[0].at;
  server.restart();
  const rows = server.rows('select name, user_id from players');
  const players = Object.fromEntries(rows.map((row) => [row.name, new Player(server, row.name, row.user_id)]));
  return { server, players, path, stored };
}

describe.each(readdirSync(FOLDER).filter((name) => name.endsWith('.db')))('the database %s', (name) => {
  it('opens whole', () => {
    const { server, players, path, stored } = open(name);
    expect(Object.entries(stored).filter(([, rows]) => rows === 0)).toEqual([]);
    expect(rowCounts(path)).toMatchObject(stored);
    ensureWhole(server.db);
    server.expectBalanced();
    const encodings = server.rows('select distinct hex(substr(body, 1, 1)) as byte from snapshots order by 1');
    expect(encodings.map(({ byte }) => byte)).toEqual(['00', '01', '02']);
    for (const player of Object.values(players).filter(({ state }) => state)) {
      for (const view of ['look', 'inventory', 'hero show', 'ledger', 'inbox']) player.do(view);
      const { tables } = JSON.parse(player.do('privacy export').screen.file.bytes);
      for (const { body } of [...tables.snapshots, ...tables.saves]) expect(body).toHaveProperty('state.player');
    }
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
