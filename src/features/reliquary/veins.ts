import { and, desc, eq, gt } from 'drizzle-orm';
import { claim, hasClaimed } from '../../db/claims.js';
import { isInWorld } from '../../db/queries.js';
import { isNotBanned } from '../../db/sanctions.js';
import { players } from '../../db/schema/people.js';
import { DAY_MS, firstDayOf } from '../../engine/calendar.js';
import { chooseVein } from '../../engine/goods/reliquary.js';
import type { Owner } from '../../game/members/tallies.js';
import type { ServerContext } from '../../game/server-context.js';
import { veins } from './tables.js';

/** A player who has had no find for this long, and has not looked at the reliquary, leaves their family to others. */
const ACTIVE_MS = 14 * DAY_MS;

/** This season's veins of the server's active players, the most recently active first. */
export function activeVeins(
  { db, server, now, season }: ServerContext,
  world: string,
): { family: string; name: string }[] {
  const isActive = and(eq(veins.season, season), gt(veins.at, now - ACTIVE_MS), isNotBanned(veins.playerId));
  return db
    .select({ family: veins.family, name: players.name })
    .from(veins)
    .innerJoin(players, eq(players.id, veins.playerId))
    .where(and(isInWorld(veins, server.id, world), isActive))
    .orderBy(desc(veins.at))
    .all();
}

/** A player's vein. It is chosen when it is first needed in a season. */
export function veinOf(context: ServerContext, { playerId, world: id }: Required<Owner>): string | undefined {
  const { db, server, now } = context;
  const world = context.worldWithId(id);
  const season = context.season;
  const last = db
    .select()
    .from(veins)
    .where(and(eq(veins.playerId, playerId), eq(veins.world, id)))
    .get();
  // The claim outlasts an erasure, which would otherwise be a way to another family.
  const claimTo = (family: string): string => `vein:${id}:${season}:${family}`;
  const others = (): string[] => activeVeins(context, id).map((vein) => vein.family);
  const family =
    last?.season === season && world.families.has(last.family)
      ? last.family
      : ([...world.families.keys()].find((known) => hasClaimed(db, playerId, claimTo(known))) ??
        chooseVein(world, others(), last?.family));
  if (family === undefined) return undefined;
  claim(db, playerId, claimTo(family), firstDayOf(season + 1));
  const current = { family, season, at: now };
  db.insert(veins)
    .values({ playerId, serverId: server.id, world: id, ...current })
    .onConflictDoUpdate({ target: [veins.playerId, veins.world], set: current })
    .run();
  return family;
}
