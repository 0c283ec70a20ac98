import { and, eq, or, type SQL } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { isLive, playingFirst } from '../../db/matches.js';
import { isHeroOf } from '../../db/queries.js';
import { duels } from '../../db/schema/duel.js';
import { params, prepared } from '../../db/statements.js';

export type DuelRow = typeof duels.$inferSelect;

export function findDuel(db: Database, id: number): DuelRow | undefined {
  return db.select().from(duels).where(eq(duels.id, id)).get();
}

export function liveDuelOf(db: Database, heroId: number, now: number): DuelRow | undefined {
  const started = and(eq(duels.firstId, heroId), isLive(duels, now));
  const accepted = and(eq(duels.secondId, heroId), eq(duels.status, 'playing'));
  return db.select().from(duels).where(or(started, accepted)).get();
}

export function insertDuel(db: Database, values: typeof duels.$inferInsert): DuelRow {
  return db.insert(duels).values(values).returning().get();
}

export function involvesPlayer(playerId: number | SQL): SQL | undefined {
  return or(isHeroOf(duels.firstId, playerId), isHeroOf(duels.secondId, playerId));
}

const p = params('playerId', 'now');

/** What waits for a player in any world, a challenge that they have yet to answer included. */
export const waitingDuel = prepared((db) =>
  db
    .select({ id: duels.id })
    .from(duels)
    .where(and(involvesPlayer(p.playerId), isLive(duels, p.now)))
    .orderBy(...playingFirst(duels))
    .prepare(),
);
