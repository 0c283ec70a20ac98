import { and, eq } from 'drizzle-orm';
import type { WorldHeading } from '../engine/world.js';
import { deleteAddOnsTo } from './add-ons.js';
import type { Database } from './database.js';
import { worldHeadings, worlds } from './schema/people.js';
import { params, prepared } from './statements.js';

type StoredWorld = typeof worlds.$inferSelect;

const p = params('serverId');
const revisions = prepared((db) =>
  db.select({ id: worlds.id, revision: worlds.revision }).from(worlds).where(eq(worlds.serverId, p.serverId)).prepare(),
);

export function worldRevisions(db: Database, serverId: string): { id: string; revision: number }[] {
  return revisions(db).all({ serverId });
}

export function storedData(db: Database, revision: number): string | undefined {
  return db.select({ data: worlds.data }).from(worlds).where(eq(worlds.revision, revision)).get()?.data;
}

export function storedSource(db: Database, revision: number): Buffer | undefined {
  return db.select({ source: worlds.source }).from(worlds).where(eq(worlds.revision, revision)).get()?.source;
}

export function storedHeadings(db: Database, serverId: string): WorldHeading[] {
  return db
    .select({ id: worlds.id, name: worldHeadings.name, description: worldHeadings.description })
    .from(worlds)
    .innerJoin(worldHeadings, eq(worldHeadings.revision, worlds.revision))
    .where(eq(worlds.serverId, serverId))
    .all();
}

function storeHeading(db: Database, revision: number, { name, description }: WorldHeading): void {
  db.insert(worldHeadings).values({ revision, name, description }).onConflictDoNothing().run();
}

function forget(db: Database, serverId: string, id: string): void {
  db.delete(worlds)
    .where(and(eq(worlds.serverId, serverId), eq(worlds.id, id)))
    .run();
}

export function storeWorld(db: Database, world: Omit<StoredWorld, 'revision'>, heading: WorldHeading): void {
  forget(db, world.serverId, world.id);
  storeHeading(db, Number(db.insert(worlds).values(world).run().lastInsertRowid), heading);
}

export function removeWorld(db: Database, serverId: string, id: string): void {
  forget(db, serverId, id);
  deleteAddOnsTo(db, serverId, id);
}
