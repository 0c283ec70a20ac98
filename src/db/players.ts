import { and, eq } from 'drizzle-orm';
import type { Database } from './database.js';
import { players, requests, servers } from './schema/people.js';
import { params, prepared } from './statements.js';

export type Server = typeof servers.$inferSelect;
export type PlayerRow = typeof players.$inferSelect;

const p = params('id', 'serverId', 'userId', 'at');
const serverById = prepared((db) => db.select().from(servers).where(eq(servers.id, p.id)).prepare());
const playerById = prepared((db) => db.select().from(players).where(eq(players.id, p.id)).prepare());
const playerByUser = prepared((db) =>
  db
    .select()
    .from(players)
    .where(and(eq(players.serverId, p.serverId), eq(players.userId, p.userId)))
    .prepare(),
);
const insertRequest = prepared((db) =>
  db.insert(requests).values({ id: p.id, at: p.at }).onConflictDoNothing().prepare(),
);

/** Notes a request, and tells whether it is the first with its id. */
export function isFirstSighting(db: Database, id: string, at: number): boolean {
  return insertRequest(db).run({ id, at }).changes === 1;
}

function findServer(db: Database, id: string): Server | undefined {
  return serverById(db).get({ id });
}

export function updateServer(db: Database, server: Server, changes: Partial<Server>): void {
  db.update(servers).set(changes).where(eq(servers.id, server.id)).run();
  Object.assign(server, changes);
}

/** Finds or makes a server's row. It writes only when something has changed. */
export function ensureServer(db: Database, id: string, name?: string, botId?: string): Server {
  const server = findServer(db, id);
  if (!server)
    return db
      .insert(servers)
      .values({ id, name: name ?? id, botId })
      .returning()
      .get();
  if (name !== undefined && name !== server.name) updateServer(db, server, { name });
  return server;
}

export function findPlayer(db: Database, serverId: string, userId: string): PlayerRow | undefined {
  return playerByUser(db).get({ serverId, userId });
}

export function findPlayerWithId(db: Database, id: number): PlayerRow | undefined {
  return playerById(db).get({ id });
}

export function playerWithId(db: Database, id: number): PlayerRow {
  const player = findPlayerWithId(db, id);
  if (!player) throw new Error(`There is no player ${id}`);
  return player;
}

export function playersOn(db: Database, serverId: string): PlayerRow[] {
  return db.select().from(players).where(eq(players.serverId, serverId)).all();
}

export function updatePlayer(db: Database, player: PlayerRow, changes: Partial<PlayerRow>): void {
  db.update(players).set(changes).where(eq(players.id, player.id)).run();
  Object.assign(player, changes);
}

export interface Account {
  readonly id: string;
  readonly name?: string | undefined;
  readonly handle: string;
}

export function insertPlayer(
  db: Database,
  serverId: string,
  { id, name, handle }: Account,
  locale?: string,
): PlayerRow {
  return db
    .insert(players)
    .values({ serverId, userId: id, name: name || handle, handle, locale })
    .returning()
    .get();
}

/** Keeps a player's names and language as Discord last gave them. It writes only when something has changed. */
export function refreshPlayer(db: Database, player: PlayerRow, account: Account, locale?: string): PlayerRow {
  const { handle } = account;
  const name = account.name || player.name;
  if (player.name !== name || player.handle !== handle || (locale && player.locale !== locale)) {
    updatePlayer(db, player, { name, handle, locale: locale ?? player.locale });
  }
  return player;
}

/** Stopping DMs holds on every server, because they all come from the same bot. */
export function stopAllDms(db: Database, userId: string): void {
  db.update(players).set({ dms: false }).where(eq(players.userId, userId)).run();
}

/** An inbox that is closed to the bot is closed on every server. */
export function noteDmRefused(db: Database, userId: string, now: number): void {
  db.update(players).set({ dmRefusedAt: now }).where(eq(players.userId, userId)).run();
}

/** One account's player on each server. */
export function playersOf(db: Database, userId: string): PlayerRow[] {
  return db.select().from(players).where(eq(players.userId, userId)).orderBy(players.id).all();
}

/** Every table hangs from a player or a hero by a foreign key, so this one deletion erases them all. */
export function deletePlayer(db: Database, player: PlayerRow): void {
  db.delete(players).where(eq(players.id, player.id)).run();
}
