import { eq } from 'drizzle-orm';
import type { Hero } from '../../db/heroes.js';
import { participants } from '../../db/schema/activities.js';
import { forgetActivities, leaveActivities } from '../../game/activities/members.js';
import type { Context } from '../../game/context.js';
import type { ServerContext } from '../../game/server-context.js';
import { forgetFloors } from '../descent/store.js';
import { reviewPosts } from '../news/store.js';

/** A `hiddenName` is kept for the hero, and shown nowhere. */
export function renameHero(context: ServerContext, hero: Hero, name: string, hiddenName: string | null = null): void {
  hero.hiddenName = hiddenName;
  context.custodyIn(context.worldWithId(hero.world)).tend(hero, ({ state }) => Object.assign(state.player, { name }));
  reviewPosts(context);
}

/** Ends a hero's affairs with others, and deletes them. */
export function dismissHero(context: Context, hero: Hero): void {
  leaveActivities(context, hero);
  forgetActivities(context, eq(participants.heroId, hero.id));
  forgetFloors(context.db, hero);
  reviewPosts(context);
  context.deleteHero(hero);
}
