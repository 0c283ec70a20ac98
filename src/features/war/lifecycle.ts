import { eq } from 'drizzle-orm';
import { claim, release } from '../../db/claims.js';
import { schedule } from '../../db/queue.js';
import { weekdayOf } from '../../engine/calendar.js';
import { COMMANDER, type Hold, NO_RULE, type SortieRule, STRAGGLERS } from '../../engine/war/army.js';
import { foretell } from '../../engine/war/foresight.js';
import { KIT_RELICS, type Kit } from '../../engine/war/kit.js';
import { findLeaving } from '../../engine/war/levy.js';
import { holdStands, lyingAt, MOST_RANK, roomIn, withHarm, withMember } from '../../engine/war/siege.js';
import { beginSortie, harmOf, leaversCredit, MOST_LEAVINGS, type Orders, wasShort } from '../../engine/war/sortie.js';
import type { Context } from '../../game/context.js';
import { notify } from '../../game/members/notices.js';
import { raiseTally } from '../../game/members/tallies.js';
import type { ServerContext } from '../../game/server-context.js';
import { only } from '../../screens/screen.js';
import { allowanceOf, spend } from './allowance.js';
import { kitFor, takeSeat, updateCompany, updateSeat } from './companies.js';
import { addCredit, type FrontRow, lastClaimDay, updateFront, warOf } from './fronts.js';
import { payDues, payWage } from './pay.js';
import { type CompanyWeek, musterClaim, ownWeek, siegeWithId, storeSiege, turnoutIn, updateSiege } from './sieges.js';
import { type Deed, deedsIn, type LiveSortie, markTaken, openSortiesOn, updateSortie } from './sorties.js';
import { type Fight, sorties } from './tables.js';

export const WAR_JOB = 'war';

/** The sorties whose leavings the next one at a hold would take. */
export function leftAt(
  week: Pick<CompanyWeek, 'world' | 'army' | 'siege'>,
  deeds: readonly Deed[],
  hold: string,
): Deed[] {
  const { world, army, siege } = week;
  const isLying = (deed: Deed): boolean => deed.takenBy === null && findLeaving(world, deed.leaving) !== undefined;
  return deeds.filter((deed) => isLying(deed) && lyingAt(army, siege, deed.hold) === hold).slice(0, MOST_LEAVINGS);
}

export function ordersFor(week: CompanyWeek, deeds: readonly Deed[], hold: Hold, kit: Kit, cast?: string): Orders {
  const leavings = leftAt(week, deeds, hold.id).map(({ leaving }) => findLeaving(week.world, leaving));
  const extras = only<SortieRule>(...leavings, cast && { ...NO_RULE, casts: 1 });
  return { ...week, hold, kit, extras, beat: deeds.length };
}

/** Seats the player, and counts them towards a first week's strength. Neither erasing nor another company makes them count again. */
function muster(context: Context): CompanyWeek {
  const { db, player } = context;
  const week = storeSiege(context, ownWeek(context, takeSeat(context)));
  if (!claim(db, player.id, musterClaim(week), lastClaimDay(week.week))) return week;
  const siege = withMember(week, week.siege, week.weekday);
  updateSiege(db, week.id, { siege });
  return { ...week, siege };
}

export function setOut(context: Context, hold: Hold): LiveSortie {
  const { db, server, player, world } = context;
  const allowance = allowanceOf(context);
  const claims = spend(context, allowance);
  const week = muster(context);
  const deeds = deedsIn(db, week.id);
  const orders = ordersFor(week, deeds, hold, kitFor(context, context.hero), allowance.cast);
  // From now on, no new find pushes one of these out.
  if (orders.kit.relics.length === KIT_RELICS) updateSeat(context, { relics: [...orders.kit.relics] });
  const fight: Fight = { ...beginSortie(orders), claims, wage: warOf(world).pay.sortie, par: foretell(orders)?.harm };
  const owner = { playerId: player.id, serverId: server.id, world: world.id, race: orders.kit.race };
  const values = { ...owner, siegeId: week.id, day: context.today, hold: hold.id, outcome: 'open', fight } as const;
  const row = db.insert(sorties).values(values).returning().get();
  markTaken(db, leftAt(week, deeds, hold.id), row.id);
  schedule(db, { serverId: server.id, name: WAR_JOB }, context.midnight);
  return { ...row, fight };
}

