import { BUILT_IN_VERBS } from '../engine/places/actions.js';
import { DIRECTIONS } from '../engine/places/geography.js';

/** The verbs that a sentence can begin with in any world. Where two share a word, they are tried in this order. */
export const STOCK_VERBS = [...BUILT_IN_VERBS, 'inventory', 'use', 'show'] as const;
export type StockVerb = (typeof STOCK_VERBS)[number];

const SMALL_WORDS = [
  'all',
  'except',
  'it',
  'and',
  'then',
  'from',
  'about',
  'fillers',
  'endings',
  'verb-endings',
  'fleeting',
] as const;

/** The lists of words that the parser knows: the catalogue's `words-…`, and what a world adds under `words`. */
export const WORD_KEYS = [...STOCK_VERBS, ...DIRECTIONS, ...SMALL_WORDS] as const;
export type WordKey = (typeof WORD_KEYS)[number];
