import { slotWith, unequip } from '../goods/equipment.js';
import { award, ensureLoose, lose, stack } from '../goods/goods.js';
import type { Player } from '../hero/player.js';
import { refuse } from '../refusal.js';
import type { Turn } from '../turn.js';
import type { Item, World } from '../world.js';
import { comeToNothing, unlessOverruled } from './actions.js';
import { ensureOpen, holds, owns } from './conditions.js';
import { fetchItem } from './explore.js';
import { pileKey } from './geography.js';
import { addToPile, type Holder, holdersOf, isHolder, isShut } from './holders.js';
import { objectsAtHand } from './surroundings.js';

function holderAtHand(turn: Turn, id: string): Holder {
  const thing = objectsAtHand(turn.world, turn.state).find((candidate) => candidate.id === id);
  return isHolder(thing) ? thing : comeToNothing(turn);
}

export function open(turn: Turn, id: string): void {
  const { state } = turn;
  unlessOverruled(turn, 'open', [id], () => {
    const holder = holderAtHand(turn, id);
    const { name, storage } = holder;
    if (storage.kind === 'on') comeToNothing(turn);
    if (!isShut(state, holder)) refuse('already-open', { name });
    ensureOpen(state, storage);
    if (!holds(state, storage.when)) refuse('locked', { name });
    state.progress.opened.push(id);
    turn.events.push({ type: 'opened', holder: id });
  });
}

export function close(turn: Turn, id: string): void {
  const { state } = turn;
  unlessOverruled(turn, 'close', [id], () => {
    const holder = holderAtHand(turn, id);
    if (!holder.storage.lid) comeToNothing(turn);
    if (isShut(state, holder)) refuse('shut', { name: holder.name });
    state.progress.opened = state.progress.opened.filter((other) => other !== id);
    turn.events.push({ type: 'closed', holder: id });
  });
}

/** No holder goes into one that can be carried, so none can end up inside itself. */
export function fitsIn(world: World, item: Item, { id, storage }: Holder): boolean {
  if (item.storage && world.items.has(id)) return false;
  return storage.fits.length > 0 ? storage.fits.includes(item.id) : item.kind !== 'quest';
}

export function put(turn: Turn, id: string, where: string): void {
  const { world, state } = turn;
  unlessOverruled(turn, 'put', [id, where], () => {
    const item = world.items.get(id) ?? comeToNothing(turn);
    const holder = holderAtHand(turn, where);
    if (holder.storage.fits.length === 0) ensureLoose(world, stack(id, 1));
    if (!fitsIn(world, item, holder)) refuse('no-fit', { item: item.name, name: holder.name });
    if (isShut(state, holder)) refuse('shut', { name: holder.name });
    if (!fetchItem(turn, id)) return;
    const slot = slotWith(state.player, id);
    if (slot && !(id in state.player.inventory)) unequip(turn, slot);
    lose(turn, stack(id, 1));
    addToPile(state, pileKey(where), id, 1);
    turn.events.push({ type: 'put', item: id, holder: where });
  });
}

/** A container that has left the hero's game, as by a sale, leaves its contents in the bag, unless it is locked. */
export function emptyLostContainers(turn: Turn, before: Player): void {
  const { world, state } = turn;
  const { dropped } = state.progress;
  for (const holder of holdersOf(world).values()) {
    const { id, storage } = holder;
    const items = dropped[pileKey(id)];
    if (!items || !owns(before, id) || owns(state.player, id)) continue;
    if (Object.values(dropped).some((pile) => id in pile) || (isShut(state, holder) && storage.when)) continue;
    delete dropped[pileKey(id)];
    award(turn, { gold: 0, items });
  }
}
