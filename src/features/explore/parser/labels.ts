import { fold, namesOf } from '../../../engine/names.js';
import { actionsHere, isBuiltIn } from '../../../engine/places/actions.js';
import { holds } from '../../../engine/places/conditions.js';
import type { Action } from '../../../engine/places/geography.js';
import { peopleAt, placeOf } from '../../../engine/places/surroundings.js';
import { find } from '../../../engine/world.js';
import type { Context } from '../../../game/context.js';
import { atHand } from '../../../game/options/things.js';
import { actionLabel, isListed } from '../../../screens/actions.js';
import type { Words } from './meanings.js';
import { openings, verbOf } from './openings.js';
import { vocabularyOf } from './vocabulary.js';

/** The action whose label is just what was typed. */
export function labelled(context: Context, possible: readonly Action[], words: Words): Action | undefined {
  const wanted = fold(words.join(' '));
  const hasLabel = (action: Action): boolean =>
    action.label !== undefined || !isBuiltIn(context.world, action.verb) || isListed(context.world, action);
  return possible.find(
    (action) => hasLabel(action) && !(action.riddle && !action.label) && fold(actionLabel(context, action)) === wanted,
  );
}

/** The names that can help an action's label out: those of its objects, and of the monsters that they are meant for. */
function namesAround(context: Context, { objects }: Action): (readonly string[])[] {
  const { world, state } = context;
  if (objects.length === 0) return [];
  const things = atHand(context).filter(({ id }) => objects.includes(id));
  const foes = placeOf(world, state).monsters.map(({ id }) => namesOf(find(world.monsters, id).name));
  return [...things.map(({ names }) => names), ...foes];
}

/** Of several labels that some words fit, those that say no more than they do: "the elf" is not "the blood elf". */
function fullySaid(context: Context, actions: readonly Action[], words: Words): Action[] {
  const vocabulary = vocabularyOf(context);
  return actions.filter(({ label = {} }) =>
    namesOf(label).some((name) =>
      vocabulary.content(name.split(' ').slice(1)).every((word) => vocabulary.formOf(word)(words)),
    ),
  );
}

/**
 * The one action whose author's label the words fit as they would a name, helped out by its verb and objects. The verb
 * may be in any form, or another word for it. A lone word must be the whole label, so that "lever" pulls nothing.
 */
export function looselyLabelled(context: Context, possible: readonly Action[], words: Words): Action | undefined {
  const vocabulary = vocabularyOf(context);
  const verbs = openings(context, words.slice(0, 1));
  // "Arrest him" needs no more than its first word, but "take it" is no way to take the ferry.
  const hasVerb = openings(context, words).length > 0;
  const content =
    verbs.length > 0
      ? words.filter((word, index) => index === 0 || !vocabulary.is('fillers', word))
      : vocabulary.content(words);
  const [head = '', ...tail] = content;
  const first = vocabulary.formOf(head);
  const rest = tail.filter((word) => hasVerb || !vocabulary.is('it', word)).map((word) => vocabulary.formOf(word));
  const found = possible.filter((action) => {
    const { label, verb, secret, topic } = action;
    if (!label || secret) return false;
    const names = namesOf(label);
    if (tail.length === 0)
      return names.some((name) => first([name]) && vocabulary.content(name.split(' ')).length === 1);
    const own = [names, topic?.synonyms ?? []];
    const isOwnVerb = verbs.some((it) => verbOf(it) === verb);
    // "Pay the orc" is not "Hand the pen to the orc": another word for the verb needs the label's first thing, or two.
    const isLabelsVerb = (name: string): boolean =>
      verbs.length > 0 &&
      (topic !== undefined ||
        rest.length > 1 ||
        rest.some((test) => test(vocabulary.content(name.split(' ').slice(1)).slice(0, 1)))) &&
      name.split(' ', 2).some((word) => vocabulary.areOneVerb(head, word));
    // Without a word of the label, a verb and its objects are no more than the sentence that has just failed.
    const isMeant =
      own.some((list) => first(list)) || (isOwnVerb && rest.some((test) => test(names))) || names.some(isLabelsVerb);
    if (!isMeant) return false;
    const pool = [...own, ...namesAround(context, action)];
    return rest.every((test) => pool.some((list) => test(list)));
  });
  const best = found.length > 1 && hasVerb ? fullySaid(context, found, words) : found;
  return best.length === 1 ? best[0] : undefined;
}

/** The action or opening topic here that the words are a label of, but whose time has not come, or has gone. */
export function untimely(context: Context, words: Words): Action | undefined {
  const { world, state } = context;
  const here = new Set(atHand(context).map(({ id }) => id));
  const topics = peopleAt(world, state).flatMap(({ topics }) => topics.filter(({ topic }) => topic?.path.length === 1));
  const waiting = [...actionsHere(world, state), ...topics].filter(
    ({ when, objects }) => !holds(state, when) && objects.every((id) => here.has(id)),
  );
  return looselyLabelled(context, waiting, words);
}
