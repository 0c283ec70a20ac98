import { LRUCache } from 'lru-cache';
import { possibleActions } from '../../../engine/places/actions.js';
import { Refusal, refuse } from '../../../engine/refusal.js';
import type { Context } from '../../../game/context.js';
import { atHand } from '../../../game/options/things.js';
import { stampOf } from '../../../game/reply.js';
import { clip, unmarked } from '../../../i18n/markup.js';
import { paragraphs, type Screen } from '../../../screens/screen.js';
import { obeyClause } from './clause.js';
import { labelled } from './labels.js';
import { meanings, type Words } from './meanings.js';
import { gameWordOf, openings } from './openings.js';
import { guesses } from './riddles.js';
import { vocabularyOf } from './vocabulary.js';

const MOST_STEPS = 6;
const RECAP_LENGTH = 500;

/** Each player's last command. A refused one counts too, and a refusal keeps nothing in the database. */
const lastCommands = new LRUCache<string, { words: Words; stamp: string }>({
  max: 500,
  ttl: 60 * 60_000,
  ttlAutopurge: true,
});

export function isAgain(context: Context, words: Words): boolean {
  return gameWordOf(openings(context, words)) === 'again';
}

/** A move that was made in any other way since then leaves nothing to repeat. */
function obeyOrRepeat(context: Context, typed: Words): Screen {
  const key = `${context.server.id} ${context.player.userId}`;
  const last = lastCommands.get(key);
  const words = isAgain(context, typed) && last?.stamp === stampOf(context) ? last.words : typed;
  try {
    return obeyClause(context, words);
  } finally {
    lastCommands.set(key, { words, stamp: stampOf(context) });
  }
}

/** Whether some words are a command of their own, and not one more name in a list, as "ring" may be. */
function isCommand(context: Context, words: Words): boolean {
  if (vocabularyOf(context).directionOf(words.join(' '))) return true;
  return openings(context, words).length > 0 && meanings(context, atHand(context), words).length === 0;
}

/** Cuts a line at "then", and at each stop, comma or "and" that a new command follows. */
function clausesOf(context: Context, words: Words): Words[] {
  const vocabulary = vocabularyOf(context);
  const pieces = [{ joiner: [] as string[], words: [] as string[] }];
  for (const word of words) {
    const piece = pieces.at(-1);
    const isJoiner = words.length > 1 && (vocabulary.is('and', word) || vocabulary.is('then', word));
    if (!isJoiner) piece?.words.push(word);
    else if (piece?.words.length === 0) piece.joiner.push(word);
    else pieces.push({ joiner: [word], words: [] });
    if (!isJoiner && /[,.;]$/.test(word)) pieces.push({ joiner: [], words: [] });
  }
  const clauses: string[][] = [];
  for (const { joiner, words: own } of pieces) {
    const last = clauses.at(-1);
    const isNew = own.length > 0 && (joiner.some((word) => vocabulary.is('then', word)) || isCommand(context, own));
    if (last && !isNew) last.push(...joiner, ...own);
    else clauses.push(own);
    if (clauses.length > MOST_STEPS) refuse('too-many-steps', { most: MOST_STEPS });
  }
  return clauses.filter((clause) => clause.length > 0);
}

/** Obeys a typed line. Of several commands each is a move of its own, and the first that is refused ends the line. */
export function obey(context: Context, line: string): Screen {
  const { t, world, state } = context;
  const words = line.split(' ');
  const clauses = clausesOf(context, words);
  if (clauses.length < 2) return obeyOrRepeat(context, words);
  const possible = possibleActions(world, state);
  const isAddress =
    /[,:]$/.test(clauses[0]?.at(-1) ?? '') &&
    !isCommand(context, clauses[0] ?? []) &&
    meanings(context, atHand(context), clauses[0] ?? []).length > 0;
  const isOneSaying =
    isAddress ||
    labelled(context, possible, words) ||
    guesses(context, possible, words, openings(context, words)).some(({ isSpoken }) => isSpoken);
  if (isOneSaying) return obeyOrRepeat(context, words);
  const screens: Screen[] = [];
  let failure = '';
  for (const clause of clauses) {
    try {
      const screen = obeyOrRepeat(context, clause);
      if (screen.form && screens.length > 0) break;
      if (screen.form) return screen;
      screens.push(screen);
    } catch (error) {
      if (!(error instanceof Refusal) || screens.length === 0) throw error;
      failure = t(error.code, error.facts);
      break;
    }
  }
  const last = screens.pop();
  return {
    ...last,
    text: paragraphs(...screens.map(({ text = '' }) => clip(unmarked(text), RECAP_LENGTH)), last?.text, failure),
  };
}
