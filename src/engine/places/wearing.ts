import { equip, isWearable, slotWith, takesSlot, unequip } from '../goods/equipment.js';
import { ensureHeld, stack } from '../goods/goods.js';
import { refuse } from '../refusal.js';
import type { Turn } from '../turn.js';
import { actionFor, comeToNothing, unlessOverruled } from './actions.js';
import { wears } from './conditions.js';
import { fetchItem } from './explore.js';

/** Gear goes into its slot. Anything else that can be worn stays in the bag, and is marked. */
export function wear(turn: Turn, id: string): void {
  const { world, state } = turn;
  unlessOverruled(turn, 'wear', [id], () => {
    const item = world.items.get(id) ?? comeToNothing(turn);
    if (!isWearable(item)) refuse('not-wearable', { item: item.name });
    if (wears(state, id) && !item.relic) refuse('already-worn', { item: item.name });
    // A taking that would be stopped is judged as if the item were on, so "not without a bag" does not keep the bag itself.
    const dressed = { ...state, progress: { ...state.progress, worn: [...state.progress.worn, id] } };
    const guard = actionFor(world, state, 'take', [id]);
    if (!fetchItem(turn, id, guard && !guard.proceed ? dressed : state)) return;
    if (takesSlot(item)) return equip(turn, id);
    ensureHeld(world, state.player, stack(id, 1));
    state.progress.worn.push(id);
    turn.events.push({ type: 'equipped', item: id });
  });
}

export function takeOff(turn: Turn, id: string): void {
  const { world, state } = turn;
  unlessOverruled(turn, 'take-off', [id], () => {
    const item = world.items.get(id) ?? comeToNothing(turn);
    if (!wears(state, id)) refuse('not-worn', { name: item.name });
    const slot = slotWith(state.player, id);
    if (slot) return unequip(turn, slot);
    state.progress.worn = state.progress.worn.filter((other) => other !== id);
    turn.events.push({ type: 'unequipped', item: id });
  });
}
