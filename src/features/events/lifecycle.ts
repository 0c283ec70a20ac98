import { and, eq, type SQL, sql } from 'drizzle-orm';
import { findAddOn } from '../../db/add-ons.js';
import { type EventRow, eventsOn, findEvent, storeEvent } from '../../db/events.js';
import { isInWorld } from '../../db/queries.js';
import { schedule } from '../../db/queue.js';
import type { Goal } from '../../db/schema/add-ons.js';
import { heroes, quests } from '../../db/schema/heroes.js';
import type { Job } from '../../game/jobs.js';
import type { ServerContext } from '../../game/server-context.js';
import type { AddOnFile } from '../../world/add-ons/join.js';
import { carryOut, headingOf, type Plan, planRetirement } from '../worlds/add-ons.js';
import { eventFinishers } from './tables.js';

const ENDING_JOB = 'event-end';
export const ANNOUNCEMENT_JOB = 'event-announcement';

const isOfEvent = ({ serverId, id }: Pick<EventRow, 'serverId' | 'id'>): SQL | undefined =>
  and(eq(eventFinishers.serverId, serverId), eq(eventFinishers.event, id));

/** An add-on's own quests or, if it has none, its own monsters. */
function goalOf({ own }: Plan): Goal {
  const of = (section: string): string[] =>
    own.flatMap((id) => (id.startsWith(`${section}/`) ? id.slice(section.length + 1) : []));
  return { quests: of('quests'), monsters: of('quests').length > 0 ? [] : of('monsters') };
}

/** The players who have finished an event's latest run. */
export function finishersOf({ db }: ServerContext, event: EventRow): number[] {
  const { quests: wanted = [], monsters = [] } = event.goal ?? {};
  const deeds = [
    ...wanted.map(
      (id) => sql`${heroes.id} in (select hero_id from ${quests} where quest = ${id} and status = 'rewarded')`,
    ),
    ...monsters.map((id) => sql`${heroes.kills} ->> ${`$."${id}"`} > 0`),
  ];
  const hasDone = and(isInWorld(heroes, event.serverId, event.world), ...deeds);
  const rows = event.isRunning
    ? db.select({ playerId: heroes.playerId }).from(heroes).where(hasDone).all()
    : db.select().from(eventFinishers).where(isOfEvent(event)).all();
  return deeds.length > 0 ? rows.map(({ playerId }) => playerId) : [];
}

/** Puts an add-on into play until a time. One that is running already only gets a new end. */
export function startEvent(
  context: ServerContext,
  plan: Plan,
  { id, file, bytes }: AddOnFile,
  endsAt: number,
): EventRow {
  const { db, server, now } = context;
  const known = findEvent(db, server.id, id);
  const run = { isRunning: true, startedAt: known?.isRunning ? known.startedAt : now, endsAt, goal: goalOf(plan) };
  const event = { serverId: server.id, world: plan.world.id, id, ...headingOf(plan), ...run };
  carryOut(context, plan);
  storeEvent(db, { ...event, file, bytes: Buffer.from(bytes) });
  db.delete(eventFinishers).where(isOfEvent(event)).run();
  schedule(db, { serverId: server.id, name: ENDING_JOB }, endsAt);
  return event;
}

/** Retires an event's add-on, and shelves its file. If another add-on has come to need it, it stays in its world. */
export function endEvent(context: ServerContext, event: EventRow): Plan | undefined {
  const { db, now } = context;
  const { serverId, id, world, endsAt } = event;
  const addOn = findAddOn(db, serverId, id);
  if (!addOn) throw new Error(`The event ${id} has no add-on`);
  const { name, description, file, bytes } = addOn;
  const plan = planRetirement(context, addOn);
  for (const playerId of finishersOf(context, event))
    db.insert(eventFinishers).values({ playerId, serverId, world, event: id }).run();
  storeEvent(db, { ...event, name, description, file, bytes, isRunning: false, endsAt: Math.min(now, endsAt ?? now) });
  if (context.services.frontEnd === 'discord') schedule(db, { serverId, name: ANNOUNCEMENT_JOB, key: id });
  if ('faults' in plan) return undefined;
  carryOut(context, plan);
  return plan;
}

export const endingJob: Job = {
  name: ENDING_JOB,
  run(context) {
    const running = eventsOn(context.db, context.server.id).filter(({ isRunning }) => isRunning);
    const [first, next] = running.sort((a, b) => (a.endsAt ?? 0) - (b.endsAt ?? 0));
    if (!first || (first.endsAt ?? 0) > context.now) return first?.endsAt ?? undefined;
    endEvent(context, first);
    return next?.endsAt ?? undefined;
  },
};