/** A sortie with no more room for harm than its hold has now, since a friend may have been there meanwhile. */
export function upToDate({ db }: ServerContext, row: LiveSortie): LiveSortie {
  const room = roomIn(siegeWithId(db, row.siegeId).siege, row.hold, weekdayOf(row.day));
  return { ...row, fight: { ...row.fight, room: Math.min(room, row.fight.room) } };
}

/** A sortie in which no round was fought never happened. */
export function turnBack({ db }: ServerContext, { id, playerId, fight }: LiveSortie): void {
  if (playerId !== null) release(db, playerId, fight.claims);
  db.delete(sorties).where(eq(sorties.id, id)).run();
}

function thankLeavers(context: ServerContext, front: FrontRow, row: LiveSortie, leavers: readonly Deed[]): void {
  const world = context.worldWithId(row.world);
  const score = leaversCredit(row.damage);
  for (const { playerId, race, leaving } of new Map(leavers.map((leaver) => [leaver.playerId, leaver])).values()) {
    if (playerId === null || playerId === row.playerId) continue;
    const owner = { playerId, world: world.id };
    addCredit(context, front, { playerId, race, score });
    raiseTally(context, owner, 'leavings-used');
    const names = only(findLeaving(world, leaving)?.name).filter((name) => Object.keys(name).length > 0);
    if (row.playerId !== null)
      notify(
        context,
        owner,
        names.length > 0 ? 'leaving' : 'stock-leaving',
        { reach: 'screen', names, amount: score },
        row.playerId,
      );
  }
}

/**
 * Takes a sortie's harm from its hold, and either pays for it or gives it back, never both. It is the change that closes
 * the sortie, so it happens once.
 */
export function endSortie(context: ServerContext, open: LiveSortie, how: 'stood' | 'fell' | 'cut'): LiveSortie {
  const { db } = context;
  const { playerId, hold, race, day, fight } = upToDate(context, open);
  const before = siegeWithId(db, open.siegeId);
  const { front } = before;
  const damage = harmOf(fight);
  const siege = withHarm(before.siege, hold, damage);
  const isOvertaken = fight.room === 0;
  const tookHold = hold !== STRAGGLERS && !isOvertaken && !holdStands(siege, hold);
  const isVictory = tookHold && hold === COMMANDER;
  updateSiege(db, before.id, { siege });
  updateFront(db, front, { days: [...new Set([...front.days, day])], held: front.held || isVictory });
  if (isVictory) updateCompany(db, before.companyId, { highest: Math.min(MOST_RANK, siege.rank + 1) });

  const isReinforced = damage === fight.room && roomIn(siege, hold, weekdayOf(day)) > 0;
  const givenBack = isOvertaken || isReinforced || wasShort(fight) || (how === 'cut' && day === context.today);
  if (playerId !== null && givenBack) release(db, playerId, fight.claims);
  if (playerId !== null) addCredit(context, front, { playerId, race, score: damage });
  const hero = playerId === null ? undefined : context.findHeroIn(open.world, playerId);
  const from = hero?.state.player.level;
  const earned = hero && !givenBack ? payWage(context, hero, 'sortie', fight.wage) : { gold: 0, experience: 0 };
  const level = hero?.state.player.level;
  const payout = { ...earned, isReinforced, level: level === from ? undefined : level };
  const row = updateSortie(db, open, {
    outcome: isOvertaken ? 'overtaken' : how,
    damage,
    tookHold,
    givenBack,
    fight,
    payout,
  });

  const leavers = deedsIn(db, before.id).filter(({ takenBy }) => takenBy === row.id);
  if (isOvertaken) markTaken(db, leavers, null);
  else thankLeavers(context, front, row, leavers);
  for (const member of turnoutIn(db, before.id)) {
    if (member.playerId !== null && (tookHold || member.playerId === playerId))
      payDues(context, context.worldWithId(row.world), { ...before, siege }, { ...member, playerId: member.playerId });
  }
  return row;
}

/** Ends the sorties that were left open on another day, and tells whether any of today's is open. */
export function endLapsed(context: ServerContext, open = openSortiesOn(context.db, context.server.id)): boolean {
  const today = context.today;
  for (const row of open) {
    const { playerId, world } = row;
    if (row.day === today || !context.findWorld(world)) continue;
    const ended = row.version > 0 ? endSortie(context, row, 'cut') : turnBack(context, row);
    if (ended && playerId !== null)
      notify(context, { playerId, world }, ended.givenBack ? 'sortie-cut-unpaid' : 'sortie-cut', {
        reach: 'screen',
        gold: ended.payout?.gold,
        amount: ended.damage,
      });
  }
  return open.some(({ day }) => day === today);
}
