import { hash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, realpathSync } from 'node:fs';
import SQLite from 'better-sqlite3';
import { lte, sql } from 'drizzle-orm';
import { Refusal, refuse } from '../engine/refusal.js';
import { type Database, databaseOver } from './database.js';
import { ensureRoom, fileRefusal, matchOwner, OWNER_ONLY } from './files.js';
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

const EVERY_SERVER = '*';

const digestOf = (serverId: string, userId: string): string => hash('sha256', `${serverId} ${userId}`).slice(0, 16);

/**
 * Stands for an account's rows up to a number. Numbers only rise, so somebody who comes back is not erased twice. The
 * digest names nobody.
 */
function recordOf({ id, serverId, userId }: Erased): string {
  return `${id} ${digestOf(serverId, userId)}`;
}

const listBeside = (path: string): string => `${existsSync(path) ? realpathSync(path) : path}.erasures`;

export function hasErasureList(path: string): boolean {
  return existsSync(listBeside(path));
}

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

/** Notes that an account is erased on every server, also on one that only a backup still has. */
export function noteAccountErased(db: Database, userId: string): void {
  const last = db.get<{ seq: number } | undefined>(sql`select seq from sqlite_sequence where name = 'players'`);
  noteErasure(db, { id: last?.seq ?? 0, serverId: EVERY_SERVER, userId });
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

/** How long it waits for a lock, or for a reader to finish. */
const LOCK_WAIT_MS = 1000;

/**
 * Leaves no byte of what was erased in the file or its WAL, or returns why it could not. It has a connection of its own,
 * and holds the write lock.
 */
export function finishErasures(path: string): Pick<Refusal, 'code' | 'facts'> | undefined {
  const client = new SQLite(path, { fileMustExist: true, timeout: LOCK_WAIT_MS });
  const emptyWal = (): void => {
    if (client.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) !== 0) refuse('database-locked', { path });
  };
  try {
    const db = databaseOver(client);
    const last = unfinished(db).all().at(-1);
    if (!last) return undefined;
    listErasures(db);
    // While somebody reads, each try would add a whole copy of the database to the WAL.
    emptyWal();
    ensureRoom(path, 2);
    client.exec('pragma synchronous = FULL; vacuum');
    emptyWal();
    db.delete(erasures).where(lte(erasures.id, last.id)).run();
    return undefined;
  } catch (error) {
    const refusal = fileRefusal(error, path);
    if (refusal instanceof Refusal) return { code: refusal.code, facts: refusal.facts };
    throw refusal;
  } finally {
    client.close();
  }
}

/** The players on the list whom a database holds, as an earlier backup does. It reads the database of any release. */
export function erasedButPresent(db: Database): Erased[] {
  const upTo = new Map<string, number>();
  for (const [id, digest = ''] of listed(db.$client.name).map((record) => record.split(' ')))
    upTo.set(digest, Math.max(Number(id), upTo.get(digest) ?? 0));
  if (upTo.size === 0) return [];
  return db
    .select({ id: players.id, serverId: players.serverId, userId: players.userId })
    .from(players)
    .all()
    .filter(({ id, serverId, userId }) =>
      [serverId, EVERY_SERVER].some((scope) => id <= (upTo.get(digestOf(scope, userId)) ?? 0)),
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
