import { and, eq, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { isOfPlayersIn, isOnDay } from '../../db/queries.js';
import { achievements } from '../../db/schema/achievements.js';
import { players } from '../../db/schema/people.js';
import { params, prepared } from '../../db/statements.js';

const p = params('playerId', 'world');
const ofPlayer = prepared((db) =>
  db
    .select({ id: achievements.achievement })
    .from(achievements)
    .where(and(eq(achievements.playerId, p.playerId), eq(achievements.world, p.world)))
    .prepare(),
);

export function earnedBy(db: Database, playerId: number, world: string): Set<string> {
  return new Set(
    ofPlayer(db)
      .all({ playerId, world })
      .map(({ id }) => id),
  );
}

/** Marks as told, and returns, what a player has earned in a world since they were last told. */
export function takeUntold(db: Database, playerId: number, world: string): string[] {
  const isUntold = and(
    eq(achievements.playerId, playerId),
    eq(achievements.world, world),
    eq(achievements.told, false),
  );
  return db
    .update(achievements)
    .set({ told: true })
    .where(isUntold)
    .returning()
    .all()
    .map((row) => row.achievement);
}

export function isUnearned(db: Database, serverId: string, world: string, id: string): boolean {
  const isThere = isOfPlayersIn(achievements, serverId, world);
  return !db
    .select()
    .from(achievements)
    .where(and(isThere, eq(achievements.achievement, id)))
    .get();
}

/** The achievements that were a server's first on one day, with who earned each. */
export function firstsOn(db: Database, serverId: string, world: string, day: number): Map<string, number> {
  const isThen = and(sql`is_first`, isOnDay(achievements.at, day));
  const rows = db
    .select({ id: achievements.achievement, playerId: achievements.playerId })
    .from(achievements)
    .crossJoin(players)
    .where(
      and(isThen, eq(players.id, achievements.playerId), eq(players.serverId, serverId), eq(achievements.world, world)),
    )
    .all();
  return new Map(rows.map(({ id, playerId }) => [id, playerId]));
}
