import { slotOf } from '../../engine/hero/player.js';
import { actionKey, areBothOffered } from '../../engine/places/actions.js';
import type { Action } from '../../engine/places/geography.js';
import type { World } from '../../engine/world.js';
import { excerpt, type Finding, type Path } from '../fault.js';
import { ESSENTIAL_REPLIES } from '../replies.js';
import type { Reading } from '../schema/reading.js';

function outfitFaults({ start, items }: World): Finding[] {
  const filled = new Set<string>();
  return start.wears.flatMap((id, index): Finding[] => {
    const item = items.get(id);
    if (!item) return [];
    const slot = slotOf(item);
    const code = slot && filled.has(slot) ? 'fault-same-slot' : !slot && !item.wearable && 'fault-unwearable';
    if (slot) filled.add(slot);
    return code ? [{ path: ['start', 'wears', index], code, facts: { id: excerpt(id) } }] : [];
  });
}

/** What is wrong with the hero's outfit, or lacking in a world with bare answers. */
export function checkAdventure(world: World): Finding[] {
  const unworded = Object.keys(ESSENTIAL_REPLIES).filter((key) => world.bare && !world.replies.has(key));
  const bare =
    unworded.length > 0 ? [{ path: ['bare'], code: 'fault-bare', facts: { keys: unworded.join(', ') } }] : [];
  return [...outfitFaults(world), ...bare];
}

/** The actions that an earlier one in their list always forestalls. */
export function deadActions(world: World): Finding[] {
  const lists: [Path, readonly Action[]][] = [
    ...[...world.places.values()].map(({ id, actions }): [Path, readonly Action[]] => [['places', id], actions]),
    ...[...world.verbs.values()].map(({ id, actions }): [Path, readonly Action[]] => [['verbs', id], actions]),
    [[], world.actions],
  ];
  return lists.flatMap(([owner, actions]) => {
    const certain = new Map<string, Action>();
    return actions.flatMap((action, index): Finding[] => {
      const earlier = certain.get(actionKey(action));
      if (!earlier && !action.when && !action.inDark) certain.set(actionKey(action), action);
      if (!earlier || areBothOffered(earlier, action)) return [];
      return [{ path: [...owner, 'actions', index], code: 'fault-dead-action', facts: {} }];
    });
  });
}

/** The names in braces that are no counter's, and that players would read as they stand. A reply has its own check. */
export function unknownCounters({ counters }: World, { braced, speller }: Reading): Finding[] {
  return braced
    .filter(({ name, path }) => path[0] !== 'replies' && !counters.includes(name))
    .map(({ name, path }) => ({
      path,
      code: 'fault-counter',
      facts: { name: excerpt(name) },
      suggestion: speller.closest(name, counters),
    }));
}
