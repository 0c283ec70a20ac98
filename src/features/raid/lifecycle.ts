import { eq, type SQL } from 'drizzle-orm';
import { claim } from '../../db/claims.js';
import type { Hero } from '../../db/heroes.js';
import { isInWorld } from '../../db/queries.js';
import { activities } from '../../db/schema/activities.js';
import type { Bout } from '../../engine/battle/fighter.js';
import { resultOf, retreat } from '../../engine/battle/round.js';
import { mondayOf } from '../../engine/calendar.js';
import { ROUND_MS } from '../../engine/deadlines.js';
import type { RaidShare, RaidState, Tier } from '../../engine/fights/raid.js';
import { PARTY, raidReward, tiersUpTo } from '../../engine/fights/raid.js';
import type { Player } from '../../engine/hero/player.js';
import { missingForBattle } from '../../engine/references.js';
import type { World } from '../../engine/world.js';
import { find } from '../../engine/world.js';
import { ActivityKind } from '../../game/activities/kind.js';
import type { Activity, Participant } from '../../game/activities/store.js';
import { isLive } from '../../game/activities/store.js';
import type { Context } from '../../game/context.js';
import { raiseTally, recordBest } from '../../game/members/tallies.js';
import type { ServerContext } from '../../game/server-context.js';
import { only } from '../../screens/screen.js';
import { grantFind } from '../relics/finds.js';
import { RAID, raidScreen } from './screens.js';

type Raid = Activity<RaidState>;

/** Those who have not left. */
function partyOf({ participants }: Raid): Participant[] {
  return participants.filter(({ presence }) => presence === 'joined');
}

export function sheetOf(context: ServerContext, { heroId }: Participant): Player {
  return context.heroWithId(heroId ?? 0).state.player;
}

/** Those of the party who lifted a finger. */
export function winnersOf(raid: Raid): Participant[] {
  return partyOf(raid).filter(({ seat }) => raid.acted.includes(seat));
}

/** Each is paid by their own level, once a day for each tier of each boss, and finds a relic once a week. */
function payShare(context: ServerContext, raid: Raid, hero: Hero): RaidShare {
  const { db } = context;
  const { boss, tier } = raid;
  const { playerId } = hero;
  const { level } = hero.state.player;
  const world = context.worldWithId(raid.world);
  const prize = (paid: Tier): string => `raid:${world.id}:${boss}${paid > 1 ? `:${paid}` : ''}`;
  const tiers = tiersUpTo(tier).filter((paid) => claim(db, playerId, prize(paid), context.today));
  if (tiers.length > 0)
    context.custodyIn(world).deliver(hero, 'raid-won', raidReward(find(world.raids, boss), level, tiers));
  raiseTally(context, hero, 'raids-won');
  recordBest(context, hero, 'raid-party', winnersOf(raid).length);
  for (const name of ['raid-tier', `raid-tier:${boss}`] as const) recordBest(context, hero, name, tier);
  const week = context.week;
  grantFind(context, playerId, world, `raid:${boss}:${week}`, { lastDay: mondayOf(week + 1) - 1 });
  return { level, tiers };
}

/** Stores the battle, and pays for it if it is won. A choice that plays no round leaves the others' buttons as they are. */
export function advanceRaid(context: ServerContext, raid: Raid, bout: Bout): Raid {
  const result = resultOf(bout.battle);
  if (result === undefined && bout.battle.round === raid.bout?.battle.round)
    return raids.update(context, raid, { bout });
  const shares = (result === 0 ? winnersOf(raid) : []).map(({ seat, heroId }) => [
    seat,
    payShare(context, raid, context.heroWithId(heroId ?? 0)),
  ]);
  const status = result === undefined ? 'playing' : 'over';
  return raids.advance(context, raid, status, { bout, shares: Object.fromEntries(shares) });
}

/** Takes a hero out. With `isNamed`, the battle's screen still knows who they were. */
export function dropOut(context: ServerContext, before: Raid, seat: number, isNamed: boolean): Raid {
  const participants = before.participants.flatMap((who): Participant[] => {
    if (who.seat !== seat) return [who];
    return isNamed ? [{ ...who, presence: 'left' }] : [];
  });
  const raid = raids.update(context, before, { participants });
  if (raid.status === 'playing' && raid.bout)
    return advanceRaid(context, raid, retreat(context.worldWithId(raid.world), raid.bout, seat));
  return raid.status === 'offered' && participants.length === 0 ? raids.advance(context, raid, 'withdrawn') : raid;
}

export const raids: ActivityKind<RaidState> = new ActivityKind<RaidState>({
  ...RAID,
  isGroup: true,
  turnMs: ROUND_MS,
  screen(context, raid) {
    const lobby = raid.bout ? [] : raid.participants.map((who) => sheetOf(context, who));
    return raidScreen(raids.viewOf(context, raid), lobby);
  },
  leave: (context, raid, { seat }) => void dropOut(context, raid, seat, false),
  missingIds: (world, { boss, bout }) => [
    ...only(!world.raids.has(boss) && boss),
    ...(bout ? missingForBattle(world, bout.battle) : []),
  ],
});

export function raidsIn(context: ServerContext, world: World, ...fits: (SQL | undefined)[]): Raid[] {
  return raids.where(context, isInWorld(activities, context.server.id, world.id), ...fits);
}

/** The parties that are gathering, and have room. */
export function lobbiesIn(context: Context): Raid[] {
  const open = raidsIn(context, context.world, isLive(context.now), eq(activities.status, 'offered'));
  return open.filter(({ participants }) => participants.length < PARTY.most);
}
