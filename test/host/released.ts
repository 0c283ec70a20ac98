import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { Player, Server } from '../players.js';
import { column, scratch } from './hosting.js';

export const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url));

export function rowCounts(path: string) {
  const tables = column(
    path,
    "select name from sqlite_master where type = 'table' and name not glob '__*' and name not glob 'sqlite_*'",
  );
  return Object.fromEntries(tables.map((table) => [table, column(path, `select count(*) from ${table}`)[0]]));
}

export function copyOfFixture(name: string): string {
  const path = join(scratch(), name);
  copyFileSync(join(FIXTURES, name), path);
  return path;
}

/** A copy of the fixture, with the clock where its history ended. */
export function open(name: string, path = copyOfFixture(name)) {
  const stored = rowCounts(path);
  const server = new Server({ path });
  onTestFinished(() => void server.db.$client.close());
  server.now = server.rows('select max(at) as at from ledger')[0].at;
  server.restart();
  const rows = server.rows('select name, user_id from players');
  const players = Object.fromEntries(rows.map((row) => [row.name, new Player(server, row.name, row.user_id)]));
  return { server, players, path, stored };
}
