import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import SQLite from 'better-sqlite3';
import { generateSQLiteDrizzleJson, generateSQLiteMigration } from 'drizzle-kit/api';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { expect, it, onTestFinished, vi } from 'vitest';
import { RELEASES } from '../../scripts/releases.js';
import { IN_MEMORY } from '../../src/db/database.js';
import { MIGRATIONS } from '../../src/db/migrations.js';
import { openDatabase } from '../../src/upgrades/index.js';
import { alter, column, scratch, storedGame } from './hosting.js';
import { copyOfFixture } from './released.js';

/** This version's migrations, and one more. */
function nextVersion(...statements: string[]) {
  const folder = scratch();
  cpSync(MIGRATIONS, folder, { recursive: true });
  const path = join(folder, 'meta', '_journal.json');
  const journal = JSON.parse(readFileSync(path, 'utf8'));
  const last = journal.entries.at(-1);
  journal.entries.push({ ...last, idx: last.idx + 1, when: last.when + 1, tag: 'next' });
  writeFileSync(path, JSON.stringify(journal));
  writeFileSync(join(folder, 'next.sql'), statements.join(';\n--> statement-breakpoint\n'));
  return folder;
}

const backupsIn = (folder) => readdirSync(folder).filter((name) => name.includes('before-migration'));

it('backs up before a migration, applies it once, and is then too new for this version', () => {
  const { folder, path } = storedGame();
  openDatabase(path).$client.close();
  expect(backupsIn(folder)).toEqual([]);

  const next = nextVersion('update heroes set gold = gold + 1');
  for (const _ of [1, 2]) openDatabase(path, next).$client.close();
  expect(column(path, 'select gold from heroes')).toEqual([41]);
  expect(backupsIn(folder).map((name) => column(join(folder, name), 'select gold from heroes'))).toEqual([[40]]);
  expect(() => openDatabase(path)).toThrow('database-newer');
});

it('keeps nothing of a migration that fails, and one backup however often it is tried', () => {
  const { folder, path } = storedGame();
  const next = nextVersion('delete from ledger', 'not sql');
  for (const _ of [1, 2]) expect(() => openDatabase(path, next)).toThrow('migration-failed');
  expect(column(path, 'select count(*) from ledger')).toEqual([3]);
  expect(backupsIn(folder)).toHaveLength(1);
});

/** The schema and every row. */
function contents(path: string) {
  const client = new SQLite(path);
  const tables = ['sqlite_master', ...column(path, "select name from sqlite_master where type = 'table'")];
  const rows = tables.map((table) => client.prepare(`select * from ${table}`).all());
  client.close();
  return JSON.stringify(rows);
}

it('leaves a 0.1.0 database as it was when its migration fails', () => {
  const path = copyOfFixture('0.1.0.db');
  const before = contents(path);
  expect(() => openDatabase(path, nextVersion('delete from ledger', 'not sql'))).toThrow('migration-failed');
  expect(contents(path)).toBe(before);
});

it('leaves a 0.1.0 database as it was when its migration is killed, and migrates it at the next start', async () => {
  const path = copyOfFixture('0.1.0.db');
  const before = contents(path);
  const endless = 'with recursive n(i) as (select 1 union all select i + 1 from n) select count(*) from n';
  // The ballast is more than SQLite's cache holds, so the unfinished migration reaches the disk.
  const next = nextVersion('delete from ledger', 'create table ballast as select zeroblob(30000000)', endless);
  const database = new URL('../../dist/upgrades/index.js', import.meta.url).href;
  const code = 'import(process.argv[1]).then(({ openDatabase }) => openDatabase(...process.argv.slice(2)))';
  const child = spawn(process.execPath, ['-e', code, database, path, next], { stdio: 'ignore' });
  onTestFinished(() => void child.kill('SIGKILL'));
  await vi.waitFor(() => expect(statSync(`${path}-wal`).size).toBeGreaterThan(1_000_000), { timeout: 60_000 });
  child.kill('SIGKILL');
  expect(await once(child, 'exit')).toEqual([null, 'SIGKILL']);
  expect(contents(path)).toBe(before);
  openDatabase(path).$client.close();
  expect(column(path, 'select count(*) from activities')).not.toEqual([0]);
});

