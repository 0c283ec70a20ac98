import type { GameState } from '../game-state.js';
import type { World } from '../world.js';
import { holds } from './conditions.js';
import { type Pickup, pickupKey, pileKey, type Storage, type Thing } from './geography.js';

/** A container or a surface. */
export type Holder = Thing & { readonly storage: Storage };

export function isHolder(thing: Thing | undefined): thing is Holder {
  return thing?.storage !== undefined;
}

interface Index {
  readonly holders: ReadonlyMap<string, Holder>;
  /** The pick-ups that begin in a holder, by their keys. */
  readonly stock: ReadonlyMap<string, Pickup>;
}

const indexes = new WeakMap<World, Index>();

function indexOf(world: World): Index {
  let index = indexes.get(world);
  if (!index) {
    const places = [...world.places.values()];
    const things: Thing[] = [...world.items.values(), ...places.flatMap(({ scenery }) => scenery)];
    const stock = places.flatMap(({ id, items }) =>
      items.filter((pickup) => pickup.in).map((pickup) => [pickupKey(id, pickup.item), pickup] as const),
    );
    index = { holders: new Map(things.filter(isHolder).map((it) => [it.id, it])), stock: new Map(stock) };
    indexes.set(world, index);
  }
  return index;
}

export function holdersOf(world: World): ReadonlyMap<string, Holder> {
  return indexOf(world).holders;
}

export function isShut(state: GameState, { id, storage }: Holder): boolean {
  return storage.lid && !state.progress.opened.includes(id);
}

export function contentsOf(state: GameState, { id, name, storage }: Holder): Pickup[] {
  const pile = Object.entries(state.progress.dropped[pileKey(id)] ?? {});
  return pile.map(([item, count]) => ({ item, count, in: id, on: storage.label ?? name }));
}

export function addToPile({ progress }: GameState, key: string, item: string, count: number): void {
  const pile = progress.dropped[key] ?? {};
  pile[item] = (pile[item] ?? 0) + count;
  progress.dropped[key] = pile;
}

/** Moves the author's pick-ups into their holders, each once. From then on they are like things that the hero put there. */
export function stockHolders(world: World, state: GameState): void {
  const { stock } = indexOf(world);
  if (stock.size === 0) return;
  const taken = new Set(state.progress.taken);
  for (const [key, pickup] of stock) {
    if (!pickup.in || taken.has(key) || !holds(state, pickup.when)) continue;
    state.progress.taken.push(key);
    addToPile(state, pileKey(pickup.in), pickup.item, pickup.count);
  }
}
