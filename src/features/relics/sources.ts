import type { Hero } from '../../db/heroes.js';
import { dayOf, startOfWeek, weekOf } from '../../engine/calendar.js';
import { relicLevel } from '../../engine/hero/relics.js';
import type { Context } from '../../game/context.js';
import type { Effort } from '../../game/rewards/efforts.js';
import { type Find, findsOf, grantFind } from '../../game/rewards/finds.js';
import type { ServerContext } from '../../game/server-context.js';

/** Region bosses are read from the hero's kills, so that one beaten before there were finds counts too. */
export function grantBossFinds(context: ServerContext, hero: Hero): void {
  const world = context.findWorld(hero.world);
  if (!world) return;
  for (const { boss } of world.regions.values()) {
    if (boss && hero.state.progress.kills[boss]) grantFind(context, hero.playerId, world, `boss:${boss}`);
  }
}

export function grantRaidFind(context: ServerContext, effort: Effort): void {
  if (effort.kind !== 'raid') return;
  const week = weekOf(context.now);
  const lastDay = dayOf(startOfWeek(week + 1)) - 1;
  grantFind(context, effort.playerId, context.worldWithId(effort.world), `raid:${effort.boss}:${week}`, lastDay);
}

/** The finds that the player can choose from now. Those earned below the first slot's level wait for it. */
export function openFinds(context: Context, catchUp = true): Find[] {
  const { world } = context;
  const hero = world.relics.size > 0 && context.findHero();
  if (!hero || hero.state.player.level < relicLevel(world)) return [];
  if (catchUp) grantBossFinds(context, hero);
  return findsOf(context, hero.playerId, world);
}
