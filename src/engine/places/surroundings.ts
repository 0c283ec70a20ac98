import type { GameState } from '../game-state.js';
import { find, type Merchant, type Monster, type Person, type World } from '../world.js';
import { holds, isSeen, owns } from './conditions.js';
import {
  type DeadEnd,
  type Exit,
  type Pickup,
  type Place,
  type Presence,
  pickupKey,
  type Scenery,
  type Thing,
} from './geography.js';
import { contentsOf, holdersOf, isHolder, isShut } from './holders.js';

export function placeOf(world: World, state: GameState): Place {
  return find(world.places, state.location);
}

export function exitsOf(state: GameState, place: Place): Exit[] {
  return place.exits.filter((exit) => isSeen(state, exit));
}

export function deadEndsOf(state: GameState, place: Place): DeadEnd[] {
  return place.deadEnds.filter(({ when }) => holds(state, when));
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

/** The author's pick-ups that this hero can see and has not taken yet, in their authored order. */
export function pickupsAt(state: GameState, place: Place): Pickup[] {
  return place.items.filter(
    (pickup) => !pickup.in && !state.progress.taken.includes(pickupKey(place.id, pickup.item)) && isSeen(state, pickup),
  );
}

function droppedHere({ progress, location }: GameState): Pickup[] {
  return Object.entries(progress.dropped[location] ?? {}).map(([item, count]) => ({ item, count }));
}

/** What the open holders among some things hold, and what those among that hold. */
function inside(world: World, state: GameState, things: readonly (Thing | undefined)[]): Pickup[] {
  const holders = new Set(things.filter(isHolder));
  const found: Pickup[] = [];
  for (const holder of holders) {
    for (const pickup of isShut(state, holder) ? [] : contentsOf(state, holder)) {
      found.push(pickup);
      const item = world.items.get(pickup.item);
      if (isHolder(item)) holders.add(item);
    }
  }
  return found;
}

function standingHere(world: World, state: GameState): Scenery[] {
  return placeOf(world, state).scenery.filter(({ when }) => holds(state, when));
}

function lyingInLight(world: World, state: GameState): Pickup[] {
  const loose = [...pickupsAt(state, placeOf(world, state)), ...droppedHere(state)];
  if (holdersOf(world).size === 0) return loose;
  const things = [...standingHere(world, state), ...loose.map(({ item }) => world.items.get(item))];
  return [...loose, ...inside(world, state, things)];
}

function inCarriedHolders(world: World, state: GameState): Pickup[] {
  return inside(
    world,
    state,
    [...holdersOf(world).values()].filter(({ id }) => world.items.has(id) && owns(state.player, id)),
  );
}

export function isDark(world: World, state: GameState): boolean {
  const { dark } = placeOf(world, state);
  if (!dark || !holds(state, dark)) return false;
  const { inventory, equipment } = state.player;
  const lying = [...lyingInLight(world, state), ...inCarriedHolders(world, state)].map(({ item }) => item);
  return ![...Object.keys(inventory), ...Object.values(equipment), ...lying].some((id) => {
    const { light } = find(world.items, id);
    return light && holds(state, light);
  });
}

export function sceneryHere(world: World, state: GameState): Scenery[] {
  return isDark(world, state) ? [] : standingHere(world, state);
}

/**
 * The author's pick-ups, what the hero dropped, and then what is in or on the things here. In the dark a hero finds
 * only what they dropped, so that putting down an unlit lamp is no trap.
 */
export function lyingHere(world: World, state: GameState): Pickup[] {
  return isDark(world, state) ? droppedHere(state) : lyingInLight(world, state);
}

/** All that can be taken: what lies here, and what is in the containers that the hero carries. */
export function withinReach(world: World, state: GameState): Pickup[] {
  return [...lyingHere(world, state), ...inCarriedHolders(world, state)];
}

/** The scenery, items and people about the hero, with the given items of their own. */
export function objectsAround(world: World, state: GameState, held: readonly string[] = []): Thing[] {
  const ids = [...held, ...withinReach(world, state).map(({ item }) => item)];
  const items = [...new Set(ids)].map((id) => find(world.items, id));
  return [...sceneryHere(world, state), ...items, ...peopleAt(world, state)];
}

/** Everything that a verb can be applied to here. */
export function objectsAtHand(world: World, state: GameState): Thing[] {
  const { inventory, equipment } = state.player;
  return objectsAround(world, state, [...Object.keys(inventory), ...Object.values(equipment)]);
}

/** The towns that quick travel reaches: those already visited. */
export function knownTowns(world: World, state: GameState): Place[] {
  const visited = state.progress.visited.flatMap((id) => world.places.get(id) ?? []);
  return visited.filter(({ id, town }) => town && id !== state.location);
}
