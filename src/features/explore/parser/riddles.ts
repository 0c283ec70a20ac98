import { fold, wordsOf } from '../../../engine/names.js';
import type { Action, Riddle } from '../../../engine/places/geography.js';
import { carryOut } from '../../../engine/places/results.js';
import { objectsAtHand } from '../../../engine/places/surroundings.js';
import { ensurePeace } from '../../../engine/turn.js';
import type { Context } from '../../../game/context.js';
import { atHand, candidates } from '../../../game/options/things.js';
import type { Screen } from '../../../screens/screen.js';
import { isAmong } from '../../../world/words.js';
import { showAction } from '../moves.js';
import { isQuestion, MOST_NAME_WORDS, meanings, type Words } from './meanings.js';
import { type Opening, openings, stockOf } from './openings.js';
import { vocabularyOf } from './vocabulary.js';

const SETTING_VERBS = ['set', 'turn', 'enter'] as const;
const TRYING_VERBS = [...SETTING_VERBS, 'say', 'put', 'use', 'taste'] as const;

/** Whether a guess is one of a riddle's answers, in any form of its words, and whatever small words stand round it. */
function isAnswer(context: Context, { answers }: Riddle, guess: Words): boolean {
  const vocabulary = vocabularyOf(context);
  const meaningful = (words: Words): Words => {
    const kept = vocabulary.content(words).filter((word) => !vocabulary.is('it', word));
    return kept.length > 0 ? kept : words;
  };
  const given = meaningful(guess);
  return answers.some((answer) => {
    const wanted = meaningful(answer.split(' '));
    const areAlike =
      given.length === wanted.length &&
      given.every(
        (word, index) =>
          vocabulary.formOf(word)([wanted[index] ?? '']) &&
          wordsOf(word).length === wordsOf(wanted[index] ?? '').length,
      );
    return areAlike || [guess, given].some((words) => fold(words.join(' ')) === fold(answer));
  });
}

/**
 * Whether words that are meant as an answer are right, or end so after a small word, as "the thief was the cook" does.
 * Only the end counts, so a list is still one guess. A question or a denial must be the answer itself.
 */
export function isRight(context: Context, riddle: Riddle, words: Words): boolean {
  const vocabulary = vocabularyOf(context);
  const isStatement = !isQuestion(words) && !vocabulary.denies(words);
  const last = words.slice(-MOST_NAME_WORDS);
  const ends = last.flatMap((word, index) =>
    isStatement && vocabulary.is('fillers', word) && index < last.length - 1 ? [last.slice(index + 1)] : [],
  );
  return [words, ...ends].some((guess) => isAnswer(context, riddle, guess));
}

export function answerRiddle(context: Context, action: Action, guess: Words): Screen {
  const { riddle } = action;
  const result = !riddle || isRight(context, riddle, guess) ? action : riddle.wrong;
  return showAction(context, action, (turn) => {
    ensurePeace(turn.state);
    carryOut(turn, action, result);
  });
}

/** Whether a command stands anywhere in some words, as in "I want to examine the rug" and "119 then open the safe". */
function holdsCommand(context: Context, words: Words): boolean {
  return words.some(
    (word, index) =>
      !vocabularyOf(context).is('fillers', word) && openings(context, words.slice(index, index + 2)).length > 0,
  );
}

const isNumber = (word: string): boolean => /^\d+[.!]?$/.test(word);

/** The one number of "try 119" or "put the code 119 in the safe", if a riddle wants one and nothing else here is named. */
function numberFor(
  context: Context,
  { riddle, objects }: Action,
  sentence: Words,
  verbs: readonly Opening[],
): Words | undefined {
  const numbers = sentence.filter(isNumber);
  const opening = verbs.find((it) => isAmong(TRYING_VERBS, stockOf(it)));
  if (numbers.length !== 1 || !riddle?.answers.every(isNumber) || (verbs.length > 0 && !opening)) return undefined;
  const others = atHand(context).filter(({ id }) => !objects.includes(id));
  const words = vocabularyOf(context).content(opening?.rest ?? sentence);
  if (holdsCommand(context, words)) return undefined;
  return words.every((word) => isNumber(word) || meanings(context, others, [word]).length === 0) ? numbers : undefined;
}

/** What a sentence offers as the answer to one riddle. */
interface Guess {
  readonly action: Action;
  readonly words: Words;
  readonly isRight: boolean;
  /** It has a verb of answering. Bare words are a wrong answer only if they can be nothing else. */
  readonly isSpoken: boolean;
}

/** A sentence as an answer to each riddle that it could be meant for: "echo", "say echo", "tell the well echo". */
export function guesses(
  context: Context,
  possible: readonly Action[],
  sentence: Words,
  verbs: readonly Opening[],
): Guess[] {
  const vocabulary = vocabularyOf(context);
  const isBare = possible.some(({ riddle }) => riddle) && !holdsCommand(context, sentence);
  return possible.flatMap((action): Guess[] => {
    const { riddle, verb, objects } = action;
    if (!riddle) return [];
    const here = objects.length > 0 ? objectsAtHand(context.world, context.state) : [];
    const named = candidates(
      context,
      here.filter(({ id }) => objects.includes(id)),
    );
    const isNamed = (word: string): boolean => named.some(({ names }) => vocabulary.formOf(word)(names));
    // "Set the dials to red" is how anybody answers a lock.
    const isSetting = (it: Opening): boolean =>
      !action.topic && isAmong(SETTING_VERBS, stockOf(it)) && it.rest.some((word) => /\d/.test(word) || isNamed(word));
    const opening = verbs.find((it) =>
      'own' in it ? it.own === verb : it.stock === 'say' || (it.stock === verb && !action.topic) || isSetting(it),
    );
    const rest = opening?.rest ?? sentence;
    const words = rest.filter((word) => vocabulary.is('fillers', word) || !isNamed(word));
    const number = action.topic ? undefined : numberFor(context, action, sentence, verbs);
    if (number) return [{ action, words: number, isRight: isAnswer(context, riddle, number), isSpoken: true }];
    const isMeant = (opening !== undefined || isBare) && isRight(context, riddle, rest);
    const right = isMeant ? rest : [sentence, rest, words].find((guess) => isAnswer(context, riddle, guess));
    if (right) return [{ action, words: right, isRight: true, isSpoken: true }];
    const longest = Math.max(...riddle.answers.map((answer) => answer.split(' ').length));
    if (!opening && (vocabulary.content(words).length > longest || (verbs.length === 0 && !isBare))) return [];
    const isBlank = words.every((word) => vocabulary.is('fillers', word));
    return [{ action, words: isBlank ? [] : words, isRight: false, isSpoken: opening !== undefined }];
  });
}
