import type { BattleAction } from '../../engine/battle/actions.js';

/** What a fight's button says: an action, or a wish to see a hero's own choices, perhaps those of one spell or item. */
export type Order = BattleAction | { readonly kind: 'aim'; readonly means?: string };

/** The spell or item that an action uses, if any. */
export function meansOf(action: BattleAction): string | undefined {
  return action.kind === 'item' ? action.item : action.kind === 'attack' ? action.spell : undefined;
}

/** As in `attack/2/fireball`. */
export function writeOrder(order: Order): string {
  const means = order.kind === 'aim' ? order.means : meansOf(order);
  return [order.kind, 'target' in order ? order.target : '', means].join('/').replace(/\/+$/, '');
}

export function readOrder(text: string): Order {
  const [kind, key, means] = text.split('/').map((part) => part || undefined);
  const target = key === undefined ? undefined : Number(key);
  if (kind === 'aim') return { kind, means };
  if (kind === 'attack') return { kind, target, spell: means };
  if (kind === 'item' && means) return { kind, target, item: means };
  return kind === 'heal' ? { kind, target } : { kind: 'guard' };
}
