import { and, eq, gt, like, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { CLOCK_SLACK_MS } from '../../db/housekeeping.js';
import type { Server } from '../../db/players.js';
import { isOfPlayersIn, isOnDay } from '../../db/queries.js';
import { schedule } from '../../db/queue.js';
import { jobs } from '../../db/schema/jobs.js';
import { players } from '../../db/schema/people.js';
import { params, prepared } from '../../db/statements.js';
import { achievementRoles, achievements } from './tables.js';

const p = params('playerId', 'world', 'serverId');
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

export function isUnearned(db: Database, serverId: string, world: string, id: string): boolean {
  const isThere = isOfPlayersIn(achievements, serverId, world);
  return !db
    .select()
    .from(achievements)
    .where(and(isThere, eq(achievements.achievement, id)))
    .get();
}

/** The achievements that were a server's first on one day, with who earned each. */
export function firstsOn(db: Database, server: Server, world: string, day: number): Map<string, number> {
  const isThen = and(sql`is_first`, isOnDay(achievements.at, server, day));
  const rows = db
    .select({ id: achievements.achievement, playerId: achievements.playerId })
    .from(achievements)
    .crossJoin(players)
    .where(
      and(
        isThen,
        eq(players.id, achievements.playerId),
        eq(players.serverId, server.id),
        eq(achievements.world, world),
      ),
    )
    .all();
  return new Map(rows.map(({ id, playerId }) => [id, playerId]));
}

export type AchievementRole = typeof achievementRoles.$inferSelect;

export const ROLE_JOB = 'role';

const rolesOfServer = prepared((db) =>
  db.select().from(achievementRoles).where(eq(achievementRoles.serverId, p.serverId)).prepare(),
);

export function rolesOn(db: Database, serverId: string): AchievementRole[] {
  return rolesOfServer(db).all({ serverId });
}

export function oweRole(db: Database, serverId: string, playerId: number, role: string): void {
  schedule(db, { serverId, name: ROLE_JOB, key: `${role}/${playerId}`, playerId });
}

/** Puts a role off for everyone who is owed it. */
export function holdRoleBack(db: Database, serverId: string, role: string, dueAt: number): void {
  const isOwed = and(eq(jobs.serverId, serverId), eq(jobs.name, ROLE_JOB), like(jobs.key, `${role}/%`));
  db.update(jobs).set({ dueAt, attempts: 0 }).where(isOwed).run();
}

export function noteRoleRefused(db: Database, role: string): void {
  db.update(achievementRoles).set({ refused: true }).where(eq(achievementRoles.role, role)).run();
}

/** No role is held back for longer than an hour, so one that is dates from a clock that was ahead. */
export function resumeRoles(db: Database, now: number): void {
  db.update(jobs)
    .set({ dueAt: now })
    .where(and(eq(jobs.name, ROLE_JOB), gt(jobs.dueAt, now + 2 * CLOCK_SLACK_MS)))
    .run();
}
