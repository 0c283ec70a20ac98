import { hash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, realpathSync } from 'node:fs';
import SQLite from 'better-sqlite3';
import { eq, lte, sql } from 'drizzle-orm';
import { type Database, databaseOver } from './database.js';
import { matchOwner, OWNER_ONLY } from './files.js';
import type { PlayerRow } from './players.js';
import { erasures } from './schema/host.js';
import { players } from './schema/people.js';
import { prepared } from './statements.js';

/*
 * An erasure is finished in two steps after its commit. Its record goes into a list beside the database, which no restore
 * replaces, so that it can be repeated on any backup. Then the file is written anew: even with `secure_delete`, SQLite
 * leaves copies of moved rows in the unused parts of pages.
 */

type Erased = Pick<PlayerRow, 'id' | 'serverId' | 'userId'>;

/** A row number is never given out again, so somebody who comes back is not erased twice. The digest names nobody. */
function recordOf({ id, serverId, userId }: Erased): string {
  return `${id} ${hash('sha256', `${id} ${serverId} ${userId}`).slice(0, 16)}`;
}

const listBeside = (path: string): string => `${existsSync(path) ? realpathSync(path) : path}.erasures`;

function listed(path: string): string[] {
  const list = listBeside(path);
  return existsSync(list) ? (readFileSync(list, 'utf8').match(/^\d{1,15} [\da-f]{16}/gm) ?? []) : [];
}

/** Notes that a player, or with none a whole server, is erased in this transaction. */
export function noteErasure(db: Database, player?: Erased): void {
  db.insert(erasures)
    .values({ record: player ? recordOf(player) : null })
    .run();
}

const unfinished = prepared((db) => db.select().from(erasures).orderBy(erasures.id).prepare());

export function hasUnfinishedErasures(db: Database): boolean {
  return !db.$client.memory && unfinished(db).get() !== undefined;
}

/** Adds the unfinished erasures to the list. Each record begins its line, so a write that was cut short spoils no other. */
export function listErasures(db: Database): void {
  const { name } = db.$client;
  const known = new Set(listed(name));
  const added = unfinished(db)
    .all()
    .flatMap(({ record }) => (record === null || known.has(record) ? [] : record));
  if (added.length === 0) return;
  appendFileSync(listBeside(name), added.map((record) => `\n${record}`).join(''), { mode: OWNER_ONLY, flush: true });
  matchOwner(listBeside(name), name);
}

/** Leaves no byte of what was erased in the file or its WAL. It has a connection of its own, and holds the write lock. */
export function finishErasures(path: string): void {
  const client = new SQLite(path, { fileMustExist: true });
  try {
    const db = databaseOver(client);
    const last = unfinished(db).all().at(-1);
    if (!last) return;
    listErasures(db);
    client.exec('pragma synchronous = FULL; vacuum');
    if (client.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) !== 0)
      throw new Error('Another program is reading the database, so its WAL cannot be emptied');
    db.delete(erasures).where(lte(erasures.id, last.id)).run();
  } finally {
    client.close();
  }
}

/** The players on the list whom a database holds, as an earlier backup does. It reads the database of any release. */
export function erasedButPresent(db: Database): Erased[] {
  const byId = db
    .select({ id: players.id, serverId: players.serverId, userId: players.userId })
    .from(players)
    .where(eq(players.id, sql.placeholder('id')))
    .prepare();
  return listed(db.$client.name).flatMap((record) =>
    byId.all({ id: Number.parseInt(record, 10) }).filter((player) => recordOf(player) === record),
  );
}

/** Keeps a new or restored database from giving anybody a number that is on the list. */
export function reserveErasedIds(db: Database): void {
  const highest = listed(db.$client.name).reduce((most, record) => Math.max(most, Number.parseInt(record, 10)), 0);
  if (highest === 0) return;
  db.run(sql`delete from sqlite_sequence where name = 'players' and seq < ${highest}`);
  db.run(sql`
    insert into sqlite_sequence select 'players', ${BigInt(highest)}
    where not exists (select 1 from sqlite_sequence where name = 'players')
  `);
}
