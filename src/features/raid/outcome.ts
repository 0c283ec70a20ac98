import { claim } from '../../db/claims.js';
import { dayOf } from '../../engine/calendar.js';
import { playIfDue, type Raid, raidResult, raidReward } from '../../engine/fights/raid.js';
import { find } from '../../engine/world.js';
import type { ServerContext } from '../../game/server-context.js';
import type { RaidRow } from './store.js';
import { putRaider, raidersOf, updateRaid } from './store.js';

/** Everyone who lifted a finger gets their own reward, once a day for each boss. */
function payOut(context: ServerContext, row: RaidRow, raid: Raid): void {
  const { db, now } = context;
  const world = context.worldWithId(row.world);
  for (const raider of raidersOf(db, row.id).filter(({ acted }) => acted)) {
    const hero = context.heroWithId(raider.heroId);
    const level = raid.battle.fighters.find(({ key }) => key === raider.seat)?.level ?? 1;
    if (!claim(db, hero.playerId, `raid:${row.world}:${row.boss}`, dayOf(now))) continue;
    context.custodyIn(world).deliver(hero, 'raid-won', raidReward(find(world.raids, row.boss), level));
    putRaider(db, { ...raider, paidLevel: level });
  }
}

/** Stores the raid, first playing the round if it is forced or nobody is left to choose. */
export function advanceRaid(context: ServerContext, row: RaidRow, chosen: Raid, isForced = false): RaidRow {
  const { db, now } = context;
  const raid = playIfDue(context.worldWithId(row.world), chosen, isForced);
  const result = raidResult(raid);
  if (result === 'victory') payOut(context, row, raid);
  const at = raid !== chosen || row.status === 'offered' ? now : row.at;
  return updateRaid(db, row, { raid, status: result ? 'over' : 'playing', at });
}
