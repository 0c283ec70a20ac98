import { exactMatches, type Nameable } from '../../../engine/names.js';
import { actionFor, type BuiltInVerb, UNSEEN } from '../../../engine/places/actions.js';
import type { Action } from '../../../engine/places/geography.js';
import { refuse } from '../../../engine/refusal.js';
import type { Context } from '../../../game/context.js';
import {
  type Candidate,
  type Option,
  type Things,
  TYPED_LENGTH,
  thing,
  UnclearName,
} from '../../../game/options/options.js';
import { atHand } from '../../../game/options/things.js';
import type { Argument } from '../../../game/request.js';
import { clip } from '../../../i18n/markup.js';
import type { WordKey } from '../../../world/words.js';
import { refuseIfBackdrop } from './backdrop.js';
import { MOST_AT_ONCE, MOST_NAME_WORDS, meanings, phrase, type Words } from './meanings.js';
import { vocabularyOf } from './vocabulary.js';

function sole<T extends Nameable>(found: readonly T[]): T | undefined {
  return found.every(({ id }) => id === found[0]?.id) ? found[0] : undefined;
}

/** The id of the one thing that some words mean. `missing` is the refusal if they mean none. */
export function one(context: Context, things: readonly Candidate[], words: Words, missing: string): string {
  const found = meanings(context, things, words);
  const name = clip(phrase(context, words), TYPED_LENGTH);
  const id = sole(found)?.id;
  if (id === undefined) throw new UnclearName(found.length > 0 ? 'ambiguous' : missing, { name }, found);
  return id;
}

/** The words before and after the first of a kind, such as "from". */
export function splitAt(context: Context, words: Words, key: WordKey): [before: Words, after?: Words] {
  const index = words.findIndex((word) => vocabularyOf(context).is(key, word));
  return index < 0 ? [words] : [words.slice(0, index), words.slice(index + 1)];
}

/** The parts of "a, b and c". */
function listed(context: Context, words: Words): Words[] {
  const parts: string[][] = [[]];
  for (const word of words) {
    const isJoiner = vocabularyOf(context).is('and', word);
    if (!isJoiner) parts.at(-1)?.push(word);
    if (isJoiner || word.endsWith(',')) parts.push([]);
  }
  return parts.filter((part) => part.length > 0);
}

export function isList(context: Context, words: Words): boolean {
  return listed(context, words).length > 1;
}

/** The ids that a name, a list of names or "all except …" means. "All" is `all`. */
export function several(
  context: Context,
  things: readonly Candidate[],
  words: Words,
  missing: string,
  all: readonly string[],
): string[] {
  const vocabulary = vocabularyOf(context);
  const each = (list: Words): string[] => {
    const parts = meanings(context, things, list).length > 0 ? [list] : listed(context, list).slice(0, MOST_AT_ONCE);
    return [...new Set((parts.length > 0 ? parts : [list]).map((part) => one(context, things, part, missing)))];
  };
  const [wanted, unwanted] = splitAt(context, words, 'except');
  if (!vocabulary.is('all', vocabulary.content(wanted).join(' ')) || exactMatches(things, words.join(' ')).length > 0)
    return each(words);
  const left = unwanted ? each(unwanted) : [];
  const ids = [...new Set(all)].filter((id) => !left.includes(id)).slice(0, MOST_AT_ONCE);
  return ids.length > 0 ? ids : refuse('nothing-for-all');
}

/** Each way to cut some words in two whose parts are short enough to be names. */
export function cuts(context: Context, words: Words): [Words, Words][] {
  const vocabulary = vocabularyOf(context);
  const isName = (part: Words): boolean =>
    part.length <= MOST_NAME_WORDS && part.some((word) => !vocabulary.is('fillers', word));
  return words
    .map((_, index): [Words, Words] => [words.slice(0, index), words.slice(index)])
    .filter((parts) => parts.every(isName) && !vocabulary.is('fillers', parts[0].at(-1) ?? ''));
}

const NOT_SEEN: readonly [first: string, second: string] = ['not-seen', 'not-seen'];

/**
 * One object if the words name one; otherwise two, wherever the words can be cut into a pair that is at hand. If only
 * half of a pair is, the refusal names the other half. `missing` has the refusal for each half.
 */
export function objectsNamed(context: Context, words: Words, [firstMissing, secondMissing] = NOT_SEEN): string[] {
  if (words.length === 0) return [];
  const here = atHand(context);
  const whole = meanings(context, here, words);
  const single = sole(whole);
  if (single) return [single.id];
  const pairs = cuts(context, words).map(([first, second]) => {
    const found = [meanings(context, here, first), meanings(context, here, second)];
    return { first, second, isClear: found.every(sole), known: found.filter((fits) => fits.length > 0).length };
  });
  const isDoor = (part: Words): boolean =>
    meanings(context, [{ id: '', names: vocabularyOf(context).list('door') }], part).length > 0;
  const unclear = whole.length > 0 ? [] : pairs;
  const best =
    pairs.find(({ isClear }) => isClear) ??
    unclear.find(({ known }) => known === 2) ??
    unclear.find(({ known, second }) => known === 1 && vocabularyOf(context).is('fillers', second[0] ?? '')) ??
    unclear.find(({ known, first }) => known === 1 && (firstMissing !== 'not-seen' || isDoor(first)));
  const named = (part: Words, missing: string): string => {
    if (missing.endsWith('not-seen') && meanings(context, here, part).length === 0)
      refuseIfBackdrop(context, part, missing);
    return one(context, here, part, missing);
  };
  if (best) return [named(best.first, firstMissing), named(best.second, secondMissing)];
  // Where neither half is known, only "A on B" or two single words are surely a pair.
  const pair = unclear.find(({ second }) => words.length === 2 || vocabularyOf(context).is('fillers', second[0] ?? ''));
  return [pair && firstMissing !== 'not-seen' ? named(pair.first, firstMissing) : named(words, 'not-seen')];
}

/** Whether an action answers to a verb whatever it is tried on, even something that is not there. */
export function catchAllFor({ world, state }: Context, verb: string, objects = [UNSEEN]): Action | undefined {
  const action = state.fight ? undefined : actionFor(world, state, verb, objects);
  return action?.proceed ? undefined : action;
}

/** Names a thing as a sentence may: in any form, or as "it". Under a catch-all, what is not there is `UNSEEN`. */
export function spoken(verb: BuiltInVerb, things: Things): Option<string> {
  const option = thing(things);
  const read = (context: Context, given: Argument): string => {
    try {
      return option.read(context, given);
    } catch (error) {
      if (!(error instanceof UnclearName) || error.code === 'ambiguous') throw error;
      const [here, words] = [things.here(context), String(error.facts.name).split(' ')];
      if (meanings(context, here, words).length > 0) return one(context, here, words, things.missing);
      if (catchAllFor(context, verb)) return UNSEEN;
      if (verb === 'look' || verb === 'take') refuseIfBackdrop(context, words, things.missing);
      throw error;
    }
  };
  return { ...option, read };
}
