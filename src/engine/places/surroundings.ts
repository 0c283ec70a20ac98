import type { GameState } from '../game-state.js';
import { find, type Merchant, type Monster, type Person, type World } from '../world.js';
import { holds, isSeen } from './conditions.js';
import type { Exit, Pickup, Place, Presence, Scenery } from './geography.js';

export function placeOf(world: World, state: GameState): Place {
  return find(world.places, state.location);
}

export function exitsOf(state: GameState, place: Place): Exit[] {
  return place.exits.filter((exit) => isSeen(state, exit));
}

function present<T>(state: GameState, presences: readonly Presence[], definitions: ReadonlyMap<string, T>): T[] {
  return presences.filter(({ when }) => holds(state, when)).map(({ id }) => find(definitions, id));
}

export function peopleAt(world: World, state: GameState, place = placeOf(world, state)): Person[] {
  return present(state, place.people, world.people);
}

export function merchantsAt(world: World, state: GameState, place = placeOf(world, state)): Merchant[] {
  return peopleAt(world, state, place).filter((person) => person.sells.length + person.buys.length > 0);
}

export function monstersAt(world: World, state: GameState, place = placeOf(world, state)): Monster[] {
  return present(state, place.monsters, world.monsters);
}

export function sceneryHere(world: World, state: GameState): Scenery[] {
  return placeOf(world, state).scenery.filter(({ when }) => holds(state, when));
}

export function pickupKey(place: string, item: string): string {
  return `${place}/${item}`;
}

/** The author's pick-ups that this hero can see and has not taken yet, in their authored order. */
export function pickupsAt(state: GameState, place: Place): Pickup[] {
  return place.items.filter(
    (pickup) => !state.progress.taken.includes(pickupKey(place.id, pickup.item)) && isSeen(state, pickup),
  );
}

/** Everything that lies here: the author's pick-ups, then what the hero dropped. */
export function lyingHere(world: World, state: GameState): Pickup[] {
  const dropped = Object.entries(state.progress.dropped[state.location] ?? {});
  return [...pickupsAt(state, placeOf(world, state)), ...dropped.map(([item, count]) => ({ item, count }))];
}

/** The towns that quick travel reaches: those already visited. */
export function knownTowns(world: World, state: GameState): Place[] {
  const visited = state.progress.visited.flatMap((id) => world.places.get(id) ?? []);
  return visited.filter(({ id, town }) => town && id !== state.location);
}
