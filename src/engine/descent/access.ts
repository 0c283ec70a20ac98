import type { Player } from '../hero/player.js';
import type { World } from '../world.js';

/** How many days back a missed run can still be played. */
export const MISSED_DAYS = 3;

export function mayDescend(world: World, player: Player): boolean {
  return world.quests.size === 0 || player.completedQuests.length > 0;
}

export function hasReachedEnding(world: World, { rewardedQuests }: Player): boolean {
  const endings = [...world.quests.values()].filter(({ ending }) => ending);
  if (endings.length === 0) return rewardedQuests.length >= world.quests.size;
  return endings.some(({ id }) => rewardedQuests.includes(id));
}
