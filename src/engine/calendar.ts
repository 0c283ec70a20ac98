export const DAY_MS = 86_400_000;

/** Days since the epoch, in UTC. A period follows from the clock, so downtime skips none and repeats none. */
export function dayOf(now: number): number {
  return Math.floor(now / DAY_MS);
}
