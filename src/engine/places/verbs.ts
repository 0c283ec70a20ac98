import { consume } from '../fights/fight.js';
import { ensureHeld, stack } from '../goods/goods.js';
import { refuse } from '../refusal.js';
import { ensurePeace, type Turn } from '../turn.js';
import { find } from '../world.js';
import { actionFor, actionKey, type BuiltInVerb, comeToNothing, possibleActions, USE } from './actions.js';
import { owns } from './conditions.js';
import { close, open, put } from './containers.js';
import { drop, go, take } from './explore.js';
import type { Action } from './geography.js';
import { carryOut } from './results.js';
import { takeOff, wear } from './wearing.js';

/** Plays one of the world's own verbs, or `use`. */
export function perform(turn: Turn, verb: string, objects: readonly string[]): void {
  const { world, state } = turn;
  ensurePeace(state);
  carryOut(turn, actionFor(world, state, verb, objects, true) ?? comeToNothing(turn, world.verbs.get(verb)?.otherwise));
}

/** The built-in verbs that change something by themselves. */
export const ORDINARY = {
  go,
  take: (turn, item) => take(turn, item),
  drop: (turn, item) => drop(turn, item, 1),
  wear,
  'take-off': takeOff,
  put,
  open,
  close,
} satisfies Partial<Record<BuiltInVerb, (turn: Turn, object: string, holder: string) => void>>;

/** Plays an action that was picked from `possibleActions`. A riddle is taken as solved. */
export function choose(turn: Turn, action: Action): void {
  ensurePeace(turn.state);
  const [object, holder = ''] = action.objects;
  const [, ordinary] = Object.entries(ORDINARY).find(([verb]) => verb === action.verb) ?? [];
  if (action.proceed && ordinary && object) ordinary(turn, object, holder);
  else carryOut(turn, action);
}

/** The objects of the one use that something has here, if it has just one that is no secret. */
function soleUse({ world, state }: Turn, object: string): readonly string[] | undefined {
  const uses = possibleActions(world, state).filter(
    ({ verb, objects, secret, riddle }) => verb === USE && objects.includes(object) && !secret && !riddle,
  );
  return new Set(uses.map(actionKey)).size === 1 ? uses[0]?.objects : undefined;
}

/** Uses something that is not in the bag. A lone lock finds its key. */
export function useThing(turn: Turn, thing: string): void {
  perform(turn, USE, soleUse(turn, thing) ?? [thing]);
}

/** Uses an item outside a fight: as the world's `use` verb says, or else by using it up. A lone key finds its lock. */
export function useItem(turn: Turn, item: string, target?: string): void {
  const { world, state } = turn;
  if (!owns(state.player, item) && world.replies.has('use-not-carried'))
    refuse('use-not-carried', { name: find(world.items, item).name });
  if (!owns(state.player, item)) ensureHeld(world, state.player, stack(item, 1));
  const objects = target === undefined ? soleUse(turn, item) : [item, target];
  if (objects) perform(turn, USE, objects);
  else if (find(world.items, item).effects.length > 0) consume(turn, item);
  else perform(turn, USE, [item]);
}