it('refuses a database made by another draft of a migration', () => {
  const { path } = storedGame();
  openDatabase(path, nextVersion('create table draft (a)')).$client.close();
  expect(() => openDatabase(path, nextVersion('create table draft (a, b)'))).toThrow('database-unreleased');
});

it('keeps the children of a table that a migration rebuilds', () => {
  const { path } = storedGame();
  const [create] = column(path, "select sql from sqlite_master where name = 'heroes'");
  const rebuild = [
    create.replace(/.heroes./, 'rebuilt').replaceAll('"heroes".', ''),
    'insert into rebuilt select * from heroes',
  ];
  openDatabase(
    path,
    nextVersion(...rebuild, 'drop table heroes', 'alter table rebuilt rename to heroes'),
  ).$client.close();
  expect(column(path, 'select item from inventory')).toEqual(['healing-potion']);
});

it("does not take another drizzle program's database for an older one of its own", () => {
  const { path } = storedGame();
  alter(path, "delete from __drizzle_migrations; insert into __drizzle_migrations values (1, 'theirs', 1)");
  expect(() => openDatabase(path)).toThrow('database-foreign');
});

it('opens a file in WAL, with full syncs and foreign keys', () => {
  const client = openDatabase(storedGame().path).$client;
  const modes = ['journal_mode', 'synchronous', 'foreign_keys'].map((name) => client.pragma(name, { simple: true }));
  client.close();
  expect(modes).toEqual(['wal', 2, 1]);
});

it('has migrations that build exactly the schema', async () => {
  const schema = Object.assign(
    {},
    ...Object.values(import.meta.glob(['../../src/db/schema/*.ts', '../../src/features/*/tables.ts'], { eager: true })),
  );
  const wanted = await generateSQLiteDrizzleJson(schema, undefined, 'snake_case');
  const latest = readdirSync(join(MIGRATIONS, 'meta'))
    .filter((name) => name.endsWith('_snapshot.json'))
    .sort()
    .at(-1);
  const recorded = JSON.parse(readFileSync(join(MIGRATIONS, 'meta', latest), 'utf8'));
  expect(await generateSQLiteMigration(recorded, wanted)).toEqual([]);

  const client = openDatabase(IN_MEMORY).$client;
  const names = (sql, table) => client.prepare(sql).pluck().all(table).sort();
  for (const { name, columns, indexes } of Object.values(wanted.tables)) {
    expect(names('select name from pragma_table_info(?)', name)).toEqual(Object.keys(columns).sort());
    expect(names("select name from pragma_index_list(?) where origin = 'c'", name)).toEqual(
      Object.keys(indexes).sort(),
    );
  }
});

it.each([...RELEASES])('has the migrations of %s as they were released', (version, lastTag) => {
  const { entries } = JSON.parse(readFileSync(join(MIGRATIONS, 'meta', '_journal.json'), 'utf8'));
  const released = readMigrationFiles({ migrationsFolder: MIGRATIONS })
    .slice(0, entries.findIndex(({ tag }) => tag === lastTag) + 1)
    .map(({ folderMillis, hash }) => `${folderMillis} ${hash}`);
  const applied = column(copyOfFixture(`${version}.db`), "select created_at || ' ' || hash from __drizzle_migrations");
  expect(released).toEqual(applied);
});

it('dates each migration after the one before it, since an earlier one would be skipped', () => {
  const stamps = readMigrationFiles({ migrationsFolder: MIGRATIONS }).map(({ folderMillis }) => folderMillis);
  expect(stamps).toEqual([...new Set(stamps)].sort((a, b) => a - b));
});

it("keeps a hero's rows together, and every count of ids, through all migrations", () => {
  const path = copyOfFixture('0.1.0.db');
  alter(path, 'update sqlite_sequence set seq = seq + 1000');
  const counted = () => column(path, 'select name from sqlite_sequence where seq > 1000');
  const before = counted();
  openDatabase(path).$client.close();
  const tables = column(path, 'select name from pragma_table_list');
  expect(counted().sort()).toEqual(before.filter((name) => tables.includes(name)).sort());
  expect(column(path, "select name from pragma_table_list where wr and schema = 'main' order by 1")).toEqual([
    'equipment',
    'inventory',
    'quests',
    'spellbook',
  ]);
});
