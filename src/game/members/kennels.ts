import { type Kennel, NO_KENNEL, readKennel } from '../../db/companions.js';
import type { Hero } from '../../db/heroes.js';
import type { Activity } from '../activities/store.js';
import type { ServerContext } from '../server-context.js';

/** A player's companions. One that the world has lost is left out, and is theirs again if it comes back. */
export function kennelOf(context: ServerContext, keeper: Pick<Hero, 'playerId' | 'world'>): Kennel {
  const known = context.findWorld(keeper.world)?.companions;
  if (!known?.size) return NO_KENNEL;
  const { tamed, called = '', names } = readKennel(context.db, keeper);
  return { tamed: tamed.filter((id) => known.has(id)), called: known.get(called)?.id, names };
}

/** The companions of those who take part in something, by seat. */
export function kennelsIn(context: ServerContext, { world, participants }: Activity<object>): Kennel[] {
  const kennels: Kennel[] = [];
  for (const { seat, playerId } of participants) kennels[seat] = kennelOf(context, { playerId, world });
  return kennels;
}
