import type { GameState } from '../game-state.js';
import { holds, owns } from '../places/conditions.js';
import { type Action, type Condition, type Place, pickupKey } from '../places/geography.js';
import { find, type Goal, type World } from '../world.js';

/** Something that a hero may need to come by or, in the case of a flag, be rid of. */
export type Want = `${'flag' | 'unflag' | 'item' | 'kill' | 'place'}:${string}`;

/** One way to come by it. A verb that works anywhere has no place. */
interface Source {
  readonly place?: string | undefined;
  readonly when: Condition;
  /** The monster to fight, if that is the way. */
  readonly monster?: string;
  readonly pickup?: string;
  /** The way is an action, which the player has to work out. */
  readonly puzzle?: boolean;
}

export function wantOf(goal: Goal): Want {
  if (goal.kind === 'kill') return `kill:${goal.monster}`;
  if (goal.kind === 'bring') return `item:${goal.item}`;
  return goal.kind === 'reach' ? `place:${goal.place}` : `flag:${goal.flag}`;
}

function actionSources(world: World, action: Action, place?: Place): [Want, Source][] {
  const { objects, when = {}, effects } = action;
  const present = [...(place?.scenery ?? []), ...(place?.people ?? [])].filter(({ id }) => objects.includes(id));
  const has = [...objects.filter((id) => world.items.has(id)), ...Object.keys(effects.remove)];
  const source = {
    place: place?.id ?? when.at,
    puzzle: true,
    when: { has, all: [when, ...present.map((thing) => thing.when ?? {})] },
  };
  const wants: Want[] = [
    ...effects.set.map((flag) => `flag:${flag}` as const),
    ...effects.clear.map((flag) => `unflag:${flag}` as const),
    ...Object.keys(effects.give).map((item) => `item:${item}` as const),
    ...(effects.teleport ? [`place:${effects.teleport}` as const] : []),
  ];
  return wants.map((want) => [want, source]);
}

function placeSources(world: World, here: Place): [Want, Source][] {
  const place = here.id;
  const sources = here.actions.flatMap((action) => actionSources(world, action, here));
  for (const { to, when = {} } of here.exits) sources.push([`place:${to}`, { place, when }]);
  for (const { item, when = {}, in: holder } of here.items) {
    const how = holder ? { puzzle: true } : { pickup: pickupKey(place, item), puzzle: here.dark && true };
    sources.push([`item:${item}`, { place, when, ...how }]);
  }
  for (const { id, when = {} } of here.people) {
    const { sells, topics } = find(world.people, id);
    for (const item of sells) sources.push([`item:${item}`, { place, when }]);
    sources.push(...topics.flatMap((topic) => actionSources(world, topic, here)));
  }
  for (const { id: monster, when = {} } of here.monsters) {
    sources.push([`kill:${monster}`, { place, when, monster }]);
    for (const { item } of find(world.monsters, monster).loot.items)
      sources.push([`item:${item}`, { place, when, monster }]);
  }
  return sources;
}

const indexes = new WeakMap<World, Map<Want, Source[]>>();

function indexOf(world: World): Map<Want, Source[]> {
  let index = indexes.get(world);
  if (!index) {
    index = new Map();
    const anywhere = [...world.verbs.values(), world].flatMap(({ actions }) =>
      actions.flatMap((action) => actionSources(world, action)),
    );
    for (const [want, source] of [
      ...[...world.places.values()].flatMap((place) => placeSources(world, place)),
      ...anywhere,
    ]) {
      if (!index.get(want)?.push(source)) index.set(want, [source]);
    }
    indexes.set(world, index);
  }
  return index;
}

/** The ways to something that this hero has not used up. */
export function sourcesOf(world: World, state: GameState, want: Want): Source[] {
  return (indexOf(world).get(want) ?? []).filter(({ pickup }) => !pickup || !state.progress.taken.includes(pickup));
}

/** What a condition asks for that the hero could go and get. */
export function lacking(state: GameState, when: Condition): Want[] {
  if (holds(state, when)) return [];
  const { flags, kills, visited } = state.progress;
  return [
    ...[...(when.has ?? []), ...(when.wearing ?? [])]
      .filter((id) => !owns(state.player, id))
      .map((id) => `item:${id}` as const),
    ...(when.flag ?? []).filter((id) => !flags.includes(id)).map((id) => `flag:${id}` as const),
    ...(when.not?.flag ?? []).filter((id) => flags.includes(id)).map((id) => `unflag:${id}` as const),
    ...(when.killed ?? []).filter((id) => !kills[id]).map((id) => `kill:${id}` as const),
    ...(when.visited ?? []).filter((id) => !visited.includes(id)).map((id) => `place:${id}` as const),
    ...[...(when.all ?? []), ...(when.any?.some((part) => holds(state, part)) ? [] : (when.any ?? []))].flatMap(
      (part) => lacking(state, part),
    ),
  ];
}
