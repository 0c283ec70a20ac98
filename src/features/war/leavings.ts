import type { Leaving } from '../../engine/war/army.js';
import { foretell } from '../../engine/war/foresight.js';
import { leavingsOf } from '../../engine/war/levy.js';
import { FRIDAY, lyingAt, openHolds } from '../../engine/war/siege.js';
import type { Context } from '../../game/context.js';
import { kennelOf } from '../../game/members/kennels.js';
import { kitFor, ownCompany } from './companies.js';
import { ordersFor } from './lifecycle.js';
import { weekOfCompany } from './sieges.js';
import type { Deed, LiveSortie } from './sorties.js';

const MOST_OFFERED = 5;
/** Each forecast is a whole sortie played out, so there are only a few. */
const MOST_FORETOLD = { friends: 2, leavings: 3 };

/** Something that a hero can leave, with the harm, if any, that it would add for those who may take it. */
export interface LeavingOffer {
  readonly leaving: Leaving;
  readonly gains: readonly { readonly name: string; readonly harm: number }[];
}

/** What the player can leave after a sortie. A companion that is left is still theirs, and comes to their fights. */
export function ownLeavings(context: Context, { world, race }: LiveSortie): Leaving[] {
  const { called } = kennelOf(context, { playerId: context.player.id, world });
  const all = leavingsOf(context.world, race, called);
  return all.filter(({ companion }, index) => companion || index < MOST_OFFERED - Number(called !== undefined));
}

/** It is tried on the friends who fought last or, with none, on the player. */
export function leavingOffers(context: Context, row: LiveSortie, deeds: readonly Deed[]): LeavingOffer[] {
  const { world, player } = context;
  const leavings = ownLeavings(context, row);
  const week =
    world.war && leavings.length <= MOST_FORETOLD.leavings && weekOfCompany(context, world, ownCompany(context));
  if (!week || week.id !== row.siegeId) return leavings.map((leaving) => ({ leaving, gains: [] }));
  const open = openHolds(week.army, week.siege, FRIDAY);
  const hold = open.find(({ id }) => id === lyingAt(week.army, week.siege, row.hold)) ?? open[0];
  const members = new Map(
    deeds.toReversed().flatMap(({ playerId, name }) => (playerId && name ? [[playerId, name]] : [])),
  );
  if (members.size > 1) members.delete(player.id);
  const trials = [...members].slice(0, MOST_FORETOLD.friends).flatMap(([playerId, name]) => {
    const hero = context.findHero(playerId);
    const orders = hero && ordersFor(week, deeds, hold, kitFor(context, hero));
    const without = orders && foretell(orders);
    return orders && without ? [{ name, orders, without }] : [];
  });
  return leavings.map((leaving) => ({
    leaving,
    gains: trials.flatMap(({ name, orders, without }) => {
      const { harm = 0 } = foretell({ ...orders, extras: [...orders.extras, leaving] }) ?? {};
      return harm > without.harm ? [{ name, harm: harm - without.harm }] : [];
    }),
  }));
}
