import { sum } from '../../engine/numbers.js';
import type { ServerContext } from '../server-context.js';

/** Rationed play that counts for the whole server. */
export type Effort = { readonly playerId: number; readonly world: string } & (
  | { readonly kind: 'descent'; readonly day: number; readonly rooms: number }
  | { readonly kind: 'raid'; readonly boss: string; readonly tier: number }
);

/** Reports a daily run that has ended, or a raid that was won. Returns what it added to the week's front. */
export function reportEffort(context: ServerContext, effort: Effort): number {
  return sum(context.services.features.map((feature) => feature.afterEffort?.(context, effort) ?? 0));
}
