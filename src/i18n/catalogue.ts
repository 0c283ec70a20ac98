import { readdirSync, readFileSync } from 'node:fs';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import type { Text } from '../engine/world.js';
import { closestLanguage, LANGUAGE_CODE, languageCode } from './languages.js';
import { MARK } from './markup.js';

const LOCALES = new URL('../../locales/', import.meta.url);

export const DEFAULT_LANGUAGE = 'en';

/** Every folder under `locales/` is a language. */
export const LANGUAGES: readonly string[] = [
  ...new Set([DEFAULT_LANGUAGE, ...readdirSync(LOCALES).filter((name) => LANGUAGE_CODE.test(name))]),
];

export type Params = Readonly<Record<string, string | number | Text>>;

/** Words in one language. */
export interface Translator {
  (key: string, params?: Params): string;
  readonly language: string;
  has(key: string): boolean;
  /** An author's text, in this language or else the world's main one. */
  text(text: Text | string): string;
  number(value: number): string;
  /** As in "1, 3 or 4". */
  either(choices: readonly string[]): string;
}

export function catalogueSource(language: string): string {
  const folder = new URL(`${language}/`, LOCALES);
  return readdirSync(folder)
    .filter((name) => name.endsWith('.ftl'))
    .map((name) => readFileSync(new URL(name, folder), 'utf8'))
    .join('\n');
}

type ProseSource = (language: string) => ReadonlyMap<string, string> | undefined;

let proseIn: ProseSource = () => undefined;

/** Gives the translations, by their English, of texts that do not carry their own. It is asked when one is first read. */
export function lookUpProseIn(source: ProseSource): void {
  proseIn = source;
}

function textIn(language: string, words: Text): string {
  const own = words[language] ?? words[closestLanguage(language, Object.keys(words)) ?? ''];
  const english = words[DEFAULT_LANGUAGE];
  return own ?? (english && proseIn(language)?.get(english)) ?? Object.values(words)[0] ?? '';
}

function createTranslator(language: string): Translator {
  // Isolating marks are invisible, and would spoil exact answers and copied text.
  const bundle = new FluentBundle(language, { useIsolating: false });
  const source = catalogueSource(language).replaceAll('**', MARK.bold).replaceAll('`', MARK.code);
  // Parsed whole, a catalogue takes nearly 2 MB, and most of it is never read.
  const unparsed = new Map(source.split(/^(?=-?[a-zA-Z])/m).map((entry) => [/^[\w-]*/.exec(entry)?.[0], entry]));
  const messageOf = (key: string): ReturnType<FluentBundle['getMessage']> => {
    const entry = unparsed.get(key);
    if (entry !== undefined) {
      unparsed.delete(key);
      bundle.addResource(new FluentResource(entry));
      for (const [, other = ''] of entry.matchAll(/\{\s*(-?[a-zA-Z][\w-]*)/g)) messageOf(other);
    }
    return bundle.getMessage(key);
  };
  const numbers = new Intl.NumberFormat(language, { signDisplay: 'negative' });
  const text = (words: Text | string): string => (typeof words === 'string' ? words : textIn(language, words));

  const translate = (key: string, params: Params = {}): string => {
    const pattern = messageOf(key)?.value;
    if (!pattern) {
      if (language === DEFAULT_LANGUAGE) throw new Error(`The catalogue has no "${key}"`);
      return translator(DEFAULT_LANGUAGE)(key, params);
    }
    const variables: Record<string, string | number> = {};
    for (const name in params) {
      const value = params[name];
      variables[name] = typeof value === 'number' ? value : text(value ?? '');
    }
    return bundle.formatPattern(pattern, variables);
  };
  return Object.assign(translate, {
    language,
    has: (key: string): boolean => messageOf(key) !== undefined,
    text,
    number: (value: number): string => numbers.format(value),
    either: (choices: readonly string[]): string =>
      new Intl.ListFormat(language === 'en' ? 'en-GB' : language, { type: 'disjunction' }).format(choices),
  });
}

const translators = new Map<string, Translator>();

/** The supported language that a locale such as `en-GB` or `ru_RU.UTF-8` asks for, if any. */
export function languageOf(locale: string | null | undefined): string | undefined {
  return locale ? closestLanguage(languageCode(locale), LANGUAGES) : undefined;
}

export function translator(language = DEFAULT_LANGUAGE): Translator {
  let found = translators.get(language);
  if (!found) {
    found = createTranslator(language);
    translators.set(language, found);
  }
  return found;
}

const wordings = new Map<string, readonly string[]>();

/** A short text as each of `LANGUAGES` has it, for something that a player may type in any. */
export function inEveryLanguage(key: string): readonly string[] {
  const texts = wordings.get(key) ?? LANGUAGES.map((language) => passingTranslator(language)(key));
  wordings.set(key, texts);
  return texts;
}

const borrowed = new Map<string, WeakRef<Translator>>();

/** A translator for a moment's work in a language that nobody may be playing in. Its catalogue is not kept. */
export function passingTranslator(language: string): Translator {
  const found = translators.get(language) ?? borrowed.get(language)?.deref() ?? createTranslator(language);
  borrowed.set(language, new WeakRef(found));
  return found;
}
