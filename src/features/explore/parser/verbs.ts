import { isWearable } from '../../../engine/goods/equipment.js';
import { actionFor, comeToNothing, isFor, possibleActions, UNSEEN, USE } from '../../../engine/places/actions.js';
import { wears } from '../../../engine/places/conditions.js';
import { fitsIn, put } from '../../../engine/places/containers.js';
import { drop } from '../../../engine/places/explore.js';
import type { Action } from '../../../engine/places/geography.js';
import { holdersOf } from '../../../engine/places/holders.js';
import { objectsAtHand, placeOf } from '../../../engine/places/surroundings.js';
import { ORDINARY, perform, useItem, useThing } from '../../../engine/places/verbs.js';
import { find } from '../../../engine/world.js';
import type { Context } from '../../../game/context.js';
import { atHand, candidate, carried } from '../../../game/options/things.js';
import { showMove } from '../../../game/present.js';
import { isListed } from '../../../screens/actions.js';
import type { Screen } from '../../../screens/screen.js';
import {
  GAME_VERBS,
  type GameVerb,
  isAmong,
  PLAIN_VERBS,
  type PlainVerb,
  type StockVerb,
} from '../../../world/words.js';
import { mention } from '../mentions.js';
import { playAction, showEach } from '../moves.js';
import { asCommand, type Handler } from './as-command.js';
import { Backdrop } from './backdrop.js';
import { exitCandidates, exitsText } from './directions.js';
import { GAME_HANDLERS, remark } from './game-verbs.js';
import { meanings, phrase, type Words } from './meanings.js';
import { cuts, isList, objectsNamed, one, several } from './nouns.js';
import type { Opening } from './openings.js';
import { obeyPlainVerb } from './plain-verbs.js';
import { askAbout, sayAloud, showTo, talkTo } from './speech.js';
import { vocabularyOf } from './vocabulary.js';

/** Something that is only backdrop gets the verb's own answer, like any object for which it has no action. */
function objectsFor(context: Context, verb: string, words: Words): string[] {
  try {
    return objectsNamed(context, words, verb === USE ? ['use-not-carried', 'use-not-seen'] : undefined);
  } catch (error) {
    if (error instanceof Backdrop && context.world.verbs.get(verb)?.otherwise) return [UNSEEN];
    throw error;
  }
}

/** The one thing on offer that a sentence leaves to be understood: what "use A on B" does, or a bare verb's object. */
function impliedAction({ world, state }: Context, verb: string, objects: readonly string[]): Action | undefined {
  const isOpen = verb === USE ? objects.length > 1 : objects.length === 0;
  if (!isOpen || actionFor(world, state, verb, objects, true)) return undefined;
  const [offered, other] = possibleActions(world, state).filter(
    (action) =>
      (verb === USE ? isFor(action, objects) : action.verb === verb && !action.topic) &&
      isListed(world, action) &&
      !action.riddle,
  );
  return other ? undefined : offered;
}

function ownVerb(context: Context, verb: string, words: Words): Screen {
  const objects = objectsFor(context, verb, words);
  const implied = impliedAction(context, verb, objects);
  if (implied) return playAction(context, implied);
  const lone = verb === USE && objects.length === 1 && objects[0] !== UNSEEN ? objects[0] : undefined;
  const screen = showMove(context, 'action', (turn) => {
    if (lone === undefined) perform(turn, verb, objects);
    else if (lone in turn.state.player.inventory) useItem(turn, lone);
    else useThing(turn, lone);
  });
  mention(context.db, context.hero, objects);
  return screen;
}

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
  const parts = cuts(context, words).find(([, last]) => !isOneName && meanings(context, here, last).length > 0) ?? [];
  // «Положить в рюкзак ключи» names the holder first.
  const [isFirstHolder, isLastHolder] = parts.map((part) =>
    meanings(context, here, part).some(({ id }) => holdersOf(world).has(id)),
  );
  const isLed = vocabularyOf(context).is('fillers', parts[1]?.[0] ?? '');
  const [what, where] = isFirstHolder && !isLastHolder && !isLed ? parts.toReversed() : parts;
  if (!what || !where) {
    objectsNamed(context, words, ['not-carried', 'not-seen']);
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
    if (words.length === 0) comeToNothing(context, undefined, 'which-thing');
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
    const fitting = atHand(context).filter(({ id }) => all.includes(id));
    const things =
      vocabularyOf(context).is('it', words.join(' ')) && meanings(context, fitting, words).length > 0
        ? fitting
        : atHand(context);
    return showEach(context, reason, several(context, things, words, 'not-carried', all), ORDINARY[verb]);
  };

/** Whether some words are "the room" or the place's name, and no thing or way in it. */
export function isHere(context: Context, words: Words): boolean {
  const { names } = candidate(context, placeOf(context.world, context.state));
  const others = [...atHand(context), ...exitCandidates(context)];
  const here = [names, vocabularyOf(context).list('here')].map((each) => ({ id: '', names: each }));
  return meanings(context, here, words).length > 0 && meanings(context, others, words).length === 0;
}

/** "The foot of the colonel" is the foot. */
const look: Handler = (context, words) => {
  const isKnown = (part: Words): boolean => meanings(context, atHand(context), part).length > 0;
  const [thing = words] =
    (!isKnown(words) &&
      cuts(context, words).find(
        (parts) => parts.every(isKnown) && vocabularyOf(context).is('fillers', parts[1][0] ?? ''),
      )) ||
    [];
  return asCommand('look')(context, isHere(context, words) ? [] : thing);
};

/** No way at all, or "out" or "the door" where there are several, is answered with the ways that there are. */
export const walk: Handler = (context, words) => {
  const { world, state } = context;
  const vocabulary = vocabularyOf(context);
  const isExit = meanings(context, exitCandidates(context), words).length > 0;
  // To go to a thing is to enter it, if the world has anything to say to that.
  const things = isExit || state.fight ? [] : meanings(context, atHand(context), words);
  const entering = things
    .map(({ id }) => actionFor(world, state, 'enter', [id]))
    .find((action) => action?.verb === 'enter');
  if (entering) return playAction(context, entering);
  const isVague = vocabulary.content(words).every((word) => vocabulary.is('out', word) || vocabulary.is('door', word));
  const isUnclear = isVague && !isExit;
  if (!isUnclear || state.fight || (world.bare && !world.replies.has('story-exits')))
    return asCommand('go')(context, words);
  return remark(context, exitsText(context));
};

const STOCK: Readonly<Record<Exclude<StockVerb, PlainVerb | GameVerb>, Handler>> = {
  look,
  go: walk,
  take: asCommand('take'),
  inventory: asCommand('inventory'),
  drop: dropThings,
  put: putThings,
  open: handling('open'),
  close: handling('close'),
  wear: dressing('wear'),
  'take-off': dressing('take-off'),
  use: (context, words) => ownVerb(context, USE, words),
  talk: (context, words) => askAbout(context, words) ?? talkTo(context, words),
  show: showTo,
  say: sayAloud,
};

export function obeyVerb(context: Context, opening: Opening): Screen {
  if ('own' in opening) return ownVerb(context, opening.own, opening.rest);
  const { stock, rest } = opening;
  if (isAmong(PLAIN_VERBS, stock)) return obeyPlainVerb(context, stock, rest);
  return (isAmong(GAME_VERBS, stock) ? GAME_HANDLERS[stock] : STOCK[stock])(context, rest);
}
