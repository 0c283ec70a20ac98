import { type Option, toBoolean } from '../game/options/options.js';
import { isNumber, spanOf, splitWords, type Word } from './words.js';

const MOST_NAME_WORDS = 10;

/** One way to share a line's words among a command's options, in order. */
interface Reading {
  readonly score: number;
  readonly args: Readonly<Record<string, string>>;
  /** Words that no option could take. */
  readonly surplus: string;
}

type NamedOption = readonly [name: string, option: Option<unknown>];

/** Tells whether some words are the name of something that an option takes. */
type IsKnown = (option: string, words: string) => boolean;

/** How well some words suit an option, if they can at all. A long name that is known beats two short ones. */
function suitability([name, option]: NamedOption, words: readonly Word[], isKnown: () => boolean): number | undefined {
  const [first, second] = words;
  if (!first) return option.required ? (option.type === 'integer' ? -6 : -20) : 0;
  const known = words.length * (2 + words.length / 2);
  switch (option.type) {
    case 'integer':
      return !second && isNumber(first) ? 3 : option.required ? -5 : undefined;
    case 'boolean':
      return !second && (first.text.toLowerCase() === name || toBoolean(first.text) !== undefined) ? 3 : undefined;
    case 'person':
      return words.length <= MOST_NAME_WORDS && isKnown() ? known + 1 : second ? undefined : 0;
    default:
      if (!option.suggest || option.most !== undefined) return 0.5;
      return words.length <= MOST_NAME_WORDS && isKnown() ? known : -1;
  }
}

function bestFrom(line: string, words: readonly Word[], options: readonly NamedOption[], isKnown: IsKnown): Reading {
  const [next, ...later] = options;
  if (!next) return { score: -10 * words.length, args: {}, surplus: spanOf(line, words) };
  const [name, { type }] = next;
  const longest = Math.min(words.length, MOST_NAME_WORDS);
  let best: Reading | undefined;
  for (const length of new Set([words.length, ...Array.from({ length: longest + 1 }, (_, fewer) => longest - fewer)])) {
    const text = spanOf(line, words.slice(0, length));
    const score = suitability(next, words.slice(0, length), () => isKnown(name, text));
    if (score === undefined) continue;
    const rest = bestFrom(line, words.slice(length), later, isKnown);
    if (best && score + rest.score <= best.score) continue;
    const value = type === 'boolean' && text.toLowerCase() === name ? 'true' : text;
    best = { ...rest, score: score + rest.score, args: length > 0 ? { [name]: value, ...rest.args } : rest.args };
  }
  return best ?? bestFrom(line, words, later, isKnown);
}

/** The likeliest reading of any of several phrasings of a line. */
export function bestReading(phrasings: readonly string[], options: readonly NamedOption[], isKnown: IsKnown): Reading {
  const answers = new Map<string, boolean>();
  const askOnce: IsKnown = (option, words) => {
    const key = `${option}:${words}`;
    if (!answers.has(key)) answers.set(key, isKnown(option, words));
    return answers.get(key) === true;
  };
  return [...new Set(phrasings)]
    .map((line) => bestFrom(line, splitWords(line), options, askOnce))
    .reduce((best, reading) => (reading.score > best.score ? reading : best));
}
