import { type GameState, tally } from '../game-state.js';
import { COUNT_CAP, ensureAmount, ensureLoose, ensureUnderCaps, gain, lose, stack } from '../goods/goods.js';
import { refuse } from '../refusal.js';
import { ensurePeace, type Turn } from '../turn.js';
import { find } from '../world.js';
import { actionFor, comeToNothing, unlessOverruled } from './actions.js';
import { arrive } from './arrival.js';
import { ensureOpen, holds, owns } from './conditions.js';
import { pickupKey, pileKey } from './geography.js';
import { addToPile } from './holders.js';
import { knownRoutes, refuseShutWay, stepsOf } from './routes.js';
import { deadEndsOf, exitsOf, knownTowns, placeOf, withinReach } from './surroundings.js';

/** Walks through an exit, or travels to a town already visited. A long walk goes on through places already visited. */
export function go(turn: Turn, destination: string): void {
  const { world, state } = turn;
  const steps = world.longWalks ? stepsOf(knownRoutes(world, state).get(destination)) : [];
  // A long walk ends with the first step for which the world has an action.
  const eventful = steps.findIndex((to, index) =>
    actionFor(world, { ...state, location: steps[index - 1] ?? state.location }, 'go', [to]),
  );
  const [to = destination, before] = [steps[eventful], steps[eventful - 1]];
  ensurePeace(state);
  if (before) arrive(turn, before, steps.slice(0, eventful - 1));
  unlessOverruled(turn, 'go', [to], () => {
    if (steps.length === 0) ensureWay(turn, to);
    arrive(turn, to, eventful < 0 ? steps.slice(0, -1) : []);
  });
}

function ensureWay({ world, state }: Turn, destination: string): void {
  const deadEnd = deadEndsOf(state, placeOf(world, state)).find(({ id }) => id === destination);
  if (deadEnd) refuse('authored', { text: deadEnd.refusal });
  const exits = exitsOf(state, placeOf(world, state)).filter(({ to }) => to === destination);
  const exit = exits.find(({ when }) => holds(state, when)) ?? exits[0];
  if (exit) ensureOpen(state, exit);
  else if (!knownTowns(world, state).some(({ id }) => id === destination)) {
    const isHere = destination === state.location;
    if (world.longWalks && !isHere) refuseShutWay(world, state, destination);
    refuse(isHere ? 'already-here' : 'no-way', { name: find(world.places, destination).name });
  }
}

/** Removes up to `most` of an item from one of the piles in `Progress.dropped`, and returns how many that was. */
export function liftFromPile({ progress }: GameState, place: string, item: string, most: number): number {
  const pile = progress.dropped[place] ?? {};
  const count = Math.max(0, Math.min(most, pile[item] ?? 0));
  tally(pile, item, -count);
  if (Object.keys(pile).length === 0) delete progress.dropped[place];
  return count;
}

/** What the hero dropped is taken before the author's pick-up of the same item, unless `holder` says where from. */
export function take(turn: Turn, item: string, holder?: string, judged = turn.state): void {
  const { world, state } = turn;
  const lift = (): void => {
    if (!world.items.has(item)) comeToNothing(turn);
    const found =
      withinReach(world, state).findLast((pickup) => pickup.item === item && (!holder || pickup.in === holder)) ??
      refuse('not-lying-here', { name: find(world.items, item).name });
    const pile = found.in ? pileKey(found.in) : state.location;
    let { count } = found;
    if (state.progress.dropped[pile]?.[item]) {
      ensureUnderCaps(world, state.player, stack(item, 1));
      count = liftFromPile(state, pile, item, COUNT_CAP - (state.player.inventory[item] ?? 0));
    } else {
      ensureOpen(state, found);
      state.progress.taken.push(pickupKey(state.location, item));
    }
    turn.events.push({ type: 'took', item, count });
    gain(turn, stack(item, count));
  };
  unlessOverruled(turn, 'take', [item], lift, judged);
}

/** Takes an item that is needed in the hand, if it lies within reach. Returns false if the world stopped that. */
export function fetchItem(turn: Turn, item: string, judged = turn.state): boolean {
  const { world, state } = turn;
  if (owns(state.player, item) || !withinReach(world, state).some((pickup) => pickup.item === item)) return true;
  const { location } = state;
  take(turn, item, undefined, judged);
  return owns(state.player, item) && state.location === location && !state.progress.ending;
}

/** What is dropped stays where it fell, for this hero alone to take again. */
export function drop(turn: Turn, item: string, count: number): void {
  const { world, state } = turn;
  unlessOverruled(turn, 'drop', [item], () => {
    ensureAmount(count, COUNT_CAP);
    ensureLoose(world, stack(item, count));
    lose(turn, stack(item, count));
    addToPile(state, state.location, item, count);
    turn.events.push({ type: 'dropped', item, count });
  });
}
