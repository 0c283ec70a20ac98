import { and, eq, lte, type SQL } from 'drizzle-orm';
import type { Database } from './database.js';
import { achievementRoles, rolesOwed } from './schema/roles.js';
import { params, prepared } from './statements.js';

export type AchievementRole = typeof achievementRoles.$inferSelect;
export type OwedRole = typeof rolesOwed.$inferSelect;

const p = params('serverId', 'now');
const ofServer = prepared((db) =>
  db.select().from(achievementRoles).where(eq(achievementRoles.serverId, p.serverId)).prepare(),
);
const firstDue = prepared((db) =>
  db.select().from(rolesOwed).where(lte(rolesOwed.dueAt, p.now)).orderBy(rolesOwed.dueAt).prepare(),
);

export function rolesOn(db: Database, serverId: string): AchievementRole[] {
  return ofServer(db).all({ serverId });
}

export function oweRole(db: Database, playerId: number, role: string): void {
  db.insert(rolesOwed).values({ playerId, role, dueAt: 0 }).onConflictDoNothing().run();
}

const isIt = ({ playerId, role }: OwedRole): SQL | undefined =>
  and(eq(rolesOwed.playerId, playerId), eq(rolesOwed.role, role));

/** Takes the next role that is due, and puts it off until `retryAt`. Giving one twice does no harm. */
export function leaseNextRole(db: Database, now: number, retryAt: number): OwedRole | undefined {
  const due = firstDue(db).get({ now });
  if (due) db.update(rolesOwed).set({ dueAt: retryAt }).where(isIt(due)).run();
  return due;
}

/** Sets when a role is next due, for everyone who is owed it. */
export function scheduleRole(db: Database, role: string, dueAt: number): void {
  db.update(rolesOwed).set({ dueAt }).where(eq(rolesOwed.role, role)).run();
}

export function settleRole(db: Database, owed: OwedRole): void {
  db.delete(rolesOwed).where(isIt(owed)).run();
}

export function noteRoleRefused(db: Database, role: string): void {
  db.update(achievementRoles).set({ refused: true }).where(eq(achievementRoles.role, role)).run();
  db.delete(rolesOwed).where(eq(rolesOwed.role, role)).run();
}
