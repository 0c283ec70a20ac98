import { mondayOf } from '../../engine/calendar.js';
import { COMMANDER, type Hold } from '../../engine/war/army.js';
import { isForeseeable, worthOf } from '../../engine/war/foresight.js';
import type { Kit } from '../../engine/war/kit.js';
import { findLeaving } from '../../engine/war/levy.js';
import { FRIDAY, isWon, MOST_SAVED, openHolds, roomIn } from '../../engine/war/siege.js';
import type { Context } from '../../game/context.js';
import { honouredName, toldApart } from '../../game/members/names.js';
import type { ServerContext } from '../../game/server-context.js';
import type { Wording } from '../../screens/view.js';
import { type Allowance, allowanceOf, maySortie } from './allowance.js';
import { kitFor } from './companies.js';
import { leftAt, ordersFor } from './lifecycle.js';
import { type CompanyWeek, weekAsMet } from './sieges.js';
import { type Deed, deedsIn, latestSortie } from './sorties.js';

/** A company's week, as one player sees it. */
export interface WarView extends Wording, CompanyWeek {
  readonly playerId: number;
  readonly endsAt: number;
  /** The siege is shown with the share that the player will add to it. */
  readonly isJoining: boolean;
  readonly deeds: readonly Deed[];
  readonly flaggerName?: string;
  /** None until sorties are open to the player. */
  readonly own?: Allowance & { readonly kit: Kit; readonly isOut: boolean; readonly shouldWait: boolean };
}

/** A siege's deeds, under names that tell its members apart. */
export function namedDeeds(context: ServerContext, siegeId: number): Deed[] {
  const deeds = deedsIn(context.db, siegeId);
  const members = new Map(
    deeds.flatMap(({ playerId, name }) => (playerId && name ? [[playerId, { playerId, name }]] : [])),
  );
  const names = new Map(toldApart(context, [...members.values()]).map(({ playerId, name }) => [playerId, name]));
  return deeds.map((deed) => ({ ...deed, name: names.get(deed.playerId ?? 0) ?? null }));
}

/** The commander is out of reach, every sortie in hand will last until Friday, and no open hold repays one. */
function shouldWait(week: CompanyWeek, kit: Kit, saved: number): boolean {
  const { army, siege, weekday } = week;
  const willLast = saved > 0 && saved + FRIDAY - weekday <= MOST_SAVED;
  if (!willLast || isWon(siege) || roomIn(siege, COMMANDER, weekday) > 0) return false;
  return openHolds(army, siege, weekday).every((hold) => {
    if (!('power' in hold)) return true;
    const orders = ordersFor(week, [], hold, kit);
    const worth = isForeseeable(orders) && worthOf(orders);
    return worth && worth.saves <= worth.costs;
  });
}

function ownPart(context: Context, week: CompanyWeek): WarView['own'] {
  const { db, world, player } = context;
  const [allowance, kit] = [allowanceOf(context), kitFor(context, context.hero)];
  const isOut = latestSortie(db, player.id, world.id)?.outcome === 'open';
  return { ...allowance, kit, isOut, shouldWait: !isOut && shouldWait(week, kit, allowance.sorties.length) };
}

export function warView(context: Context): WarView {
  const { t, world, player, isTerminal } = context;
  const week = weekAsMet(context);
  return {
    ...week,
    t,
    isTerminal,
    playerId: player.id,
    endsAt: context.startOf(mondayOf(week.week + 1)),
    deeds: namedDeeds(context, week.id),
    flaggerName: honouredName(context, world.id, week.flaggedBy),
    own: maySortie(context) ? ownPart(context, week) : undefined,
  };
}

/** What lies at a hold, each with the sortie that left it. */
export function leavingsAt(view: WarView, hold: string) {
  return leftAt(view, view.deeds, hold).flatMap((leaver) => {
    const leaving = findLeaving(view.world, leaver.leaving);
    return leaving ? [{ leaver, leaving }] : [];
  });
}

/** Where the flag stands, or the one hold that is open, unless it is better to wait. Otherwise the choice is the game. */
export function obviousHold({ army, siege, weekday, flag, own }: WarView): Hold | undefined {
  if (own?.shouldWait) return undefined;
  const open = openHolds(army, siege, weekday);
  return open.find(({ id }) => id === flag || open.length === 1);
}

export function holdEmoji(id: string): string {
  return id === COMMANDER ? '👑' : '🏰';
}
