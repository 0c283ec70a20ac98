import { claim } from '../../db/claims.js';
import { dayOf } from '../../engine/calendar.js';
import { playIfDue, type Raid, raidResult, raidReward, type Tier, tiersUpTo } from '../../engine/fights/raid.js';
import { find } from '../../engine/world.js';
import { reportEffort } from '../../game/rewards/efforts.js';
import { raiseTally, recordBest } from '../../game/rewards/tallies.js';
import type { ServerContext } from '../../game/server-context.js';
import { putRaider, type RaidRow, raidersOf, updateRaid } from './store.js';

/** Everyone who lifted a finger is paid by their own level, once a day for each tier of each boss. */
function payOut(context: ServerContext, row: RaidRow): void {
  const { db, now } = context;
  const world = context.worldWithId(row.world);
  const prize = (tier: Tier): string => `raid:${row.world}:${row.boss}${tier > 1 ? `:${tier}` : ''}`;
  const party = raidersOf(db, row.id).filter(({ acted }) => acted);
  for (const raider of party) {
    const hero = context.heroWithId(raider.heroId);
    const { playerId } = hero;
    const paidLevel = hero.state.player.level;
    const paidTiers = tiersUpTo(row.tier).filter((tier) => claim(db, playerId, prize(tier), dayOf(now)));
    if (paidTiers.length > 0) {
      context.custodyIn(world).deliver(hero, 'raid-won', raidReward(find(world.raids, row.boss), paidLevel, paidTiers));
      putRaider(db, { ...raider, paidLevel, paidTiers });
    }
    raiseTally(context, hero, 'raids-won');
    recordBest(context, hero, 'raid-party', party.length);
    for (const name of ['raid-tier', `raid-tier:${row.boss}`]) recordBest(context, hero, name, row.tier);
    reportEffort(context, { kind: 'raid', playerId, world: row.world, boss: row.boss, tier: row.tier });
  }
}

/** Stores the raid, first playing the round if it is forced or nobody is left to choose. */
export function advanceRaid(context: ServerContext, row: RaidRow, chosen: Raid, isForced = false): RaidRow {
  const { db, now } = context;
  const raid = playIfDue(context.worldWithId(row.world), chosen, isForced);
  const result = raidResult(raid);
  if (result === 'victory') payOut(context, row);
  const at = raid !== chosen || row.status === 'offered' ? now : row.at;
  return updateRaid(db, row, { raid, status: result ? 'over' : 'playing', at });
}
