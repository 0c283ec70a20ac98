import { claim } from '../../db/claims.js';
import { schedule } from '../../db/queue.js';
import { dayOf, firstWeekOf, SEASON_WEEKS, seasonOf, startOfWeek, weekOf } from '../../engine/calendar.js';
import { refuse } from '../../engine/refusal.js';
import { type Deed, scoreOf, suppliesWanted } from '../../engine/war/score.js';
import { counted, isHeld, termsAfter } from '../../engine/war/target.js';
import type { Front, War } from '../../engine/war/war.js';
import { frontOf } from '../../engine/war/war.js';
import type { Item, World } from '../../engine/world.js';
import { find } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import { recordBest } from '../../game/members/tallies.js';
import type { ServerContext } from '../../game/server-context.js';
import { only } from '../../screens/screen.js';
import { deedsAt, type FrontRow, findFront, frontsOfSeason, helpersAt, updateFront } from './store.js';
import { deeds, fronts } from './tables.js';

export const SETTLE_JOB = 'war';
const UNSTORED = 0;

export function warOf({ war }: World): War {
  return war ?? refuse('no-war');
}

/** This week's front. Its terms follow from last week's, and it has no row until that week is settled or a deed is done. */
export function currentFront(context: ServerContext, world: string): FrontRow {
  const { db, server, now } = context;
  const week = weekOf(now);
  const known = findFront(context, world, week);
  if (known) return known;
  const terms = termsAfter(helpersAt(db, only(findFront(context, world, week - 1))).map(({ score }) => score));
  return {
    id: UNSTORED,
    serverId: server.id,
    world,
    week,
    ...terms,
    points: 0,
    days: [],
    settled: false,
    banner: null,
  };
}

/** Fixes this week's terms, so that no later ban or erasure changes them. */
export function storedFront(context: ServerContext, world: string): FrontRow {
  const { id, ...front } = currentFront(context, world);
  return id === UNSTORED ? context.db.insert(fronts).values(front).returning().get() : { ...front, id };
}

/**
 * Counts a deed, and returns what it added to the player's score. Erasing forgets a player's deeds but not that they
 * enlisted, so that it is no way round the week's limits: they join again on Monday.
 */
export function contribute(context: ServerContext, { id: world, war }: World, playerId: number, deed: Deed): number {
  if (!war) return 0;
  const { db, server, now } = context;
  const front = storedFront(context, world);
  const earlier = deedsAt(db, front, playerId);
  const [day, end] = [dayOf(now), startOfWeek(front.week + 1)];
  if (earlier.length === 0 && !claim(db, playerId, `front:${world}`, dayOf(end) - 1)) return 0;
  const [before, after] = [scoreOf(earlier), scoreOf([...earlier, deed])];
  const added = counted(after, front) - counted(before, front);
  updateFront(db, front, { points: front.points + added, days: [...new Set([...front.days, day])] });
  schedule(db, { serverId: server.id, name: SETTLE_JOB }, end);
  if (after === before) return 0;
  const race = earlier[0]?.race ?? context.findHeroIn(world, playerId)?.state.player.race;
  db.insert(deeds)
    .values({ ...deed, frontId: front.id, playerId, race, day, scored: after - before, counted: added })
    .run();
  recordBest(context, { playerId, world }, 'front-score', after);
  return after - before;
}

export interface Delivery {
  readonly item: Item;
  readonly count: number;
}

/** How many of each supply in the bag the front would take now. */
export function deliveries(context: Context, own: readonly Deed[]): Delivery[] {
  return Object.entries(context.findHero()?.state.player.inventory ?? {}).flatMap(([id, carried]) => {
    const item = find(context.world.items, id);
    const count = item.supply > 0 ? Math.min(carried, suppliesWanted(own, item.supply)) : 0;
    return count > 0 ? [{ item, count }] : [];
  });
}

export interface SeasonWeek {
  readonly story: Front;
  readonly state: 'held' | 'fell' | 'unfought' | 'now' | 'ahead';
  readonly banner: string | null;
}

/** The season's weeks, as they have gone so far. A week for which nobody came has no outcome. */
export function seasonWeeks(context: Context): SeasonWeek[] {
  const { world, now } = context;
  const rows = frontsOfSeason(context, world.id, seasonOf(now));
  return Array.from({ length: SEASON_WEEKS }, (_, index) => {
    const week = firstWeekOf(seasonOf(now)) + index;
    const row = rows.find((front) => front.week === week && front.settled);
    const past = row ? (isHeld(row) ? 'held' : 'fell') : 'unfought';
    const state = week < weekOf(now) ? past : week === weekOf(now) ? 'now' : 'ahead';
    return { story: frontOf(warOf(world), week), state, banner: row?.banner ?? null };
  });
}
