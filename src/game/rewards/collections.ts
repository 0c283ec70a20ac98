import type { Context } from '../context.js';

/** The items that the player's collections still lack. */
export function uncollected(context: Context): string[] {
  return context.services.features.flatMap((feature) => feature.lacks?.(context) ?? []);
}
