import { readdirSync, readFileSync } from 'node:fs';
import { FluentBundle, FluentResource } from '@fluent/bundle';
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

function createTranslator(language: string): Translator {
  // Isolating marks are invisible, and would spoil exact answers and copied text.
  const bundle = new FluentBundle(language, { useIsolating: false });
  const source = catalogueSource(language).replaceAll('**', MARK.bold).replaceAll('`', MARK.code);
  bundle.addResource(new FluentResource(source));
  const numbers = new Intl.NumberFormat(language, { signDisplay: 'negative' });
  const text = (words: Text | string): string =>
    typeof words === 'string' ? words : (words[language] ?? Object.values(words)[0] ?? '');

  const translate = (key: string, params: Params = {}): string => {
    const pattern = bundle.getMessage(key)?.value;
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
    has: (key: string): boolean => bundle.hasMessage(key),
    text,
    number: (value: number): string => numbers.format(value),
    either: (choices: readonly string[]): string =>
      new Intl.ListFormat(language === 'en' ? 'en-GB' : language, { type: 'disjunction' }).format(choices),
  });
}

const translators = new Map<string, Translator>();

/** The supported language that a locale such as `en-GB` or `ru_RU.UTF-8` asks for, if any. */
export function languageOf(locale: string | null | undefined): string | undefined {
  const code = locale?.toLowerCase().split(/[-_.]/)[0];
  return LANGUAGES.find((language) => language === code);
}

export function translator(language = DEFAULT_LANGUAGE): Translator {
  let found = translators.get(language);
  if (!found) {
    found = createTranslator(language);
    translators.set(language, found);
  }
  return found;
}
