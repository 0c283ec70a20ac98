import { and, eq, getTableColumns } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { isLive, updateMatch } from '../../db/matches.js';
import { isHeroOf, isInWorld } from '../../db/queries.js';
import { raiders, raids } from '../../db/schema/raid.js';
import { params, prepared } from '../../db/statements.js';

export type RaidRow = typeof raids.$inferSelect;

export type Raider = typeof raiders.$inferSelect;

const isPresent = eq(raiders.gone, false);

export function findRaid(db: Database, id: number): RaidRow | undefined {
  return db.select().from(raids).where(eq(raids.id, id)).get();
}

export function liveRaidOf(db: Database, heroId: number, now: number): RaidRow | undefined {
  return db
    .select(getTableColumns(raids))
    .from(raiders)
    .innerJoin(raids, eq(raids.id, raiders.raidId))
    .where(and(eq(raiders.heroId, heroId), isPresent, isLive(raids, now)))
    .get();
}

export function liveRaidsIn(db: Database, serverId: string, world: string, now: number): RaidRow[] {
  return db
    .select()
    .from(raids)
    .where(and(isInWorld(raids, serverId, world), isLive(raids, now)))
    .all();
}

export function insertRaid(db: Database, values: typeof raids.$inferInsert): RaidRow {
  return db.insert(raids).values(values).returning().get();
}

export function updateRaid(db: Database, row: RaidRow, changes: Partial<RaidRow>): RaidRow {
  return updateMatch(db, raids, row, changes);
}

export function raidersOf(db: Database, raidId: number): Raider[] {
  return db
    .select()
    .from(raiders)
    .where(and(eq(raiders.raidId, raidId), isPresent))
    .orderBy(raiders.seat)
    .all();
}

/** Every raid that a hero joined, with their seat in it. */
export function raidsWith(db: Database, heroId: number): { raids: RaidRow; raiders: Raider }[] {
  return db
    .select()
    .from(raids)
    .innerJoin(raiders, eq(raids.id, raiders.raidId))
    .where(eq(raiders.heroId, heroId))
    .all();
}

export function putRaider(db: Database, raider: typeof raiders.$inferInsert): void {
  db.insert(raiders)
    .values(raider)
    .onConflictDoUpdate({ target: [raiders.raidId, raiders.heroId], set: raider })
    .run();
}

export function removeRaider(db: Database, { raidId, heroId }: Raider): void {
  db.delete(raiders)
    .where(and(eq(raiders.raidId, raidId), eq(raiders.heroId, heroId)))
    .run();
}

const p = params('playerId', 'now');

export const waitingRaid = prepared((db) =>
  db
    .select({ id: raids.id })
    .from(raiders)
    .innerJoin(raids, eq(raids.id, raiders.raidId))
    .where(and(isHeroOf(raiders.heroId, p.playerId), isPresent, isLive(raids, p.now)))
    .prepare(),
);
