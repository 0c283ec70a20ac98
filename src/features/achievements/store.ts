import { and, eq, inArray, min, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import type { Rows } from '../../db/queries.js';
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

/** The achievements of one world on one server. */
export function earnedIn(serverId: string, world: string): Rows {
  const members = sql`(select id from ${players} where server_id = ${serverId})`;
  return [achievements, and(inArray(achievements.playerId, members), eq(achievements.world, world))];
}

/** Who was the first on a server to earn each. SQLite takes the other columns from the row that has the least. */
export function firstsIn(
  db: Database,
  serverId: string,
  world: string,
): { id: string; playerId: number; at: number | null }[] {
  const [, isThere] = earnedIn(serverId, world);
  return db
    .select({ id: achievements.achievement, playerId: achievements.playerId, at: min(achievements.at) })
    .from(achievements)
    .where(isThere)
    .groupBy(achievements.achievement)
    .all();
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
