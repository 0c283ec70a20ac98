import { and, eq, inArray } from 'drizzle-orm';
import { claim } from '../../db/claims.js';
import type { Database } from '../../db/database.js';
import type { Hero } from '../../db/heroes.js';
import { updatePlayer } from '../../db/players.js';
import { achievements } from '../../db/schema/achievements.js';
import { ledger } from '../../db/schema/heroes.js';
import { type Achievement, isDeserved } from '../../engine/achievements/achievements.js';
import type { Career } from '../../engine/achievements/career.js';
import { featsIn } from '../../engine/achievements/feats.js';
import { dayOf } from '../../engine/calendar.js';
import type { Step } from '../../engine/play.js';
import type { World } from '../../engine/world.js';
import { type Owner, raiseTally, recordBest, talliesOf } from '../../game/rewards/tallies.js';
import { grantTitle } from '../../game/rewards/titles.js';
import type { ServerContext } from '../../game/server-context.js';
import { only } from '../../screens/screen.js';
import { oweRoleFor } from './roles.js';
import { earnedBy, isUnearned } from './store.js';

/** How many a player has. One who lacks this tally has never been reviewed. */
export const EARNED = 'achievements';

/** What a ledger proves of a time before tallies were kept, by its reasons. */
const PROOFS: Readonly<Record<string, string>> = {
  give: 'gave',
  trade: 'traded',
  'market-sale': 'market-deals',
  'duel-won': 'duels-won',
  'raid-won': 'raids-won',
};

function provenBy(db: Database, hero: Hero): string[] {
  const isProof = and(eq(ledger.heroId, hero.id), inArray(ledger.reason, Object.keys(PROOFS)));
  const reasons = db.selectDistinct({ reason: ledger.reason }).from(ledger).where(isProof).all();
  return only(...reasons.map(({ reason }) => PROOFS[reason]));
}

/** A player's record in a world. Until their first review, it includes what their past proves. */
export function careerOf(context: ServerContext, playerId: number, world: World): Career {
  const hero = context.findHeroIn(world.id, playerId);
  const tallies = talliesOf(context.db, { playerId, world: world.id });
  if (hero && !tallies.has(EARNED)) {
    const wins = context.playerWithId(playerId).heapWins > 0 ? ['heap-wins'] : [];
    for (const name of [...provenBy(context.db, hero), ...wins]) if (!tallies.has(name)) tallies.set(name, 1);
  }
  const collected = () =>
    only(...context.services.features.map((feature) => feature.collected?.(context, { playerId, world: world.id })))[0];
  return { world, state: hero?.state, tallies, collected };
}

export function unclaimed(career: Career, earned: ReadonlySet<string>): Achievement[] {
  return [...career.world.achievements.values()].filter((each) => !earned.has(each.id) && isDeserved(career, each));
}

/** The one place where an achievement is earned. */
function earn(context: ServerContext, owner: Required<Owner>, { id, title, news }: Achievement): void {
  const { db, server, now } = context;
  const isFirst = news && isUnearned(db, server.id, owner.world, id);
  db.insert(achievements)
    .values({ ...owner, achievement: id, at: now, isFirst })
    .run();
  if (title) grantTitle(context, owner, title);
  oweRoleFor(context, owner, id);
  updatePlayer(db, context.playerWithId(owner.playerId), { hasTidings: true });
}

/** Gives a player all that they deserve in a world. */
export function review(context: ServerContext, playerId: number, world: World): void {
  if (world.achievements.size === 0) return;
  const owner = { playerId, world: world.id };
  const career = careerOf(context, playerId, world);
  const earned = earnedBy(context.db, playerId, world.id);
  const fresh = unclaimed(career, earned);
  for (const achievement of fresh) earn(context, owner, achievement);
  // This reviews them once more, for the achievements that count achievements.
  if (fresh.length > 0 || !career.tallies.has(EARNED)) recordBest(context, owner, EARNED, earned.size + fresh.length);
}

export function afterMove(context: ServerContext, hero: Hero, { events }: Step): void {
  const { db, now } = context;
  const world = context.worldWithId(hero.world);
  review(context, hero.playerId, world);
  const feats = new Set(featsIn(world, events));
  const known = feats.size > 0 ? talliesOf(db, hero) : undefined;
  for (const feat of feats) if (!known?.has(feat)) recordBest(context, hero, feat);
  const isPaid = events.some(({ type }) => type === 'bounty-paid');
  if (isPaid && claim(db, hero.playerId, `bounty:${world.id}`, dayOf(now))) raiseTally(context, hero, 'bounties');
}
