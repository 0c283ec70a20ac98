import { sum } from '../numbers.js';

/** What a front asks of a server. Both numbers are fixed when its week begins. */
interface Terms {
  readonly target: number;
  /** The most that one member can add to the bar, if there is a limit. */
  readonly share: number | null;
}

/** Two middling runs. */
const LEAST_TARGET = 80;
/** Nobody can lower the next target further than this by doing next to nothing. */
const LEAST_SCORE = 40;
const SLACK = { part: 0.04, points: 38 };
/** From this many members on, no one of them can hold a front alone. */
const SEVERAL = 3;
const MOST_SHARE = 0.6;

/**
 * A little less than last week's members scored. The best of them counts as a middling one, so that one keen member
 * does not set the pace for the rest. Chance evens out as a server grows, so the slack grows only as the root of its size.
 */
export function termsAfter(scores: readonly number[]): Terms {
  const [best, ...others] = scores.map((score) => Math.max(score, LEAST_SCORE)).sort((a, b) => b - a);
  const expected = sum(others) + (others[Math.floor(others.length / 2)] ?? best ?? 0);
  const eased = expected * (1 - SLACK.part) - SLACK.points * Math.sqrt(scores.length);
  const target = Math.max(LEAST_TARGET, Math.round(eased / 10) * 10);
  return { target, share: scores.length >= SEVERAL ? Math.round(target * MOST_SHARE) : null };
}

/** What a member's score adds to the bar. */
export function counted(score: number, { share }: Terms): number {
  return Math.min(score, share ?? score);
}

export function isHeld({ points, target }: { readonly points: number; readonly target: number }): boolean {
  return points >= target;
}
