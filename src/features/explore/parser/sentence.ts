import { ANY, comeToNothing, NothingHappens, possibleActions } from '../../../engine/places/actions.js';
import { Refusal, refuse } from '../../../engine/refusal.js';
import type { Context } from '../../../game/context.js';
import { atHand } from '../../../game/options/things.js';
import { clip, unmarked } from '../../../i18n/markup.js';
import { paragraphs, type Screen } from '../../../screens/screen.js';
import { playAction } from '../moves.js';
import { isWay } from './directions.js';
import { labelled, looselyLabelled } from './labels.js';
import { catchAllFor, meanings, type Words } from './nouns.js';
import { openings } from './openings.js';
import { answerRiddle, guesses } from './riddles.js';
import { obeyVerb, walk } from './verbs.js';
import { vocabularyOf } from './vocabulary.js';

const MOST_STEPS = 6;
const RECAP_LENGTH = 500;

const MISNAMED = ['not-seen', 'not-carried', 'not-lying-here', 'no-way', 'nobody-here'];

/** How much a refusal shows to have been understood: no object, all but to no effect, or enough to say why not. */
function insight(refusal: Refusal): number {
  return MISNAMED.includes(refusal.code) ? 0 : refusal instanceof NothingHappens ? 1 : 2;
}

/** Tries the readings of one command in turn. A refused one has changed nothing, and the most telling refusal is given. */
function obeyClause(context: Context, words: Words): Screen {
  const { world, state } = context;
  const possible = possibleActions(world, state);
  const verbs = openings(context, words);
  const answers = guesses(context, possible, words, verbs);
  const exact = labelled(context, possible, words);
  const right = answers.find(({ isRight }) => isRight);
  if (right) return answerRiddle(context, right.action, right.words);
  if (exact) return playAction(context, exact);
  if (verbs.length === 0 && isWay(context, words)) return walk(context, words);

  let refusal: Refusal | undefined;
  const spoken = answers.find(({ isSpoken }) => isSpoken);
  for (const opening of verbs) {
    try {
      return obeyVerb(context, opening);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!refusal || insight(error) > insight(refusal)) refusal = error;
    }
  }
  if (refusal && insight(refusal) === 2 && !spoken) throw refusal;
  const loose = looselyLabelled(context, possible, words);
  if (loose) return playAction(context, loose);
  const guess = spoken ?? (refusal ? undefined : answers[0]);
  if (guess)
    return guess.words.length > 0
      ? answerRiddle(context, guess.action, guess.words)
      : playAction(context, guess.action);
  const [opening] = verbs;
  const catchAll = catchAllFor(context, opening && 'stock' in opening ? opening.stock : ANY);
  if (catchAll) return playAction(context, catchAll);
  if (refusal) throw refusal;
  return comeToNothing(context, undefined, 'unknown-command', { name: words[0] ?? '' });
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
  if (clauses.length < 2) return obeyClause(context, words);
  const possible = possibleActions(world, state);
  const isOneSaying =
    labelled(context, possible, words) ||
    guesses(context, possible, words, openings(context, words)).some(({ isSpoken }) => isSpoken);
  if (isOneSaying) return obeyClause(context, words);
  const screens: Screen[] = [];
  let failure = '';
  for (const clause of clauses) {
    try {
      const screen = obeyClause(context, clause);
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
