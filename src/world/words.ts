import { BUILT_IN_VERBS } from '../engine/places/actions.js';
import { DIRECTIONS } from '../engine/places/geography.js';

/** The plain verbs that are done to something. */
export const HANDS_ON_VERBS = [
  'attack',
  'burn',
  'climb',
  'cut',
  'drink',
  'eat',
  'give',
  'kiss',
  'lock',
  'pull',
  'push',
  'read',
  'rub',
  'search',
  'set',
  'squeeze',
  'swing',
  'switch-off',
  'switch-on',
  'taste',
  'throw',
  'tie',
  'touch',
  'turn',
] as const;

/** The usual verbs of a text adventure that change nothing unless a world has an action for them. */
export const PLAIN_VERBS = [
  ...HANDS_ON_VERBS,
  'buy',
  'dig',
  'enter',
  'greet',
  'jump',
  'knock',
  'listen',
  'no',
  'sing',
  'sit',
  'sleep',
  'smell',
  'sorry',
  'stand',
  'thank',
  'think',
  'wait',
  'wake',
  'wave',
  'yes',
] as const;
export type PlainVerb = (typeof PLAIN_VERBS)[number];

/** Words about the game itself. No catch-all answers them, and no riddle takes them. */
export const GAME_VERBS = [
  'again',
  'back',
  'undo',
  'redo',
  'save',
  'restore',
  'restart',
  'score',
  'exits',
  'map',
  'help',
  'quit',
  'options',
] as const;
export type GameVerb = (typeof GAME_VERBS)[number];

/**
 * The verbs that a sentence can begin with in any world. Where two share a word, they are tried in this order, so
 * "search the desk" is an author's `search` if there is one, and otherwise a look.
 */
export const STOCK_VERBS = [...PLAIN_VERBS, ...BUILT_IN_VERBS, 'inventory', 'use', 'show', ...GAME_VERBS] as const;
export type StockVerb = (typeof STOCK_VERBS)[number];

export function isAmong<Verb extends StockVerb>(verbs: readonly Verb[], verb: string | undefined): verb is Verb {
  return verbs.some((known) => known === verb);
}

const SMALL_WORDS = [
  'all',
  'except',
  'it',
  'me',
  'here',
  'door',
  'everywhere',
  'and',
  'then',
  'from',
  'about',
  'fillers',
  'before-nouns',
  'not-things',
  'endings',
  'verb-endings',
  'fleeting',
] as const;

/** The lists of words that the parser knows: the catalogue's `words-…`, and what a world adds under `words`. */
export const WORD_KEYS = [...STOCK_VERBS, ...DIRECTIONS, ...SMALL_WORDS] as const;
export type WordKey = (typeof WORD_KEYS)[number];
