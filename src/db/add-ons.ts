import { createHash } from 'node:crypto';
import { and, eq, notExists, type SQL } from 'drizzle-orm';
import type { WorldHeading } from '../engine/world.js';
import type { Database } from './database.js';
import { addOns, worldBases } from './schema/add-ons.js';
import { params, prepared } from './statements.js';

export type AddOn = typeof addOns.$inferSelect;
type AddOnVersion = Pick<AddOn, 'checksum' | 'world' | 'id' | 'digest'>;

const p = params('serverId');
const versions = prepared((db) =>
  db
    .select({ checksum: addOns.checksum, world: addOns.world, id: addOns.id, digest: addOns.digest })
    .from(addOns)
    .where(eq(addOns.serverId, p.serverId))
    .orderBy(addOns.id)
    .prepare(),
);

const called = (serverId: string, id: string): SQL | undefined => and(eq(addOns.serverId, serverId), eq(addOns.id, id));
const extending = (serverId: string, world: string): SQL | undefined =>
  and(eq(addOns.serverId, serverId), eq(addOns.world, world));

/** A server's add-ons, without their files. */
export function addOnVersions(db: Database, serverId: string): AddOnVersion[] {
  return versions(db).all({ serverId });
}

export function addOnHeadings(db: Database, serverId: string): (WorldHeading & Pick<AddOn, 'world' | 'isKeepsakes'>)[] {
  const { id, name, description, world, isKeepsakes } = addOns;
  return db
    .select({ id, name, description, world, isKeepsakes })
    .from(addOns)
    .where(eq(addOns.serverId, serverId))
    .orderBy(id)
    .all();
}

/** In the order in which they join their world. */
export function addOnsTo(db: Database, serverId: string, world: string): AddOn[] {
  return db.select().from(addOns).where(extending(serverId, world)).orderBy(addOns.id).all();
}

export function findAddOn(db: Database, serverId: string, id: string): AddOn | undefined {
  return db.select().from(addOns).where(called(serverId, id)).get();
}

export function insertAddOn(db: Database, addOn: Omit<AddOn, 'checksum'>): void {
  const checksum = createHash('sha256').update(`${addOn.file}\n`).update(addOn.bytes).digest('base64url');
  db.insert(addOns)
    .values({ ...addOn, checksum })
    .run();
}

export function deleteAddOn(db: Database, { serverId, id }: AddOn): void {
  db.delete(addOns).where(called(serverId, id)).run();
}

export function deleteAddOnsTo(db: Database, serverId: string, world: string): void {
  db.delete(addOns).where(extending(serverId, world)).run();
}

export function baseData(db: Database, digest: string): string | undefined {
  return db.select().from(worldBases).where(eq(worldBases.digest, digest)).get()?.data;
}

/** Rests all of a server's add-ons to a bundled world on one version of it. */
export function restOn(db: Database, serverId: string, world: string, base: typeof worldBases.$inferInsert): void {
  db.insert(worldBases).values(base).onConflictDoNothing().run();
  db.update(addOns).set({ digest: base.digest }).where(extending(serverId, world)).run();
}

export function dropUnusedBases(db: Database): void {
  const users = db.select({ id: addOns.id }).from(addOns).where(eq(addOns.digest, worldBases.digest));
  db.delete(worldBases).where(notExists(users)).run();
}
