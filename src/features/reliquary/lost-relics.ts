import { and, notInArray } from 'drizzle-orm';
import { isInWorld } from '../../db/queries.js';
import { coins } from '../../engine/goods/goods.js';
import type { World } from '../../engine/world.js';
import { notify } from '../../game/members/notices.js';
import type { ServerContext } from '../../game/server-context.js';
import { enshrined, veins } from './tables.js';

/** Empties the niches of the relics that the next version of a world lacks, and pays for each at its first grade. */
export function payForLostRelics(context: ServerContext, next: World): void {
  const { db, server } = context;
  const world = context.worldWithId(next.id);
  db.delete(veins)
    .where(and(isInWorld(veins, server.id, next.id), notInArray(veins.family, [...next.families.keys()])))
    .run();
  const isLost = and(isInWorld(enshrined, server.id, next.id), notInArray(enshrined.relic, [...next.relics.keys()]));
  for (const { playerId, relic } of db.delete(enshrined).where(isLost).returning().all()) {
    const hero = context.findHeroIn(next.id, playerId);
    const item = [...world.items.values()].find((each) => each.relic?.id === relic);
    if (!hero || !item) continue;
    context.custodyIn(world).deliver(hero, 'paid-off', coins(item.price));
    notify(context, hero, 'paid-off', { reach: 'screen', names: [item.name], gold: item.price });
  }
}
