import { claim, claimsAmong } from '../../db/claims.js';
import { weekdayOf } from '../../engine/calendar.js';
import { mayDescend } from '../../engine/descent/access.js';
import { refuse } from '../../engine/refusal.js';
import { MOST_SAVED, sortieDays } from '../../engine/war/siege.js';
import type { Context } from '../../game/context.js';
import { notify } from '../../game/members/notices.js';

/* Each day's sortie and each day's extra cast is a claim, so that no undo, new hero or erasing gives it again. */

export interface Allowance {
  /** The claims of the sorties that can be made now, the oldest first. */
  readonly sorties: readonly string[];
  /** The claim of an extra cast that has been earned today, and not used. */
  readonly cast?: string;
}

const earnedCast = (day: number): string => `extra-cast/${day}`;

/** Sorties open with the Descent. */
export function maySortie(context: Context): boolean {
  const { world } = context;
  const hero = world.war && context.findHero();
  return hero !== undefined && mayDescend(world, hero.state.player);
}

export function ensureMaySortie(context: Context): void {
  if (!context.world.war) refuse('no-war');
  context.provideHero();
  if (!mayDescend(context.world, context.state.player)) refuse('sorties-locked');
}

export function allowanceOf({ db, player, world, today }: Context): Allowance {
  const monday = today - weekdayOf(today);
  const days = sortieDays(weekdayOf(today)).map((weekday) => `sortie:${world.id}:${monday + weekday}`);
  const [earned, used] = [earnedCast(today), `extra-cast:${world.id}:${today}`];
  const taken = claimsAmong(db, player.id, [...days, earned, used]);
  const cast = taken.includes(earned) && !taken.includes(used) ? used : undefined;
  return { sorties: days.filter((day) => !taken.includes(day)), cast };
}

/** Takes what one sortie uses up, and returns those claims. */
export function spend({ db, player, today }: Context, { sorties, cast }: Allowance): string[] {
  const claims = [sorties[0] ?? refuse('no-sorties'), ...(cast ? [cast] : [])];
  for (const what of claims) claim(db, player.id, what, today + MOST_SAVED);
  return claims;
}

/** For a deed of `day` that gives its sortie one more cast. */
export function earnCast(context: Context, day: number): void {
  const { db, player, world } = context;
  const isNew = day === context.today && claim(db, player.id, earnedCast(day), day);
  if (isNew && maySortie(context) && allowanceOf(context).sorties.length > 0)
    notify(context, { playerId: player.id, world: world.id }, 'extra-cast', { reach: 'screen', button: 'sortie' });
}
