import { fold, namesOf, wordsOf } from '../../../engine/names.js';
import { DIRECTIONS, type Direction } from '../../../engine/places/geography.js';
import type { World } from '../../../engine/world.js';
import { DEFAULT_LANGUAGE, languageOf, passingTranslator } from '../../../i18n/catalogue.js';
import type { Wording } from '../../../screens/view.js';
import { STOCK_VERBS, type StockVerb, WORD_KEYS, type WordKey } from '../../../world/words.js';

const LONGEST_ENDING = 5;
const SHORTEST_VERB = 4;

/** The words for any other are too unlike to stand in for one another, as "enter" and "leave" or "slap" and "kill" are. */
const NARROW_VERBS: readonly StockVerb[] = ['give', 'show', 'open', 'enter'];

/** A verb of the world's own, or else a stock one. */
export type KnownVerb = { readonly own: string } | { readonly stock: StockVerb };

function append<T>(lists: Map<string, T[]>, key: string, entry: T): void {
  const list = lists.get(key) ?? [];
  if (!list.includes(entry)) lists.set(key, [...list, entry]);
}

const COMMAND_WORDS = new Set<WordKey>([...STOCK_VERBS, ...DIRECTIONS]);

/**
 * The player's language, and then the world's. Those that share an alphabet with English share its small words too, as
 * "no", "a" and "do" show, so they are heard only from their own players, or as a world's main language.
 */
function languagesHeard({ languages }: World, own: string): Set<string> {
  const known = languages.flatMap((code) => languageOf(code) ?? []);
  const isDistinct = (code: string): boolean =>
    code === DEFAULT_LANGUAGE || new Intl.Locale(code).maximize().script !== 'Latn';
  return new Set([own, ...known.filter((code, index) => index === 0 || isDistinct(code))]);
}

/** A verb, direction or "and" of the player's language keeps its meaning, whatever the word means in another. */
function wordLists(world: World, language: string): Map<WordKey, string[]> {
  const lists = new Map(WORD_KEYS.map((key) => [key, [...(world.words.get(key) ?? [])]]));
  const taken = new Set<string>();
  for (const code of languagesHeard(world, language)) {
    const t = passingTranslator(code);
    const fresh = WORD_KEYS.flatMap((key) =>
      t(`words-${key}`)
        .split(', ')
        .filter((word) => word && !(COMMAND_WORDS.has(key) && taken.has(word)))
        .map((word) => [key, word] as const),
    );
    for (const [key, word] of fresh) {
      lists.get(key)?.push(word);
      if (COMMAND_WORDS.has(key) || (key === 'and' && code === language)) taken.add(word);
    }
  }
  return lists;
}

/** The words that the parser knows in one world, for a player of one language. */
class Vocabulary {
  private readonly lists: ReadonlyMap<WordKey, readonly string[]>;
  private readonly folded: ReadonlyMap<WordKey, ReadonlySet<string>>;
  private readonly verbs = new Map<string, KnownVerb[]>();
  private readonly verbsByStem = new Map<string, KnownVerb[]>();
  private readonly stemsOfNames = new WeakMap<readonly string[], ReadonlySet<string>>();

  constructor(world: World, language: string) {
    this.lists = wordLists(world, language);
    this.folded = new Map([...this.lists].map(([key, list]) => [key, new Set(list.map(fold))]));
    const own = [...world.verbs.values()].map((verb) => ({ ...verb, known: { own: verb.id } }));
    // One verb's name goes before another's synonym.
    for (const { known, id, name } of own) this.addVerb(known, [id, ...namesOf(name)]);
    for (const { known, synonyms } of own) this.addVerb(known, synonyms);
    for (const stock of STOCK_VERBS) this.addVerb({ stock }, [stock, ...this.list(stock)]);
  }

  private addVerb(verb: KnownVerb, phrases: readonly string[]): void {
    for (const phrase of phrases) {
      append(this.verbs, fold(phrase), verb);
      if (!phrase.includes(' '))
        for (const stem of this.stems(fold(phrase), 'verb-endings')) append(this.verbsByStem, stem, verb);
    }
  }

  list(key: WordKey): readonly string[] {
    return this.lists.get(key) ?? [];
  }

  is(key: WordKey, words: string): boolean {
    return this.folded.get(key)?.has(fold(words)) === true;
  }

