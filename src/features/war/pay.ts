import { claim } from '../../db/claims.js';
import type { Hero } from '../../db/heroes.js';
import { armyAt } from '../../engine/war/levy.js';
import { findWidthAt, holdStands, isWon, outpostsIn } from '../../engine/war/siege.js';
import type { Wage } from '../../engine/war/war.js';
import type { World } from '../../engine/world.js';
import { notify } from '../../game/members/notices.js';
import { raiseTally, recordBest } from '../../game/members/tallies.js';
import type { ServerContext } from '../../game/server-context.js';
import { grantFind } from '../relics/finds.js';
import { type FrontRow, lastClaimDay, storyOf } from './fronts.js';
import { madeIn, type SiegeRow } from './sieges.js';

/** The sorties of a week that earn a member a find, and that earn one more when the commander is beaten. */
export const FOR_FIND = 3;
export const FOR_VICTORY = 2;

export function payWage(context: ServerContext, hero: Hero, reason: string, wage: Wage, times = 1): Wage {
  const share = hero.state.player.level * times;
  const earned = { gold: wage.gold * share, experience: wage.experience * share };
  if (earned.gold + earned.experience > 0)
    context.custodyIn(context.worldWithId(hero.world)).deliver(hero, reason, { ...earned, items: {} });
  return earned;
}

/**
 * Gives a member all that a siege owes them so far. Each thing is claimed for the week, so it is safe to call this
 * again, a latecomer gets what the others have had, and a change of company pays nothing twice.
 */
export function payDues(
  context: ServerContext,
  world: World,
  { siege, front }: SiegeRow & { front: FrontRow },
  { playerId, made }: { playerId: number; made: number },
): void {
  const { week } = front;
  const owner = { playerId, world: world.id };
  const lastDay = lastClaimDay(week);
  if (lastDay < context.today) return;
  const claimShare = (hold: string): boolean =>
    claim(context.db, playerId, `hold:${world.id}:${week}:${hold}`, lastDay);
  const [army, hero] = [
    world.war && armyAt(world, storyOf(world.war, week, front)),
    context.findHeroIn(world.id, playerId),
  ];
  const taken =
    army && hero ? outpostsIn(army, siege).filter(({ id }) => !holdStands(siege, id) && claimShare(id)) : [];
  if (hero && world.war && taken.length > 0) {
    const { gold, experience } = payWage(context, hero, 'outpost', world.war.pay.outpost, taken.length);
    const names = taken.map(({ name }) => name);
    notify(context, owner, 'outpost', { reach: 'screen', names, gold, amount: experience });
  }
  const terms = { lastDay, width: findWidthAt(siege.rank) };
  if (madeIn(context.db, playerId, world.id, week) >= FOR_FIND)
    grantFind(context, playerId, world, `sorties:${week}`, terms);
  if (made < FOR_VICTORY || !isWon(siege) || !claimShare('commander')) return;
  notify(context, owner, 'commander', { reach: 'screen' });
  grantFind(context, playerId, world, `front:${week}`, terms);
  raiseTally(context, owner, 'fronts-held');
  recordBest(context, owner, 'front-rank', siege.rank);
}
