import { and, desc, eq, gt, lt, ne, not, or, type SQL, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { activities, participants } from '../../db/schema/activities.js';
import { params, prepared } from '../../db/statements.js';
import { DAY_MS } from '../../engine/calendar.js';

export type Participant = Omit<typeof participants.$inferSelect, 'activityId'>;
type Row = typeof activities.$inferSelect;

/** A row with its participants, by seat, and with the fields of its kind's state beside its own. */
export type Activity<State = object> = Omit<Row, 'state'> & { readonly participants: readonly Participant[] } & State;

/** For this long, the buttons of a finished activity still show how it ended, and the news can tell of it. */
const FINISHED_MS = 11 * DAY_MS;

export function isLive(now: number | SQL): SQL | undefined {
  const { status, at, waitMs } = activities;
  return or(eq(status, 'playing'), and(eq(status, 'offered'), gt(sql`${at} + ${waitMs}`, now)));
}

export function hasParticipant(...fits: (SQL | undefined)[]): SQL {
  return sql`${activities.id} in (select ${participants.activityId} from ${participants} where ${and(...fits)})`;
}

const p = params('id', 'playerId', 'now');
const queries = prepared((db) => {
  const { seat, playerId, heroId, presence } = participants;
  return {
    seats: db
      .select({ seat, playerId, heroId, presence })
      .from(participants)
      .where(eq(participants.activityId, p.id))
      .orderBy(seat)
      .prepare(),
    waiting: db
      .select({ id: activities.id, kind: activities.kind })
      .from(activities)
      .where(and(hasParticipant(eq(playerId, p.playerId), ne(presence, 'left')), isLive(p.now)))
      .orderBy(desc(eq(activities.status, 'playing')), desc(activities.id))
      .prepare(),
  };
});

/** Oldest first. */
export function activitiesWhere(db: Database, ...fits: (SQL | undefined)[]): Activity[] {
  const rows = db
    .select()
    .from(activities)
    .where(and(...fits))
    .orderBy(activities.id)
    .all();
  return rows.map(({ state, ...row }) => ({ ...state, ...row, participants: queries(db).seats.all({ id: row.id }) }));
}

/** What waits for a player in any world, invitations too. What is being played comes first, and then the newest. */
export function waitingFor(db: Database, playerId: number, now: number): Pick<Row, 'id' | 'kind'>[] {
  return queries(db).waiting.all({ playerId, now });
}

/** Writes an activity over what it was. One that has no id yet gets one. */
export function storeActivity<Stored extends Activity>(db: Database, next: Stored, before?: Activity): Stored {
  const { id: known, serverId, world, kind, status, version, at, waitMs, participants: seats, ...state } = next;
  const row = { serverId, world, kind, status, version, at, waitMs, state };
  if (before) db.update(activities).set(row).where(eq(activities.id, known)).run();
  const id = before ? known : db.insert(activities).values(row).returning().get().id;
  if (seats !== before?.participants) {
    db.delete(participants).where(eq(participants.activityId, id)).run();
    for (const seat of seats)
      db.insert(participants)
        .values({ ...seat, activityId: id })
        .run();
  }
  return { ...next, id };
}

export function deleteActivities(db: Database, ...fits: (SQL | undefined)[]): void {
  db.delete(activities)
    .where(and(...fits))
    .run();
}

/** One that is still being played stays, however long it has been left, unless nobody is in it any more. */
export function dropFinished(db: Database, now: number): void {
  const isOld = and(lt(activities.at, now - FINISHED_MS), ne(activities.status, 'playing'));
  deleteActivities(db, or(isOld, not(hasParticipant(sql`true`))));
}
