import { isWearable } from '../../../engine/goods/equipment.js';
import { actionFor, comeToNothing, isFor, USE } from '../../../engine/places/actions.js';
import { wears } from '../../../engine/places/conditions.js';
import { fitsIn, put } from '../../../engine/places/containers.js';
import { drop } from '../../../engine/places/explore.js';
import { holdersOf } from '../../../engine/places/holders.js';
import { objectsAtHand } from '../../../engine/places/surroundings.js';
import { ORDINARY, perform, useItem, useThing } from '../../../engine/places/verbs.js';
import { find } from '../../../engine/world.js';
import { visibleOptions } from '../../../game/command.js';
import type { Context } from '../../../game/context.js';
import { execute } from '../../../game/execute.js';
import { atHand, carried } from '../../../game/options/things.js';
import { showMove } from '../../../game/present.js';
import type { Screen } from '../../../screens/screen.js';
import type { StockVerb } from '../../../world/words.js';
import { mention } from '../mentions.js';
import { playAction, showEach } from '../moves.js';
import { cuts, isList, meanings, objectsNamed, one, phrase, several, type Words } from './nouns.js';
import type { Opening } from './openings.js';
import { askAbout, sayAloud, showTo } from './speech.js';
import { vocabularyOf } from './vocabulary.js';

function ownVerb(context: Context, verb: string, words: Words): Screen {
  const objects = objectsNamed(context, words, verb === USE ? 'not-carried' : undefined);
  const lone = verb === USE && objects.length === 1 ? objects[0] : undefined;
  const screen = showMove(context, 'action', (turn) => {
    if (lone === undefined) perform(turn, verb, objects);
    else if (lone in turn.state.player.inventory) useItem(turn, lone);
    else useThing(turn, lone);
  });
  mention(context.db, context.hero, objects);
  return screen;
}

type Handler = (context: Context, words: Words) => Screen;

/** Leaves a verb to the command that does the same, with the words as its first option. */
const asCommand =
  (name: string): Handler =>
  (context, words) => {
    const definition = find(context.services.commands, name);
    const [option] = visibleOptions(definition);
    return execute(context, definition, option && words.length > 0 ? { [option[0]]: phrase(context, words) } : {});
  };

/** What "all" means to put down: whatever is in the bag and is neither worn nor needed for a quest. */
function spare({ world, state }: Context): string[] {
  return Object.keys(state.player.inventory).filter(
    (id) => find(world.items, id).kind !== 'quest' && !wears(state, id),
  );
}

const dropThings: Handler = (context, words) => {
  const bag = carried(context);
  const isAll = vocabularyOf(context).is('all', words[0] ?? '');
  // The command knows best why something that is not in the bag cannot be dropped.
  if (!isAll && !isList(context, words) && meanings(context, bag, words).length === 0)
    return asCommand('drop')(context, words);
  const ids = several(context, bag, words, 'not-carried', spare(context));
  return showEach(context, 'drop', ids, (turn, id) =>
    drop(turn, id, isAll ? (turn.state.player.inventory[id] ?? 1) : 1),
  );
};

const putThings: Handler = (context, words) => {
  const { world } = context;
  const here = atHand(context);
  const isOneName = meanings(context, here, words).length > 0;
  const [what, where] =
    cuts(context, words).find(([, last]) => !isOneName && meanings(context, here, last).length > 0) ?? [];
  if (!what || !where) {
    objectsNamed(context, words, 'not-carried');
    return comeToNothing(context, undefined, 'put-where', { name: phrase(context, words) });
  }
  const id = one(context, here, where, 'not-seen');
  const holder = holdersOf(world).get(id);
  const all = spare(context).filter((item) => holder && fitsIn(world, find(world.items, item), holder));
  const others = here.filter((known) => known.id !== id);
  return showEach(context, 'put', several(context, others, what, 'not-carried', all), (turn, item) =>
    put(turn, item, id),
  );
};

const handling =
  (verb: 'open' | 'close'): Handler =>
  (context, words) => {
    if (words.length === 0) comeToNothing(context);
    // The key of "open the box with the key" is no concern of the lock, which has its own condition.
    const ids = objectsNamed(context, words);
    const action = actionFor(context.world, context.state, verb, ids);
    if (action && ids.length > 1 && isFor(action, ids)) return playAction(context, action);
    return showEach(context, 'action', ids.slice(0, 1), ORDINARY[verb]);
  };

const dressing =
  (verb: 'wear' | 'take-off'): Handler =>
  (context, words) => {
    const { world, state } = context;
    const reason = verb === 'wear' ? 'equip' : 'unequip';
    if (words.length === 0) return asCommand(reason)(context, words);
    const items = objectsAtHand(world, state).flatMap(({ id }) => world.items.get(id) ?? []);
    const all = items
      .filter((item) => isWearable(item) && wears(state, item.id) === (verb === 'take-off'))
      .map(({ id }) => id);
    return showEach(context, reason, several(context, atHand(context), words, 'not-carried', all), ORDINARY[verb]);
  };

const STOCK: Readonly<Record<StockVerb, Handler>> = {
  look: asCommand('look'),
  go: asCommand('go'),
  take: asCommand('take'),
  inventory: asCommand('inventory'),
  drop: dropThings,
  put: putThings,
  open: handling('open'),
  close: handling('close'),
  wear: dressing('wear'),
  'take-off': dressing('take-off'),
  use: (context, words) => ownVerb(context, USE, words),
  talk: (context, words) => askAbout(context, words) ?? asCommand('talk')(context, words),
  show: showTo,
  say: sayAloud,
};

export function obeyVerb(context: Context, opening: Opening): Screen {
  return 'own' in opening ? ownVerb(context, opening.own, opening.rest) : STOCK[opening.stock](context, opening.rest);
}

export const walk = asCommand('go');
