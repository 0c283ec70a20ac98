import { claim, hasClaimed } from '../../db/claims.js';
import { serverSeed } from '../../db/secrets.js';
import { dayOf, startOfDay } from '../../engine/calendar.js';
import { MISSED_DAYS } from '../../engine/descent/access.js';
import { omenOn } from '../../engine/descent/dungeon.js';
import { exactMatches } from '../../engine/names.js';
import type { World } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import { type Candidate, type Option, TYPED_LENGTH, thing, UnclearName } from '../../game/options/options.js';
import type { ServerContext } from '../../game/server-context.js';
import { LANGUAGES, type Translator } from '../../i18n/catalogue.js';
import { relativeTime, shortDate } from '../../i18n/dates.js';

/** As in `2027-01-05`. */
export function dateOf(day: number): string {
  return new Date(startOfDay(day)).toISOString().slice(0, 10);
}

/** As in "5 Jan". */
export function dayName(t: Translator, day: number): string {
  return shortDate(t.language).format(startOfDay(day));
}

/** Today and the days before it, the newest first. */
export function lastDays(today: number, before: number): number[] {
  return Array.from({ length: before + 1 }, (_, ago) => today - ago);
}

/** Names today or one of the days before it, by its date or by how long ago it was. */
export function recentDay(before: number): Option<number> {
  const here = ({ t, today }: Context): Candidate[] =>
    lastDays(today, before).map((day, ago) => {
      const relative = (language: string): string => relativeTime(language).format(-ago, 'day');
      const label = `${relative(t.language)} · ${dayName(t, day)}`;
      return {
        id: dateOf(day),
        names: [...LANGUAGES.map(relative), dayName(t, day), label],
        label: () => label,
      };
    });
  return {
    ...thing({ here, missing: 'descent-bad-day' }),
    read(context, given) {
      const days = here(context);
      const [found] = exactMatches(days, String(given).slice(0, TYPED_LENGTH));
      if (!found)
        throw new UnclearName('descent-bad-day', { first: days.at(-1)?.id ?? '', last: days[0]?.id ?? '' }, []);
      return dayOf(Date.parse(found.id));
    },
  };
}

export function seedOn({ server }: ServerContext, world: World, day: number): number {
  return serverSeed(server, `descent:${world.id}:${day}`);
}

/** A missed day is a dungeon of the member's own, so that the winner's replay is no guide to it. */
export function ownSeedOn({ server, player, world }: Context, day: number): number {
  return serverSeed(server, `descent:${world.id}:${day}:${player.userId}`);
}

export function omenDrawn({ server }: ServerContext, world: World, day: number): string | undefined {
  return omenOn(world, day, (turn) => serverSeed(server, `omens:${world.id}:${turn}`));
}

const dayClaim = (world: World, day: number): string => `descent:${world.id}:${day}`;

/** Takes the player's one try at a day. The claim lasts for as long as that day can be played. */
export function claimDay({ db, player, world }: Context, day: number): boolean {
  return claim(db, player.id, dayClaim(world, day), day + MISSED_DAYS);
}

export function hasTried({ db, player, world }: Context, day: number): boolean {
  return hasClaimed(db, player.id, dayClaim(world, day));
}

export function missedDays(context: Context): number[] {
  return lastDays(context.today, MISSED_DAYS)
    .slice(1)
    .filter((day) => !hasTried(context, day));
}
