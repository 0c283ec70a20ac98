import type { Context } from '../../../game/context.js';
import { GAME_VERBS, type GameVerb, isAmong, type StockVerb } from '../../../world/words.js';
import type { Words } from './meanings.js';
import { type KnownVerb, vocabularyOf } from './vocabulary.js';

const MOST_VERB_WORDS = 3;

/** These do nothing in a world without holders or riddles, so they can stand behind a verb of the world's own. */
const NEVER_TAKEN_OVER: readonly StockVerb[] = ['put', 'open', 'close', 'say'];

const TAKE_A_NAME: readonly StockVerb[] = ['save', 'restore', 'back'];

/** One way to read a sentence: a verb, and the words that are left. */
export type Opening = KnownVerb & { readonly rest: Words };

export function stockOf(opening: Opening | undefined): StockVerb | undefined {
  return opening && 'stock' in opening ? opening.stock : undefined;
}

/** The id of the verb, whether it is the world's own or a stock one. */
export function verbOf(opening: Opening): string {
  return 'own' in opening ? opening.own : opening.stock;
}

/** The word about the game itself that a sentence is, if it is that and nothing more. */
export function gameWordOf([first]: readonly Opening[]): GameVerb | undefined {
  const verb = stockOf(first);
  return isAmong(GAME_VERBS, verb) && first?.rest.length === 0 ? verb : undefined;
}

/**
 * The verbs that a sentence may begin with, likeliest first. The longest phrase counts, and its last word may stand at
 * the end, as in "pick the lamp up". A verb of the world's own takes a stock word over.
 */
export function openings(context: Context, words: Words): Opening[] {
  const vocabulary = vocabularyOf(context);
  const found: (Opening & { length: number })[] = [];
  const note = (verbs: readonly KnownVerb[], length: number, rest: Words): void => {
    // "Long live the king" is not about the game, though "long" is, and "I accuse you" is no call for the inventory.
    const standsAlone = (verb: StockVerb): boolean =>
      isAmong(GAME_VERBS, verb) ? !TAKE_A_NAME.includes(verb) : verb === 'inventory' && words[0]?.length === 1;
    const isIdle = (verb: KnownVerb): boolean => 'stock' in verb && rest.length > 0 && standsAlone(verb.stock);
    found.push(...verbs.filter((verb) => !isIdle(verb)).map((verb) => ({ ...verb, length, rest })));
  };
  for (let length = Math.min(MOST_VERB_WORDS, words.length); length > 0; length--) {
    note(vocabulary.verbsCalled(words.slice(0, length)), length, words.slice(length));
    if (length > 1 && words.length > length) {
      note(
        vocabulary.verbsCalled([...words.slice(0, length - 1), ...words.slice(-1)]),
        length,
        words.slice(length - 1, -1),
      );
    }
  }
  if (found.length === 0) note(vocabulary.verbsLike(words[0] ?? ''), 1, words.slice(1));
  if (found.length === 0)
    note(vocabulary.verbsBeforePronoun(words[0] ?? ''), 1, [...vocabulary.list('it').slice(0, 1), ...words.slice(1)]);
  const own = found.find((opening) => 'own' in opening);
  return found.filter((opening) =>
    'own' in opening
      ? opening.length === own?.length
      : (opening.length === found[0]?.length && opening.length > (own?.length ?? 0)) ||
        NEVER_TAKEN_OVER.includes(opening.stock),
  );
}
