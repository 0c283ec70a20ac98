import type { GameState } from '../game-state.js';
import { type Facts, Refusal } from '../refusal.js';
import { ensurePeace, type Turn } from '../turn.js';
import type { Text, World } from '../world.js';
import { holds, owns, read } from './conditions.js';
import type { Action } from './geography.js';
import { carryOut } from './results.js';
import { exitsOf, isDark, objectsAround, peopleAt, placeOf } from './surroundings.js';

/** The verb that every world has without declaring it, and that `/use` speaks. */
export const USE = 'use';

/** An action on this verb answers to every other but `go`. */
export const ANY = 'any';

export const BUILT_IN_VERBS = [
  'look',
  'go',
  'take',
  'drop',
  'talk',
  'wear',
  'take-off',
  'put',
  'open',
  'close',
  'say',
] as const;
export type BuiltInVerb = (typeof BUILT_IN_VERBS)[number];

/** Stands for an object that the player named and that is not there. */
export const UNSEEN = '';

/** A verb that a world declares is its own, whatever its id. */
export function isBuiltIn(world: World, verb: string): boolean {
  return verb !== USE && !world.verbs.has(verb);
}

/** Whether an action is for just these objects, whichever order they are named in. */
export function isFor({ objects }: Action, named: readonly string[]): boolean {
  return objects.toSorted().join() === named.toSorted().join() && objects.length === named.length;
}

/** Every action that could apply at the hero's place, in the order in which they are tried. */
export function actionsHere(world: World, state: GameState): Action[] {
  const authored = [...placeOf(world, state).actions];
  for (const verb of world.verbs.values()) authored.push(...verb.actions);
  return [...authored, ...world.actions];
}

/**
 * The actions that can happen now, and then the topics of the people here. Of several with one verb and set of objects
 * the first stands for all, except that those with labels of their own follow.
 */
export function possibleActions(world: World, state: GameState): Action[] {
  const authored = actionsHere(world, state);
  const topics = peopleAt(world, state).flatMap((person) => person.topics.filter(({ when }) => holds(state, when)));
  if (authored.length === 0) return topics;
  const around = new Set(objectsAround(world, state).map(({ id }) => id));
  for (const { to } of exitsOf(state, placeOf(world, state))) around.add(`go ${to}`);
  const isAtHand = (verb: string, id: string): boolean =>
    verb === 'go' && isBuiltIn(world, verb) ? around.has(`go ${id}`) : around.has(id) || owns(state.player, id);
  const isBlind = isDark(world, state);
  const first = new Map<string, Action>();
  const others = new Map<string, Action>();
  for (const action of authored) {
    const { verb, objects, when, label, inDark } = action;
    if (!objects.every((id) => isAtHand(verb, id)) || !holds(state, when) || (inDark && !isBlind)) continue;
    const key = actionKey(action);
    const earlier = first.get(key);
    if (!earlier) first.set(key, action);
    else if (areBothOffered(earlier, action) && !others.has(key + wordingOf(label)))
      others.set(key + wordingOf(label), action);
  }
  return [...first.values(), ...others.values(), ...topics];
}

/** The same for actions that compete for one sentence. */
export function actionKey({ verb, objects, riddle }: Action): string {
  return [verb, ...objects.toSorted(), riddle ? '?' : '!'].join(' ');
}

const wordingOf = (label: Text | undefined): string => Object.values(label ?? {})[0] ?? '';

export function areBothOffered(one: Action, other: Action): boolean {
  return one.label !== undefined && other.label !== undefined && wordingOf(one.label) !== wordingOf(other.label);
}

/** The action that answers to a verb and its objects: one for just those, else one for the verb, else a catch-all. */
export function actionFor(
  world: World,
  state: GameState,
  verb: string,
  objects: readonly string[],
  isOwn = false,
): Action | undefined {
  if (!actionsHere(world, state).some((action) => action.verb === verb || action.verb === ANY)) return undefined;
  const possible = possibleActions(world, state).filter(({ riddle, topic }) => !riddle && !topic);
  // A world that declares `open` has a verb of its own, and the built-in one is not overruled by its actions.
  const forVerb = isOwn || isBuiltIn(world, verb) ? possible.filter((action) => action.verb === verb) : [];
  const catchAlls = verb !== 'go' && isBuiltIn(world, ANY) ? possible.filter((action) => action.verb === ANY) : [];
  const isAmong = (action: Action): boolean => action.objects.every((id) => objects.includes(id));
  return forVerb.find((action) => isFor(action, objects)) ?? [...(isOwn ? [] : forVerb), ...catchAlls].find(isAmong);
}

/** Does what a built-in verb does, unless the world has an action for it in the `judged` state. */
export function unlessOverruled(
  turn: Turn,
  verb: BuiltInVerb,
  objects: readonly string[],
  ordinary: () => void,
  judged = turn.state,
): void {
  ensurePeace(turn.state);
  const action = actionFor(turn.world, judged, verb, objects);
  if (!action || action.proceed) ordinary();
  if (action) carryOut(turn, action);
}

/** The refusal of something that was understood, and to which nothing answers. */
export class NothingHappens extends Refusal {}

/** Refuses in the place's words, or else in the given ones, or else with a stock reply. */
export function comeToNothing(
  { world, state }: Pick<Turn, 'world' | 'state'>,
  otherwise?: Text,
  code = 'nothing-happens',
  facts?: Facts,
): never {
  const text = read(state, placeOf(world, state).otherwise) ?? otherwise;
  throw text ? new NothingHappens('authored', { text }) : new NothingHappens(code, facts);
}

export function everyAction(world: World): Action[] {
  const owners = [...world.places.values(), ...world.verbs.values(), world];
  return [...owners.flatMap(({ actions }) => actions), ...[...world.people.values()].flatMap(({ topics }) => topics)];
}
