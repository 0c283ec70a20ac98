import type { GameState } from '../game-state.js';
import { refuse } from '../refusal.js';
import { find, type World } from '../world.js';
import { holds, isSeen } from './conditions.js';
import type { Exit } from './geography.js';
import { knownTowns } from './surroundings.js';

/** The way to a place: how far it is, and the place before it. The hero's own place has none before it. */
export interface Route {
  readonly place: string;
  readonly distance: number;
  readonly from?: Route;
}

export type Routes = ReadonlyMap<string, Route>;

function isOpen(state: GameState, location: string, { when }: Exit): boolean {
  return !when || holds({ ...state, location }, when);
}

/** Every place that the hero can get to now, nearest first: by quick travel, and by the exits that may be taken. */
export function routesFrom(
  world: World,
  state: GameState,
  mayTake = (from: string, exit: Exit): boolean => isOpen(state, from, exit),
): Routes {
  const routes = new Map<string, Route>([[state.location, { place: state.location, distance: 0 }]]);
  for (const from of routes.values()) {
    const reach = (place: string): void => {
      if (!routes.has(place)) routes.set(place, { place, distance: from.distance + 1, from });
    };
    for (const exit of find(world.places, from.place).exits) if (mayTake(from.place, exit)) reach(exit.to);
    if (from.distance === 0) for (const town of knownTowns(world, state)) reach(town.id);
  }
  return routes;
}

/** The places along a route, from the first step to the last. */
export function stepsOf(route: Route | undefined): string[] {
  const steps: string[] = [];
  for (let at = route; at?.from; at = at.from) steps.push(at.place);
  return steps.reverse();
}

/** How far along a route one move goes. Even a long walk stops at a new place, which is there to be seen. */
export function nextStop(world: World, { progress }: GameState, route: Route | undefined): string | undefined {
  const steps = stepsOf(route);
  return world.longWalks ? (steps.find((id) => !progress.visited.includes(id)) ?? steps.at(-1)) : steps[0];
}

/** The routes that pass only through places already visited. */
export function knownRoutes(world: World, state: GameState): Routes {
  const visited = new Set(state.progress.visited);
  return routesFrom(world, state, (from, exit) => visited.has(from) && isOpen(state, from, exit));
}

/** Refuses a walk that has no open route, at the last place that the hero could get to. */
export function refuseShutWay(world: World, state: GameState, destination: string): never {
  const visited = new Set(state.progress.visited);
  const open = knownRoutes(world, state);
  const seen = routesFrom(
    world,
    state,
    (from, exit) => visited.has(from) && isSeen({ ...state, location: from }, exit),
  );
  let leg = seen.get(destination);
  while (leg?.from && !open.has(leg.from.place)) leg = leg.from;
  const place = leg?.from && find(world.places, leg.from.place);
  const exit = place?.exits.find(({ to, refusal }) => to === leg?.place && refusal);
  const { name } = find(world.places, destination);
  if (!place || !exit?.refusal) refuse('no-way', { name });
  return refuse('way-shut', { name, place: place.name, why: exit.refusal });
}
