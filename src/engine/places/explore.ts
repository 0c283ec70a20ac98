import { type GameState, remember, tally } from '../game-state.js';
import { COUNT_CAP, ensureAmount, ensureLoose, ensureUnderCaps, gain, lose, stack } from '../goods/goods.js';
import { refuse } from '../refusal.js';
import { ensurePeace, type Turn } from '../turn.js';
import { find } from '../world.js';
import { ensureOpen, holds } from './conditions.js';
import { knownRoutes, refuseShutWay, stepsOf } from './routes.js';
import { exitsOf, knownTowns, pickupKey, pickupsAt, placeOf } from './surroundings.js';

export function arrive(turn: Turn, id: string, via: readonly string[] = []): void {
  const { state } = turn;
  state.location = id;
  remember(state.progress.visited, id);
  for (const passed of [...via, id]) if (find(turn.world.places, passed).town) state.progress.lastTown = passed;
  turn.events.push({ type: 'moved', place: id, ...(via.length > 0 && { via }) });
}

/** Walks through an exit, or travels to a town already visited. A long walk goes on through places already visited. */
export function go(turn: Turn, destination: string): void {
  const { world, state } = turn;
  ensurePeace(state);
  const steps = world.longWalks ? stepsOf(knownRoutes(world, state).get(destination)) : [];
  if (steps.length === 0) ensureWay(turn, destination);
  arrive(turn, destination, steps.slice(0, -1));
}

function ensureWay({ world, state }: Turn, destination: string): void {
  const exits = exitsOf(state, placeOf(world, state)).filter(({ to }) => to === destination);
  const exit = exits.find(({ when }) => holds(state, when)) ?? exits[0];
  if (exit) ensureOpen(state, exit);
  else if (!knownTowns(world, state).some(({ id }) => id === destination)) {
    const isHere = destination === state.location;
    if (world.longWalks && !isHere) refuseShutWay(world, state, destination);
    refuse(isHere ? 'already-here' : 'no-way', { name: find(world.places, destination).name });
  }
}

/** Removes up to `most` of an item from what the hero dropped at a place, and returns how many that was. */
export function liftFromPile({ progress }: GameState, place: string, item: string, most: number): number {
  const pile = progress.dropped[place] ?? {};
  const count = Math.max(0, Math.min(most, pile[item] ?? 0));
  tally(pile, item, -count);
  if (Object.keys(pile).length === 0) delete progress.dropped[place];
  return count;
}

export function take(turn: Turn, item: string): void {
  const { world, state } = turn;
  ensurePeace(state);
  const { dropped, taken } = state.progress;
  let count = dropped[state.location]?.[item];
  if (count) {
    ensureUnderCaps(world, state.player, stack(item, 1));
    count = liftFromPile(state, state.location, item, COUNT_CAP - (state.player.inventory[item] ?? 0));
  } else {
    const pickup =
      pickupsAt(state, placeOf(world, state)).find((candidate) => candidate.item === item) ??
      refuse('not-lying-here', { name: find(world.items, item).name });
    ensureOpen(state, pickup);
    taken.push(pickupKey(state.location, item));
    count = pickup.count;
  }
  turn.events.push({ type: 'took', item, count });
  gain(turn, stack(item, count));
}

/** What is dropped stays where it fell, for this hero alone to take again. */
export function drop(turn: Turn, item: string, count: number): void {
  const { state } = turn;
  ensurePeace(state);
  ensureAmount(count, COUNT_CAP);
  ensureLoose(turn.world, stack(item, count));
  lose(turn, stack(item, count));
  const pile = state.progress.dropped[state.location] ?? {};
  tally(pile, item, count);
  state.progress.dropped[state.location] = pile;
  turn.events.push({ type: 'dropped', item, count });
}
