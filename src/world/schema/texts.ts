import type { Text } from '../../engine/world.js';
import { LANGUAGE_CODE } from '../../i18n/languages.js';
import { cleanLine, cleanText } from '../../i18n/markup.js';
import { excerpt } from '../fault.js';
import { COUNTER } from '../replies.js';
import { convert, either, list, named, optional, orElse, type Reader, sketched } from './reader.js';
import { isMapping, type PassageKind } from './reading.js';
import { ANY_SCALAR, scalar } from './values.js';

const NAME_LENGTH = 60;
const TEXT_LENGTH = 1200;
const BLURB_LENGTH = 300;
const ONE_EMOJI = '^\\p{RGI_Emoji}$';

function words(most: number, clean: (text: string) => string): Reader<string> {
  return scalar('plain name', { ...ANY_SCALAR, maxLength: most }, '', (raw, at) => {
    const text = clean(raw);
    if (text === '') at.report('fault-blank');
    if (text.length > most) at.report('fault-too-long', { length: text.length, most });
    for (const [, name = ''] of text.matchAll(COUNTER)) at.reading.braced.push({ name, path: at.path });
    return text;
  });
}

function versions(one: Reader<string>): Reader<Text> {
  return {
    read(value, at) {
      const given = isMapping(value) ? value : {};
      const { languages, speller } = at.reading;
      const keys = Object.keys(given);
      if (keys.length === 0) at.report('fault-blank');
      for (const key of keys.filter((language) => !languages.includes(language))) {
        const meant = LANGUAGE_CODE.test(key) ? undefined : speller.closest(key, languages);
        at.child(key).report('fault-language', { language: excerpt(key) }, meant);
        at.reading.skip([key, given[key]]);
      }
      // The main language comes first, because that is the one to fall back on.
      const present = languages.filter((language) => Object.hasOwn(given, language));
      return Object.fromEntries(present.map((language) => [language, one.read(given[language], at.child(language))]));
    },
    sketch: one.sketch,
    json: (glossary) => ({
      type: 'object',
      patternProperties: { [LANGUAGE_CODE.source]: one.json(glossary) },
      additionalProperties: false,
    }),
  };
}

function noted<T>(kind: PassageKind, reader: Reader<T>): Reader<T> {
  return convert(reader, (value, at) => {
    at.reading.onPassage?.(kind, at.path);
    return value;
  });
}

/** Words in the world's main language, or a map of them by language. */
function translated(most: number, clean: (text: string) => string): Reader<Text> {
  const one = words(most, clean);
  const main = convert(one, (text, at): Text => ({ [at.reading.languages[0]]: text }));
  const sketch =
    most === NAME_LENGTH
      ? 'name'
      : clean === cleanLine
        ? 'line'
        : most === TEXT_LENGTH
          ? 'text'
          : `text of up to ${most}`;
  return noted(
    most === NAME_LENGTH ? 'name' : 'prose',
    sketched(sketch, named(`text-${most}`, either(main, versions(one)))),
  );
}

export function text(most = TEXT_LENGTH): Reader<Text> {
  return translated(most, cleanText);
}

export const word: Reader<string> = words(NAME_LENGTH, cleanLine);
/** What players may type for something, in any language. */
export const typedWords: Reader<string[]> = noted('words', list(word));
export const label: Reader<Text> = translated(NAME_LENGTH, cleanLine);
export const name: Reader<Text | undefined> = optional(label);

/** A one-line remark that lists show beside a name. */
export const description: Reader<Text> = orElse(translated(BLURB_LENGTH, cleanLine), {});

export const language: Reader<string> = scalar(
  'language code',
  { type: 'string', pattern: LANGUAGE_CODE.source },
  '',
  (code, at) => {
    if (!LANGUAGE_CODE.test(code)) at.report('fault-language-code');
    return code;
  },
);

export const emoji: Reader<string> = scalar('emoji', { type: 'string' }, '', (sign, at) => {
  // Only the emoji that Unicode recommends, because Discord refuses a button with any other.
  if (!new RegExp(ONE_EMOJI, 'v').test(sign)) at.report('fault-emoji');
  return sign;
});

/** Its name is looked up only by the check, for a warning, since the set of icons is slow to load. */
export const icon: Reader<string | undefined> = optional(
  convert(word, (given, at) => {
    at.reading.icons.push({ name: given, path: at.path });
    return given;
  }),
);
