import { DAY_MS } from './calendar.js';

/** How long a challenge or a lobby stays open. It holds nothing meanwhile, so expiring needs no clean-up. */
export const OFFER_MS = 15 * 60_000;
/** How long a player may keep an opponent waiting. */
export const TURN_MS = 5 * 60_000;
/** How long a raid's round waits for everyone. */
export const ROUND_MS = 60_000;
/** How long a trade's table stands. */
export const TRADE_MS = DAY_MS;

export const MATCH_STATUSES = ['offered', 'playing', 'over', 'withdrawn'] as const;

/** Anything that is offered, played and ended. `at` is when it last moved on. */
export interface MatchProgress {
  readonly status: (typeof MATCH_STATUSES)[number];
  readonly at: number;
}

export function matchStatus({ status, at }: MatchProgress, now: number): MatchProgress['status'] | 'expired' {
  return status === 'offered' && at + OFFER_MS <= now ? 'expired' : status;
}

/**
 * When a wait is over. It starts again whenever the game comes back online, so downtime counts against nobody. A move
 * that lies in the future was made before the clock was set back, which counts as coming online.
 */
export function claimableAt(
  { at }: MatchProgress,
  { now, onlineSince }: { readonly now: number; readonly onlineSince: number },
  wait = TURN_MS,
): number {
  return (at > now ? onlineSince : Math.max(at, onlineSince)) + wait;
}
