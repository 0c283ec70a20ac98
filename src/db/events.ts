import { and, eq, getTableColumns, type SQL } from 'drizzle-orm';
import type { Database } from './database.js';
import { events } from './schema/add-ons.js';

export type EventRow = Omit<typeof events.$inferSelect, 'file' | 'bytes'>;
type EventId = Pick<EventRow, 'serverId' | 'id'>;

const called = ({ serverId, id }: EventId): SQL | undefined => and(eq(events.serverId, serverId), eq(events.id, id));

/** A server's events, without their files. */
export function eventsOn(db: Database, serverId: string): EventRow[] {
  const { file: _file, bytes: _bytes, ...columns } = getTableColumns(events);
  return db.select(columns).from(events).where(eq(events.serverId, serverId)).orderBy(events.id).all();
}

export function findEvent(db: Database, serverId: string, id: string): typeof events.$inferSelect | undefined {
  return db.select().from(events).where(called({ serverId, id })).get();
}

export function storeEvent(db: Database, event: typeof events.$inferInsert): void {
  db.insert(events)
    .values(event)
    .onConflictDoUpdate({ target: [events.serverId, events.id], set: event })
    .run();
}

export function deleteEvent(db: Database, event: EventId): void {
  db.delete(events).where(called(event)).run();
}
