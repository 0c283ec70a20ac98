import { and, eq } from 'drizzle-orm';
import { claim, hasClaimed } from '../../db/claims.js';
import { serverSeed } from '../../db/secrets.js';
import type { Foe } from '../../engine/battle/fighter.js';
import { rollOffer } from '../../engine/hero/relics.js';
import { diceFor } from '../../engine/rolls.js';
import type { World } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import { notify } from '../../game/members/notices.js';
import type { ServerContext } from '../../game/server-context.js';
import { veinOf } from '../reliquary/veins.js';
import { finds } from './tables.js';

export type Find = typeof finds.$inferSelect;

/**
 * Gives a player a find, once for each key, and tells whether it did. The player need not be present, nor have a hero.
 * A key starts with its source, as in `descent:20817`, which the catalogue words as `find-from-descent`. With a
 * `lastDay`, the key can never be earned after that day, so its claim need not be kept.
 */
export function grantFind(
  context: ServerContext,
  playerId: number,
  world: World,
  key: string,
  { lastDay, width }: { lastDay?: number; width?: number } = {},
): boolean {
  const { db, server } = context;
  const what = `find:${world.id}:${key}`;
  if (world.relics.size === 0 || hasClaimed(db, playerId, what)) return false;
  claim(db, playerId, what, lastDay);
  const vein = veinOf(context, { playerId, world: world.id });
  const seed = serverSeed(server, `find:${context.playerWithId(playerId).userId}:${world.id}:${key}`);
  const relics = rollOffer(world, diceFor(seed, 'find', 0), vein, width);
  const owner = { playerId, world: world.id };
  db.insert(finds)
    .values({ ...owner, key, relics })
    .run();
  notify(context, owner, 'find', { reach: 'screen', button: 'relic find' });
  return true;
}

/** The finds that wait for a player, oldest first. */
export function findsOf({ db }: ServerContext, playerId: number, world: World): Find[] {
  return db
    .select()
    .from(finds)
    .where(and(eq(finds.playerId, playerId), eq(finds.world, world.id)))
    .orderBy(finds.id)
    .all();
}

/** The finds that the player can choose from now, which takes a hero. */
export function openFinds(context: Context): Find[] {
  const { world } = context;
  const hero = world.relics.size > 0 && context.findHero();
  return hero ? findsOf(context, hero.playerId, world) : [];
}

/** Gives a find for each of some beaten monsters that is the boss of a region. */
export function grantBossFinds(context: ServerContext, playerId: number, world: World, beaten: readonly Foe[]): void {
  for (const { boss } of world.regions.values())
    if (boss && beaten.includes(boss)) grantFind(context, playerId, world, `boss:${boss}`);
}
