import { readdirSync, readFileSync } from 'node:fs';
import { FluentBundle, FluentNumber, FluentResource } from '@fluent/bundle';
import type { Text } from '../engine/world.js';
import { MARK } from './markup.js';

const LOCALES = new URL('../../locales/', import.meta.url);

export const DEFAULT_LANGUAGE = 'en';

/** Every folder under `locales/` is a language. */
export const LANGUAGES: readonly string[] = [
  ...new Set([DEFAULT_LANGUAGE, ...readdirSync(LOCALES).filter((name) => /^[a-z]{2,3}$/.test(name))]),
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
}

export function catalogueSource(language: string): string {
  const folder = new URL(`${language}/`, LOCALES);
  return readdirSync(folder)
    .filter((name) => name.endsWith('.ftl'))
    .map((name) => readFileSync(new URL(name, folder), 'utf8'))
    .join('\n');
}

/** A whole number too small to be grouped, which needs none of `Intl`'s slow formatting. */
class SmallNumber extends FluentNumber {
  override toString(): string {
    return String(this.value);
  }
}

const isSmall = (value: number): boolean => Number.isInteger(value) && value > 0 && value < 1000;

function createTranslator(language: string): Translator {
  // Isolating marks are invisible, and would spoil exact answers and copied text.
  const bundle = new FluentBundle(language, { useIsolating: false });
  const source = catalogueSource(language).replaceAll('**', MARK.bold).replaceAll('`', MARK.code);
  bundle.addResource(new FluentResource(source));
  // The first of these in a process takes long enough to show in its start.
  let numbers: Intl.NumberFormat | undefined;
  const number = (value: number): string => {
    if (Math.abs(value) < 1000) return String(value);
    numbers ??= new Intl.NumberFormat(language);
    return numbers.format(value);
  };
  const text = (words: Text | string): string =>
    typeof words === 'string' ? words : (words[language] ?? Object.values(words)[0] ?? '');

  const translate = (key: string, params?: Params): string => {
    const pattern = bundle.getMessage(key)?.value;
    if (typeof pattern === 'string') return pattern;
    if (!pattern) {
      if (language === DEFAULT_LANGUAGE) throw new Error(`The catalogue has no "${key}"`);
      return translator(DEFAULT_LANGUAGE)(key, params);
    }
    const variables: Record<string, string | number | SmallNumber> = {};
    for (const name in params) {
      const value = params[name] ?? '';
      if (typeof value !== 'number') variables[name] = text(value);
      else variables[name] = isSmall(value) ? new SmallNumber(value) : value;
    }
    return bundle.formatPattern(pattern, variables);
  };
  return Object.assign(translate, {
    language,
    has: (key: string): boolean => bundle.hasMessage(key),
    text,
    number,
  });
}

const translators = new Map<string, Translator>();

/** One request asks about the same locale many times. */
let lastAsked: { locale: string; language: string | undefined } | undefined;

/** The supported language that a locale such as `en-GB` or `ru_RU.UTF-8` asks for, if any. */
export function languageOf(locale: string | null | undefined): string | undefined {
  if (!locale) return undefined;
  if (lastAsked?.locale !== locale) {
    const name = locale.toLowerCase();
    const language = LANGUAGES.find((each) => name.startsWith(each) && '-_.'.includes(name.charAt(each.length)));
    lastAsked = { locale, language };
  }
  return lastAsked.language;
}

export function translator(language = DEFAULT_LANGUAGE): Translator {
  let found = translators.get(language);
  if (!found) {
    found = createTranslator(language);
    translators.set(language, found);
  }
  return found;
}
