import { and, eq, gt, or, type SQL } from 'drizzle-orm';
import type { Hero } from '../../db/heroes.js';
import { countRows } from '../../db/queries.js';
import { isSilenced } from '../../db/sanctions.js';
import { activities, participants } from '../../db/schema/activities.js';
import { refuse } from '../../engine/refusal.js';
import type { Context } from '../context.js';
import type { ServerContext } from '../server-context.js';
import type { ActivityKind } from './kind.js';
import { activitiesWhere, deleteActivities, hasParticipant, isLive } from './store.js';

/** Inviting someone and calling it off, over and over, would otherwise be a way to ring their phone. */
const CALLED_OFF = { most: 2, withinMs: 600_000 };

export function kindCalled({ services }: ServerContext, name: string): ActivityKind {
  const kind = services.features.flatMap(({ activities = [] }) => activities).find(({ rules }) => rules.kind === name);
  if (!kind) throw new Error(`No feature has the activity ${name}`);
  return kind;
}

export function kindAt(context: ServerContext, id: number): ActivityKind {
  return kindCalled(context, activitiesWhere(context.db, eq(activities.id, id))[0]?.kind ?? refuse('match-gone'));
}

/** Whether the first player began an activity, and invited the second to it. */
export function isBetween(from: number, to: number): SQL | undefined {
  const seated = (playerId: number, seat: number): SQL =>
    hasParticipant(eq(participants.playerId, playerId), eq(participants.seat, seat));
  return and(seated(from, 0), seated(to, 1));
}

/** Whom an invitation pings. */
export function pingOf(context: Context, invitedId: number): string | undefined {
  const { db, player, now } = context;
  const isCalledOff = and(eq(activities.status, 'withdrawn'), gt(activities.at, now - CALLED_OFF.withinMs));
  const times = countRows(db, activities, and(isBetween(player.id, invitedId), isCalledOff));
  return times >= CALLED_OFF.most || isSilenced(db, player.id) ? undefined : context.playerWithId(invitedId).userId;
}

/** Takes a hero out of everything, so that nobody waits on them. */
export function leaveActivities(context: Context, { id }: Hero): void {
  leave(context, 'heroId', id);
}

/** The same for a player, and so also for what needs no hero. */
export function leaveAllActivities(context: Context, playerId: number): void {
  leave(context, 'playerId', playerId);
}

function leave(context: Context, by: 'heroId' | 'playerId', id: number): void {
  for (const activity of activitiesWhere(context.db, hasParticipant(eq(participants[by], id)))) {
    const who = activity.participants.find((each) => each[by] === id);
    if (who) kindCalled(context, activity.kind).rules.leave?.(context, activity, who);
  }
}

/** Deletes what makes no sense without a participant who is about to be deleted. A group's goes on. */
export function forgetActivities(context: ServerContext, isGone: SQL): void {
  for (const { id, kind } of activitiesWhere(context.db, hasParticipant(isGone)))
    if (!kindCalled(context, kind).rules.isGroup) deleteActivities(context.db, eq(activities.id, id));
}

/** Calls off whatever is on offer, or would go on for days, between the player and somebody whom they have blocked. */
export function withdrawOffersWith(context: Context, otherId: number): void {
  const { db, player, now } = context;
  const isTheirs = or(isBetween(player.id, otherId), isBetween(otherId, player.id));
  for (const activity of activitiesWhere(db, isTheirs, isLive(now))) {
    const kind = kindCalled(context, activity.kind);
    if (!kind.rules.isGroup && (activity.status === 'offered' || kind.rules.isAside))
      kind.advance(context, activity, 'withdrawn');
  }
}
