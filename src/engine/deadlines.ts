import type { Context } from '../game/context.js';

/** How long a player may keep an opponent waiting. */
const TURN_MS = 5 * 60_000;
/** How long a raid's round waits for everyone. */
export const ROUND_MS = 60_000;

/** When a wait is over. It starts again whenever the game comes back online, so downtime counts against nobody. */
export function claimableAt({ services }: Context, match: { readonly at: number }, wait = TURN_MS): number {
  return Math.max(match.at, services.onlineSince) + wait;
}
