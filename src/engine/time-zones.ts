import { DAY_MS, dayOf, startOfDay } from './calendar.js';

/** A time zone that a server has chosen, with the first day that goes by it, which begins no sooner than `notBefore`. */
interface Zone {
  readonly name: string;
  readonly firstDay: number;
  readonly notBefore: number;
}

/** Oldest first. Before the first, and with none, days turn by UTC. */
export type Zones = readonly Zone[];

export const UTC = 'UTC';

/** No zone's clocks are further ahead of UTC. */
export const MOST_AHEAD_MS = 14 * 3_600_000;

/** A server that moves far to the east catches up by days of this length. */
const SHORTEST_DAY_MS = DAY_MS / 2;

const clocks = new Map<string, Intl.DateTimeFormat>();

/** How far a zone's clocks are ahead of UTC at a moment. */
export function offsetIn(timeZone: string, at: number): number {
  const clock = clocks.get(timeZone) ?? new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  clocks.set(timeZone, clock);
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):(\d\d)/.exec(clock.format(at)) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}

/** Where summer time skips midnight or repeats it, this is the first moment with the day's date. */
function midnightIn(zone: string, day: number): number {
  const midnight = startOfDay(day);
  const guesses = [-DAY_MS, DAY_MS].map((shift) => midnight - offsetIn(zone, midnight + shift));
  return Math.min(...guesses.filter((at) => at + offsetIn(zone, at) >= midnight));
}

export function startIn(zones: Zones, day: number): number {
  const zone = zones.findLast(({ firstDay }) => firstDay <= day);
  if (!zone) return startOfDay(day);
  return Math.max(midnightIn(zone.name, day), zone.notBefore + (day - zone.firstDay) * SHORTEST_DAY_MS);
}

export function dayIn(zones: Zones, now: number): number {
  let day = dayOf(now) + 1;
  while (startIn(zones, day) > now) day--;
  return day;
}

export function zoneName(zones: Zones): string {
  return zones.at(-1)?.name ?? UTC;
}

/** A new zone takes over tomorrow. Today may grow longer and never shorter, so every day comes once and is whole. */
export function withZone(zones: Zones, name: string, now: number): Zones {
  const firstDay = dayIn(zones, now) + 1;
  const past = zones.filter((zone) => zone.firstDay < firstDay);
  return [...past, { name, firstDay, notBefore: Math.max(now + 1, startIn(past, firstDay)) }];
}
