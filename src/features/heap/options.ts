import { legalMoves } from '../../engine/heap/heap.js';
import { readAmounts, readFrom, readHeaps } from '../../engine/heap/notation.js';
import { BOTH } from '../../engine/heap/rule-set.js';
import { partialMatches } from '../../engine/names.js';
import { type Candidate, type Option, TYPED_LENGTH, toNumber } from '../../game/options/options.js';
import { gamesMeant } from './lifecycle.js';

/** It has no bounds, and takes any text, because an illegal move has to be able to lose the game. */
export const anyCount: Option<number> = { type: 'integer', required: true, read: (_, given) => toNumber(given) };

const candidate = (id: string, label = id): Candidate => ({ id, names: [id, label], label: () => label });

/** Like a count, it takes any text. */
export const anySource: Option<number> = {
  type: 'text',
  required: true,
  most: TYPED_LENGTH,
  suggest(context, typed) {
    const { t } = context;
    const game = gamesMeant(context)[0]?.game;
    if (!game) return [];
    const key = game.rules === 'kayles' ? 'heap-pin' : 'heap-part-heap';
    const sources = [...new Set(legalMoves(game).map(({ from }) => from))];
    return partialMatches(
      sources.map((from) => candidate(from === BOTH ? 'both' : String(from), t(key, { from }))),
      typed,
    );
  },
  read: (_, given) => readFrom(String(given)),
};

function numbers(read: (text: string) => number[], ...examples: string[]): Option<number[]> {
  return {
    type: 'text',
    required: true,
    suggest: (_, typed) => (typed.trim() ? [typed.trim()] : examples).map((list) => candidate(list)),
    read: (_, given) => read(String(given)),
  };
}

export const heapSizes = numbers(readHeaps, '3,4,5', '1,3,5,7', '12,20');
export const setAmounts = numbers(readAmounts, '1,3,4', '2,5,6', '1,4,6,9');
