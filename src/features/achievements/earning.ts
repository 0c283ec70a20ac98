import { claim } from '../../db/claims.js';
import type { HeroChange } from '../../db/custody.js';
import type { Hero } from '../../db/heroes.js';
import type { Achievement } from '../../engine/achievements/achievements.js';
import { isDeserved, touchedBy } from '../../engine/achievements/achievements.js';
import type { Career } from '../../engine/achievements/career.js';
import { featsIn } from '../../engine/achievements/feats.js';
import type { TallyName } from '../../engine/achievements/tallies.js';
import type { World } from '../../engine/world.js';
import { find } from '../../engine/world.js';
import { notify } from '../../game/members/notices.js';
import type { Owner } from '../../game/members/tallies.js';
import { raiseTally, recordBest, talliesOf } from '../../game/members/tallies.js';
import { grantTitle } from '../../game/members/titles.js';
import type { ServerContext } from '../../game/server-context.js';
import { collected } from '../reliquary/collection.js';
import { oweRoleFor } from './roles.js';
import { earnedBy, isUnearned } from './store.js';
import { achievements } from './tables.js';

/** A player's record in a world. Its tallies are read only if something asks for them. */
export function careerOf(context: ServerContext, playerId: number, world: World): Career {
  const owner = { playerId, world: world.id };
  let tallies: ReadonlyMap<string, number> | undefined;
  return {
    world,
    state: context.findHeroIn(world.id, playerId)?.state,
    get tallies() {
      tallies ??= talliesOf(context.db, owner);
      return tallies;
    },
    collected: () => collected(context, owner),
  };
}

/** The one place where an achievement is earned. */
function earn(context: ServerContext, world: World, playerId: number, { id, name, title, news }: Achievement): void {
  const { db, server, now } = context;
  const owner = { playerId, world: world.id };
  const isFirst = news && isUnearned(db, server.id, world.id, id);
  db.insert(achievements)
    .values({ ...owner, achievement: id, at: now, isFirst })
    .run();
  oweRoleFor(context, owner, id);
  notify(context, owner, 'achievements', { reach: 'screen', names: [name] });
  if (!title) return;
  grantTitle(context, owner, title);
  notify(context, owner, 'titles', { reach: 'screen', names: [find(world.titles, title).name] });
}

/** Gives a player those of some achievements that their career deserves. */
export function review(context: ServerContext, playerId: number, career: Career, among: Iterable<Achievement>): void {
  const { world } = career;
  const deserved = [...among].filter((achievement) => isDeserved(career, achievement));
  if (deserved.length === 0) return;
  const earned = earnedBy(context.db, playerId, world.id);
  const fresh = deserved.filter(({ id }) => !earned.has(id));
  for (const achievement of fresh) earn(context, world, playerId, achievement);
  if (fresh.length > 0) recordBest(context, { playerId, world: world.id }, 'achievements', earned.size + fresh.length);
}

/** Catches up on what was done before a world had its achievements, or in another world. */
export function reviewAll(context: ServerContext, playerId: number, world: World): void {
  review(context, playerId, careerOf(context, playerId, world), world.achievements.values());
}

export function afterTally(context: ServerContext, { playerId, world: id }: Owner, name: TallyName): void {
  const world = context.findWorld(id ?? context.playerWithId(playerId).world ?? context.startingWorld.id);
  const counting = [...(world?.achievements.values() ?? [])].filter(({ count }) => count === name);
  if (world && counting.length > 0) review(context, playerId, careerOf(context, playerId, world), counting);
}

export function afterChange(context: ServerContext, hero: Hero, { before, events }: HeroChange): void {
  const { db } = context;
  const { playerId, state } = hero;
  const world = context.worldWithId(hero.world);
  const isNew = events.some(({ type }) => type === 'created');
  const touched = isNew ? world.achievements.values() : touchedBy(world, before, state);
  review(context, playerId, careerOf(context, playerId, world), touched);
  const feats = new Set(featsIn(world, events));
  const known = feats.size > 0 ? talliesOf(db, hero) : undefined;
  for (const feat of feats) if (!known?.has(feat)) recordBest(context, hero, feat);
  const isPaid = events.some(({ type }) => type === 'bounty-paid');
  if (isPaid && claim(db, playerId, `bounty:${world.id}`, context.today)) raiseTally(context, hero, 'bounties');
}
