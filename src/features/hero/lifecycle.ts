import { eq } from 'drizzle-orm';
import type { Hero } from '../../db/heroes.js';
import { participants } from '../../db/schema/activities.js';
import { missingForGame } from '../../engine/references.js';
import { forgetActivities, leaveActivities } from '../../game/activities/members.js';
import type { Context } from '../../game/context.js';
import type { ServerContext } from '../../game/server-context.js';
import { pouchOf } from '../descent/pouch.js';
import { forgetFloors } from '../descent/store.js';
import { offersHeld } from '../market/deals.js';
import { reviewPosts } from '../news/store.js';
import { setAside } from './deleted.js';

/** A `hiddenName` is kept for the hero, and shown nowhere. */
export function renameHero(context: ServerContext, hero: Hero, name: string, hiddenName: string | null = null): void {
  hero.hiddenName = hiddenName;
  context.custodyIn(context.worldWithId(hero.world)).tend(hero, ({ state }) => Object.assign(state.player, { name }));
  reviewPosts(context);
}

/** Ends a hero's affairs with others, and deletes them. Unless it is for good, an admin can bring them back. */
export function dismissHero(context: Context, hero: Hero, isForGood = false): void {
  leaveActivities(context, hero);
  if (!isForGood) {
    const world = context.findWorld(hero.world);
    const isSound = world && missingForGame(world, hero.state).length === 0;
    for (const holding of isSound ? [...pouchOf(context, hero), ...offersHeld(context, hero)] : []) holding.giveBack();
    if (isSound) setAside(context, hero);
  }
  forgetActivities(context, eq(participants.heroId, hero.id));
  forgetFloors(context.db, hero);
  reviewPosts(context);
  context.deleteHero(hero);
}
