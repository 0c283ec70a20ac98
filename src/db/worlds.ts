import { and, eq, inArray } from 'drizzle-orm';
import { forgetClaimsIn } from './claims.js';
import type { Database } from './database.js';
import { isInWorld } from './queries.js';
import { heroes } from './schema/heroes.js';
import { tallies, titles } from './schema/honours.js';
import { players, worlds } from './schema/people.js';
import { params, prepared } from './statements.js';

export type StoredWorld = typeof worlds.$inferSelect;

const p = params('serverId');
const revisions = prepared((db) =>
  db.select({ id: worlds.id, revision: worlds.revision }).from(worlds).where(eq(worlds.serverId, p.serverId)).prepare(),
);

export function worldRevisions(db: Database, serverId: string): { id: string; revision: number }[] {
  return revisions(db).all({ serverId });
}

export function storedWorld(db: Database, revision: number): StoredWorld | undefined {
  return db.select().from(worlds).where(eq(worlds.revision, revision)).get();
}

function forget(db: Database, serverId: string, id: string): void {
  db.delete(worlds)
    .where(and(eq(worlds.serverId, serverId), eq(worlds.id, id)))
    .run();
}

export function storeWorld(db: Database, world: Omit<StoredWorld, 'revision'>): void {
  forget(db, world.serverId, world.id);
  db.insert(worlds).values(world).run();
}

/** Removes a world with its heroes, and so with all that hangs from them. If it comes back, everyone starts afresh. */
export function removeWorld(db: Database, serverId: string, id: string): void {
  forget(db, serverId, id);
  forgetClaimsIn(db, serverId, id);
  const members = db.select({ id: players.id }).from(players).where(eq(players.serverId, serverId));
  for (const table of [tallies, titles])
    db.delete(table)
      .where(and(inArray(table.playerId, members), eq(table.world, id)))
      .run();
  db.delete(heroes)
    .where(isInWorld(heroes, serverId, id))
    .run();
}
