import { foremost, matches, type Nameable, wordsIn, wordsOf } from '../../../engine/names.js';
import type { Context } from '../../../game/context.js';
import { mentioned } from '../mentions.js';
import { vocabularyOf } from './vocabulary.js';

export type Words = readonly string[];

/** No name has more words than this, so a longer phrase is not looked for. */
export const MOST_NAME_WORDS = 12;

/** The most things that one sentence deals with. */
export const MOST_AT_ONCE = 25;

export const isQuestion = (words: Words): boolean => words.at(-1)?.endsWith('?') ?? false;

/** Some words as a refusal quotes them: without the "to the" that they begin with. */
export function phrase(context: Context, words: Words): string {
  const first = words.findIndex((word) => !vocabularyOf(context).is('fillers', word));
  return words
    .slice(Math.max(0, first))
    .join(' ')
    .replace(/(?<=[\p{L}\p{N}])[,.;]$/u, '');
}

/** The things that some words can mean: by a name, by another form of its words, or as "it". */
export function meanings<T extends Nameable>(context: Context, things: readonly T[], words: Words): T[] {
  const vocabulary = vocabularyOf(context);
  const content = vocabulary.content(words);
  if (content.length === 0 || content.length > MOST_NAME_WORDS) return [];
  const named = matches(things, phrase(context, words));
  if (named.length > 0) return named;
  if (vocabulary.is('it', content.join(' '))) {
    return mentioned(context.db, context.hero)
      .flatMap((id) => things.find((known) => known.id === id) ?? [])
      .slice(0, 1);
  }
  const tests = content.map((word) => vocabulary.formOf(word));
  const inflected = foremost(things.filter((thing) => tests.every((test) => test(thing.names, wordsIn(thing)))));
  // «Лампу» is the lamp and not the lamp's wick, just as «лампа» is.
  const isWhole = (name: string): boolean =>
    wordsOf(name).length === content.length && tests.every((test) => test([name]));
  const isFew = inflected.length > 1 && inflected.length <= MOST_AT_ONCE;
  const whole = isFew ? inflected.filter(({ names }) => names.some(isWhole)) : [];
  return whole.length > 0 ? whole : inflected;
}
