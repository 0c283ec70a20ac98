import { putRaider, type RaidRow, raidersOf, updateRaid } from '../../db/matches.js';
import { claim } from '../../db/players.js';
import { type Raid, raidResult, raidReward, resolveRound, undecided } from '../../engine/fights/raid.js';
import { dayOf } from '../../engine/quests/bounty.js';
import { find } from '../../engine/world.js';
import type { Context } from '../../game/context.js';

/** Everyone who lifted a finger gets their own reward, once a day for each boss. */
function payOut(context: Context, row: RaidRow, raid: Raid): void {
  const { db, now, world, custody } = context;
  for (const raider of raidersOf(db, row.id).filter(({ acted }) => acted)) {
    const hero = context.heroWithId(raider.heroId);
    const level = raid.battle.fighters.find(({ key }) => key === raider.seat)?.level ?? 1;
    if (!claim(db, hero.playerId, `raid:${row.world}:${row.boss}`, dayOf(now))) continue;
    custody.deliver(hero, 'raid-won', raidReward(find(world.raids, row.boss), level));
    putRaider(db, { ...raider, paidLevel: level });
  }
}

/** Stores the raid, first playing the round if it is forced or nobody is left to choose. */
export function advanceRaid(context: Context, row: RaidRow, chosen: Raid, isForced = false): RaidRow {
  const { db, now, world } = context;
  const isPlayed = !raidResult(chosen) && (isForced || undecided(chosen).length === 0);
  const raid = isPlayed ? resolveRound(world, chosen) : chosen;
  const result = raidResult(raid);
  if (result === 'victory') payOut(context, row, raid);
  const at = isPlayed || row.status === 'offered' ? now : row.at;
  return updateRaid(db, row, { raid, status: result ? 'over' : 'playing', at });
}
