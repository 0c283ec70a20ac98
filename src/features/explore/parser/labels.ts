import { fold, namesOf } from '../../../engine/names.js';
import { actionsHere, isBuiltIn } from '../../../engine/places/actions.js';
import { holds } from '../../../engine/places/conditions.js';
import type { Action } from '../../../engine/places/geography.js';
import { monstersAt, peopleAt } from '../../../engine/places/surroundings.js';
import type { Context } from '../../../game/context.js';
import { atHand } from '../../../game/options/things.js';
import { actionLabel, isListed } from '../../../screens/actions.js';
import type { Words } from './meanings.js';
import { openings } from './openings.js';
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

/**
 * The one action whose author's label the words fit as they would a name, helped out by its verb and objects. A lone
 * word must be the whole label, so that "lever" pulls nothing.
 */
export function looselyLabelled(context: Context, possible: readonly Action[], words: Words): Action | undefined {
  const vocabulary = vocabularyOf(context);
  // "Arrest him" needs no more than its first word, but "take it" is no way to take the ferry.
  const hasVerb = openings(context, words).length > 0;
  const tests = vocabulary
    .content(words)
    .filter((word, index) => index === 0 || hasVerb || !vocabulary.is('it', word))
    .map((word) => vocabulary.formOf(word));
  const [first] = tests;
  const things = new Map(atHand(context).map(({ id, names }) => [id, names]));
  const foes = monstersAt(context.world, context.state).map(({ name }) => namesOf(name));
  const isOwnVerb = (verb: string): boolean =>
    openings(context, words.slice(0, 1)).some((it) => ('own' in it ? it.own : it.stock) === verb);
  const found = possible.filter(({ label, verb, objects, secret, topic }) => {
    if (!label || secret || !first) return false;
    const names = namesOf(label);
    if (tests.length === 1 && vocabulary.content(words).length === 1)
      return first(names) && names.some((name) => first([name]) && vocabulary.content(name.split(' ')).length === 1);
    const own = [names, topic?.synonyms ?? []];
    const pool = [...own, ...objects.map((id) => things.get(id) ?? []), ...(objects.length > 0 ? foes : [])];
    const rest = tests.slice(1);
    // Without a word of the label, a verb and its objects are no more than the sentence that has just failed.
    return (
      rest.every((test) => pool.some((names) => test(names))) &&
      (own.some((words) => first(words)) || (isOwnVerb(verb) && rest.some((test) => test(names))))
    );
  });
  return found.length === 1 ? found[0] : undefined;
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
