import { DAY_MS } from './calendar.js';

/** How long a challenge or a lobby stays open. It holds nothing meanwhile, so expiring needs no clean-up. */
export const OFFER_MS = 15 * 60_000;
/** How long a player may keep an opponent waiting. */
export const TURN_MS = 5 * 60_000;
/** How long a raid's round waits for everyone. */
export const ROUND_MS = 60_000;
/** How long a trade's table stands. */
export const TRADE_MS = DAY_MS;

export const ACTIVITY_STATUSES = ['offered', 'playing', 'over', 'withdrawn'] as const;

/** Anything that is offered, played and ended. */
interface ActivityProgress {
  readonly status: (typeof ACTIVITY_STATUSES)[number];
  /** When it last moved on, and how long it then stays on offer or waits for a move. */
  readonly at: number;
  readonly waitMs: number;
}

export type ActivityStatus = ActivityProgress['status'] | 'expired';

export function statusAt({ status, at, waitMs }: ActivityProgress, now: number): ActivityStatus {
  return status === 'offered' && at + waitMs <= now ? 'expired' : status;
}

/**
 * When an offer expires, or a move is overdue. The wait for a move starts again whenever the game comes back online, so
 * downtime counts against nobody. A move that lies in the future was made before the clock was set back, which counts
 * as coming online.
 */
export function deadlineOf(
  { status, at, waitMs }: ActivityProgress,
  { now, onlineSince }: { readonly now: number; readonly onlineSince: number },
): number {
  if (status === 'offered') return at + waitMs;
  return (at > now ? onlineSince : Math.max(at, onlineSince)) + waitMs;
}
