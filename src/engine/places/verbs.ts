import { consume } from '../fights/fight.js';
import { type GameState, remember } from '../game-state.js';
import { award, ensureHeld, holdings, isEmpty, lose, stack } from '../goods/goods.js';
import { earn } from '../hero/growth.js';
import { refuse } from '../refusal.js';
import { ensurePeace, type Turn } from '../turn.js';
import { find, type Named, type World } from '../world.js';
import { holds, owns } from './conditions.js';
import { arrive } from './explore.js';
import type { Action, Consequences } from './geography.js';
import { lyingHere, peopleAt, placeOf, sceneryHere } from './surroundings.js';

/** The verb that every world has without declaring it, and that `/use` speaks. */
export const USE = 'use';

function objectsAround(world: World, state: GameState, held: readonly string[] = []): Named[] {
  const ids = [...held, ...lyingHere(world, state).map(({ item }) => item)];
  const items = [...new Set(ids)].map((id) => find(world.items, id));
  return [...sceneryHere(world, state), ...items, ...peopleAt(world, state)];
}

/** Everything that a verb can be applied to here. */
export function objectsAtHand(world: World, state: GameState): Named[] {
  return objectsAround(world, state, Object.keys(holdings(state.player).items));
}

/** The same for a verb and its objects, whichever order they are named in. */
function actionKey(verb: string, objects: readonly string[]): string {
  return [verb, ...objects.toSorted()].join(' ');
}

/** The actions that would happen now, one for each verb and set of objects. A place's own come first. */
export function possibleActions(world: World, state: GameState): Action[] {
  const authored = [...placeOf(world, state).actions];
  for (const verb of world.verbs.values()) authored.push(...verb.actions);
  if (authored.length === 0) return [];
  const around = new Set(objectsAround(world, state).map(({ id }) => id));
  const isAtHand = (id: string): boolean => around.has(id) || owns(state.player, id);
  const possible = new Map<string, Action>();
  for (const action of authored) {
    if (!action.objects.every(isAtHand) || !holds(state, action.when)) continue;
    const key = actionKey(action.verb, action.objects);
    if (!possible.has(key)) possible.set(key, action);
  }
  return [...possible.values()];
}

function bringAbout(turn: Turn, effects: Consequences): void {
  const { progress } = turn.state;
  const price = { gold: Math.max(0, -effects.gold), items: effects.remove };
  lose(turn, price);
  if (!isEmpty(price)) turn.events.push({ type: 'lost', goods: price });
  progress.flags = progress.flags.filter((flag) => !effects.clear.includes(flag));
  for (const flag of effects.set) remember(progress.flags, flag);
  award(turn, { gold: Math.max(0, effects.gold), items: effects.give });
  earn(turn, effects.experience);
  if (effects.teleport) arrive(turn, effects.teleport);
}

export function perform(turn: Turn, verb: string, objects: readonly string[]): void {
  const { world, state } = turn;
  ensurePeace(state);
  const key = actionKey(verb, objects);
  const action = possibleActions(world, state).find(
    (candidate) => actionKey(candidate.verb, candidate.objects) === key,
  );
  if (!action) {
    const text = verb === USE ? world.verbs.get(USE)?.otherwise : find(world.verbs, verb).otherwise;
    refuse(text ? 'authored' : 'nothing-happens', text ? { text } : {});
  }
  turn.events.push({ type: 'said', text: action.say });
  bringAbout(turn, action.effects);
}

/** The objects of the one use that something has here, if it has just one. */
function soleUse({ world, state }: Turn, object: string): readonly string[] | undefined {
  const uses = possibleActions(world, state).filter(({ verb, objects }) => verb === USE && objects.includes(object));
  return uses.length === 1 ? uses[0]?.objects : undefined;
}

/** Uses something that is not in the bag. A lone lock finds its key. */
export function useThing(turn: Turn, thing: string): void {
  perform(turn, USE, soleUse(turn, thing) ?? [thing]);
}

/** Uses an item outside a fight: as the world's `use` verb says, or else by using it up. A lone key finds its lock. */
export function useItem(turn: Turn, item: string, target?: string): void {
  const { world, state } = turn;
  if (!owns(state.player, item)) ensureHeld(world, state.player, stack(item, 1));
  const objects = target === undefined ? soleUse(turn, item) : [item, target];
  if (objects) perform(turn, USE, objects);
  else if (find(world.items, item).effects.length > 0) consume(turn, item);
  else perform(turn, USE, [item]);
}
