import { and, eq } from 'drizzle-orm';
import { claim, hasClaimed } from '../../db/claims.js';
import { finds } from '../../db/schema/finds.js';
import { serverSeed } from '../../db/secrets.js';
import { relicLevel, rollOffer } from '../../engine/hero/relics.js';
import { diceFor } from '../../engine/rolls.js';
import type { World } from '../../engine/world.js';
import { openFindControl } from '../../screens/controls.js';
import { lines, only, type Screen, withLastRow } from '../../screens/screen.js';
import type { Context } from '../context.js';
import type { ServerContext } from '../server-context.js';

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
  lastDay?: number,
): boolean {
  const { db, server, services } = context;
  const what = `find:${world.id}:${key}`;
  if (world.relics.size === 0 || hasClaimed(db, playerId, what)) return false;
  claim(db, playerId, what, lastDay);
  const [vein] = only(...services.features.map((feature) => feature.veinOf?.(context, { playerId, world: world.id })));
  const seed = serverSeed(db, server, `find:${context.playerWithId(playerId).userId}:${world.id}:${key}`);
  const [first, second] = rollOffer(world, diceFor(seed, 'find', 0), vein);
  db.insert(finds).values({ playerId, world: world.id, key, first, second }).run();
  context.finders.add(playerId);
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

/** Tells the player of a find that this request gave them, and offers the way to it. */
export function withNewFind(context: Context, screen: Screen): Screen {
  const { t, player, finders } = context;
  if (!finders.has(player.id)) return screen;
  const level = relicLevel(context.world);
  if ((context.findHero()?.state.player.level ?? 0) < level)
    return { ...screen, note: lines(screen.note, t('find-earned-early', { level })) };
  const open = openFindControl(t);
  return { ...screen, note: lines(screen.note, t('find-earned')), rows: withLastRow(screen, [open]) };
}