  /** The verbs that some words are the name of, the world's own first. */
  verbsCalled(words: readonly string[]): readonly KnownVerb[] {
    return this.verbs.get(fold(words.join(' '))) ?? [];
  }

  /** The verbs of which a word is another form, as «сдвиньте» is of «сдвинуть». */
  verbsLike(word: string): KnownVerb[] {
    return [...new Set(this.stems(fold(word), 'verb-endings').flatMap((stem) => this.verbsByStem.get(stem) ?? []))];
  }

  private verbsOf(word: string): KnownVerb[] {
    return [...this.verbsCalled([word]), ...this.verbsLike(word)];
  }

  /** The verbs of a word that has "it" joined to its end, as «examínalo» has. */
  verbsBeforePronoun(word: string): KnownVerb[] {
    const folded = fold(word);
    return [...(this.folded.get('it') ?? [])]
      .filter((pronoun) => folded.endsWith(pronoun) && folded.length - pronoun.length >= SHORTEST_VERB)
      .flatMap((pronoun) => this.verbsOf(folded.slice(0, -pronoun.length)));
  }

  /** Whether two words are forms of one verb, or words for the same, as "give" and "hand" are. */
  areOneVerb(one: string, other: string): boolean {
    const stems = this.stems(fold(other), 'verb-endings');
    const verbs = this.verbsOf(other).filter((verb) => 'own' in verb || NARROW_VERBS.includes(verb.stock));
    return (
      this.stems(fold(one), 'verb-endings').some((stem) => stems.includes(stem)) ||
      this.verbsOf(one).some((verb) => verbs.includes(verb))
    );
  }

  /** The world's own verbs that share a word with a stock one, as "light" does with "burn". */
  ownVerbsLike(stock: StockVerb): string[] {
    const verbs = [stock, ...this.list(stock)].flatMap((phrase) => this.verbsCalled([phrase]));
    return [...new Set(verbs.flatMap((verb) => ('own' in verb ? verb.own : [])))];
  }

  directionOf(words: string): Direction | undefined {
    return DIRECTIONS.find((direction) => this.is(direction, words));
  }

  /** Portuguese «no» is no denial, and neither is any other small word of the player's. */
  denies(words: readonly string[]): boolean {
    return words.some((word) => (this.is('no', word) || this.is('except', word)) && !this.is('fillers', word));
  }

  /** Some words without those that name nothing, unless there are no others. */
  content(words: readonly string[]): readonly string[] {
    const kept = words.filter((word) => !this.is('fillers', word));
    return kept.length > 0 ? kept : words;
  }

  /**
   * All that a folded word might be without its ending, and without a vowel that drops out, as in «замок», «замка».
   * Two words are forms of one if they share any. A stemmer would have to choose, and takes «паром» for «пар».
   */
  stems(word: string, endings: 'endings' | 'verb-endings' = 'endings'): string[] {
    const stems = [word];
    for (let length = 1; length <= LONGEST_ENDING && word.length - length >= Math.min(3, length + 1); length++) {
      if (this.folded.get(endings)?.has(word.slice(-length))) stems.push(word.slice(0, -length));
    }
    const fleeting = this.folded.get('fleeting');
    const shortened = stems.filter((stem) => stem.length > 3 && fleeting?.has(stem.charAt(stem.length - 2)));
    return [...stems, ...shortened.map((stem) => stem.slice(0, -2) + stem.slice(-1))];
  }

  /** A test of whether a list of names has a form of a typed word. Given their words, it need not fold them again. */
  formOf(word: string): (names: readonly string[], words?: Iterable<string>) => boolean {
    const parts = wordsOf(word).map((part) => this.stems(part));
    return (names, words) => {
      const known =
        this.stemsOfNames.get(names) ??
        new Set([...(words ?? names.flatMap(wordsOf))].flatMap((part) => this.stems(part)));
      this.stemsOfNames.set(names, known);
      return parts.length > 0 && parts.every((stems) => stems.some((stem) => known.has(stem)));
    };
  }
}

const vocabularies = new WeakMap<World, Map<string, Vocabulary>>();

export function vocabularyOf({ t, world }: Wording): Vocabulary {
  const byLanguage = vocabularies.get(world) ?? new Map<string, Vocabulary>();
  const vocabulary = byLanguage.get(t.language) ?? new Vocabulary(world, t.language);
  vocabularies.set(world, byLanguage.set(t.language, vocabulary));
  return vocabulary;
}
