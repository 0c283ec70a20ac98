import type { GameState } from '../../engine/game-state.js';
import { possibleActions } from '../../engine/places/actions.js';
import { holds, owns, wears } from '../../engine/places/conditions.js';
import { close, open, put } from '../../engine/places/containers.js';
import { drop, go, take } from '../../engine/places/explore.js';
import type { Action, Pickup } from '../../engine/places/geography.js';
import { holdersOf, isHolder, isShut } from '../../engine/places/holders.js';
import { carryOut } from '../../engine/places/results.js';
import { knownTowns, objectsAtHand, peopleAt, placeOf, withinReach } from '../../engine/places/surroundings.js';
import { choose } from '../../engine/places/verbs.js';
import { takeOff, wear } from '../../engine/places/wearing.js';
import { beginQuest, getReward, offersOf, unpaidQuests } from '../../engine/quests/quests.js';
import type { Turn } from '../../engine/turn.js';
import type { World } from '../../engine/world.js';
import { Rulebook } from '../checks/reach.js';
import { type SimulatedMove, worded } from './run.js';

/** What a world's conditions ask about. Wearing, dropping or putting away anything else changes nothing that counts. */
export interface Concerns {
  readonly worn: ReadonlySet<string>;
  readonly unwanted: ReadonlySet<string>;
  readonly lids: ReadonlySet<string>;
  readonly placings: readonly (readonly [item: string, holder: string])[];
  /** For each counter, a size past which no condition can tell its values apart. */
  readonly bounds: ReadonlyMap<string, number>;
}

export function concernsOf(world: World): Concerns {
  const { conditions } = new Rulebook(world);
  const bounds = new Map<string, number>();
  for (const { atLeast, atMost, exactly } of conditions) {
    for (const [id, limit] of [atLeast, atMost, exactly].flatMap((limits) => Object.entries(limits ?? {}))) {
      bounds.set(id, Math.max(bounds.get(id) ?? 0, Math.abs(limit) + 1));
    }
  }
  const darkeners = [...world.places.values()].flatMap(({ dark }) => dark?.has ?? []);
  const placings = conditions.flatMap(({ placed = {} }) => Object.entries(placed));
  return {
    worn: new Set(conditions.flatMap(({ wearing = [] }) => wearing)),
    unwanted: new Set([...darkeners, ...conditions.flatMap(({ not }) => not?.has ?? [])]),
    lids: new Set(conditions.flatMap(({ open = [] }) => open)),
    placings: [...new Map(placings.map((pair) => [pair.join(), pair])).values()],
    bounds,
  };
}

const idsOf = (things: readonly { id: string }[]): string[] => things.map(({ id }) => id);

function each(verb: string, ids: readonly string[], move: (turn: Turn, id: string) => void): SimulatedMove[] {
  return ids.map((id) => worded(`${verb} ${id}`, (turn) => move(turn, id)));
}

function lineFor({ label = {}, verb, objects, riddle }: Action): string {
  return riddle ? `say ${riddle.answers[0]}` : (Object.values(label)[0] ?? [verb, ...objects].join(' '));
}

/** The moves that could matter from a state. The simulated hero knows every secret and every answer. */
export function optionsAt(world: World, state: GameState, concerns: Concerns): SimulatedMove[] {
  if (state.progress.ending) return [];
  const place = placeOf(world, state);
  const actions = possibleActions(world, state);
  const holders = holdersOf(world).size > 0 ? objectsAtHand(world, state).filter(isHolder) : [];
  const isLitter = ({ item, in: holder }: Pickup): boolean =>
    !holder && !concerns.unwanted.has(item) && item in (state.progress.dropped[place.id] ?? {});
  const held = (ids: Iterable<string>): string[] => [...ids].filter((id) => owns(state.player, id));
  const stowings = holders.flatMap(({ id }) => [
    ...concerns.placings.filter(([, holder]) => holder === id),
    ...held(concerns.unwanted)
      .filter((item) => world.items.get(item)?.kind === 'quest')
      .map((item) => [item, id] as const),
  ]);
  const ways = [
    ...place.exits.filter(({ when }) => holds(state, when)).map(({ to }) => to),
    ...knownTowns(world, state).map(({ id }) => id),
  ];
  const reachable = withinReach(world, state);
  const wearables = [...concerns.worn].filter(
    (id) => owns(state.player, id) || reachable.some(({ item }) => item === id),
  );
  const shut = holders.filter((holder) => isShut(state, holder));
  return [
    ...actions.map((action) => worded(lineFor(action), (turn) => choose(turn, action))),
    ...each(
      'take',
      reachable.filter((pickup) => !isLitter(pickup)).map(({ item }) => item),
      take,
    ),
    ...each('open', idsOf(shut), open),
    ...each('close', idsOf(holders.filter((holder) => !shut.includes(holder) && concerns.lids.has(holder.id))), close),
    ...stowings
      .filter(([item]) => owns(state.player, item))
      .map(([item, holder]) => worded(`put ${item} in ${holder}`, (turn) => put(turn, item, holder))),
    ...wearables.map((id) =>
      wears(state, id)
        ? worded(`take off ${id}`, (turn) => takeOff(turn, id))
        : worded(`wear ${id}`, (turn) => wear(turn, id)),
    ),
    ...each('drop', held(concerns.unwanted), (turn, id) => drop(turn, id, state.player.inventory[id] ?? 1)),
    ...each('quest begin', idsOf(offersOf(world, state, peopleAt(world, state))), beginQuest),
    ...each('quest reward', idsOf(unpaidQuests(world, state.player)), getReward),
    ...each('go', ways, go),
    ...actions.flatMap((action) =>
      action.riddle ? worded('say ?', (turn) => carryOut(turn, action, action.riddle?.wrong)) : [],
    ),
  ];
}
