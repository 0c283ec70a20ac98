import { and, eq, or, type SQL, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { NO_WORLD, tallies } from '../../db/schema/honours.js';
import { params, prepared } from '../../db/statements.js';
import type { TallyName } from '../../engine/achievements/tallies.js';
import type { ServerContext } from '../server-context.js';

/** A hero, or a player with a world. What needs no hero, such as the heap game, names no world. */
export interface Owner {
  readonly playerId: number;
  readonly world?: string;
}

function store(context: ServerContext, owner: Owner, name: TallyName, value: number, merged: SQL): void {
  context.db
    .insert(tallies)
    .values({ playerId: owner.playerId, world: owner.world ?? NO_WORLD, name, value })
    .onConflictDoUpdate({ target: [tallies.playerId, tallies.world, tallies.name], set: { value: merged } })
    .run();
  for (const feature of context.services.features) feature.afterTally?.(context, owner, name);
}

/** Adds to a count. It is never taken back, so it must not count a move that can be undone. */
export function raiseTally(context: ServerContext, owner: Owner, name: TallyName, by = 1): void {
  store(context, owner, name, by, sql`${tallies.value} + ${by}`);
}

/** Keeps the highest value so far. Repeating it changes nothing, so it is safe after any move. */
export function recordBest(context: ServerContext, owner: Owner, name: TallyName, value = 1): void {
  store(context, owner, name, value, sql`max(${tallies.value}, ${value})`);
}

/** For what can go down as well, such as a streak. */
export function setTally(context: ServerContext, owner: Owner, name: TallyName, value: number): void {
  store(context, owner, name, value, sql`${value}`);
}

const p = params('playerId', 'world');
const ofPlayer = prepared((db) =>
  db
    .select({ name: tallies.name, value: tallies.value })
    .from(tallies)
    .where(and(eq(tallies.playerId, p.playerId), or(eq(tallies.world, p.world), eq(tallies.world, NO_WORLD))))
    .prepare(),
);

/** A player's tallies in a world, with those that belong to none. */
export function talliesOf(db: Database, { playerId, world = NO_WORLD }: Owner): Map<TallyName, number> {
  return new Map(
    ofPlayer(db)
      .all({ playerId, world })
      .map(({ name, value }) => [name, value]),
  );
}
