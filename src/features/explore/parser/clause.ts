import { ANY, comeToNothing, NothingHappens, possibleActions, UNSEEN } from '../../../engine/places/actions.js';
import { read } from '../../../engine/places/conditions.js';
import { placeOf } from '../../../engine/places/surroundings.js';
import { Refusal } from '../../../engine/refusal.js';
import type { Context } from '../../../game/context.js';
import { atHand, candidates } from '../../../game/options/things.js';
import { refuseShowing } from '../../../game/refusals/refusal-with-screen.js';
import { wordFor } from '../../../screens/actions.js';
import type { Screen } from '../../../screens/screen.js';
import { GAME_VERBS, isAmong, PLAIN_VERBS } from '../../../world/words.js';
import { playAction } from '../moves.js';
import { asCommand } from './as-command.js';
import { exitCandidates, isWay } from './directions.js';
import { labelled, looselyLabelled, untimely } from './labels.js';
import { isQuestion, meanings, type Words } from './meanings.js';
import { catchAllFor } from './nouns.js';
import { gameWordOf, type Opening, openings, stockOf } from './openings.js';
import { answerRiddle, guesses } from './riddles.js';
import { address } from './speech.js';
import { verbMeant } from './suggestions.js';
import { rewordedTopic } from './topics.js';
import { isHere, obeyVerb, walk } from './verbs.js';
import { vocabularyOf } from './vocabulary.js';

const MISNAMED = [
  'not-seen',
  'not-carried',
  'use-not-seen',
  'use-not-carried',
  'not-lying-here',
  'no-way',
  'nobody-here',
];

/** How much a refusal shows to have been understood: no object, all but to no effect, or enough to say why not. */
function insight(refusal: Refusal): number {
  return MISNAMED.includes(refusal.code) ? 0 : refusal instanceof NothingHappens ? 1 : 2;
}

/** The first reading that does something, or else the most telling refusal. A refused one has changed nothing. */
function tryEach(context: Context, verbs: readonly Opening[]): Screen | Refusal | undefined {
  let best: Refusal | undefined;
  let isPlain = false;
  for (const opening of verbs) {
    try {
      return obeyVerb(context, opening);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // "Enter the garden" lacks a way, which says more than that it lacks a thing.
      const isBetter = !best || insight(error) > insight(best) || (isPlain && insight(best) === 0);
      if (isBetter) [best, isPlain] = [error, isAmong(PLAIN_VERBS, stockOf(opening))];
    }
  }
  return best;
}

/** A world that words the refusal of an unknown command is left to say exactly what it says. */
const wordsUnknown = ({ world }: Context): boolean => world.bare || world.replies.has('unknown-command');

function refuseUnknown(context: Context, [name = '']: Words): never {
  const { world, state } = context;
  const isWorded = wordsUnknown(context) || read(state, placeOf(world, state).otherwise);
  const meant = isWorded ? undefined : verbMeant(context, name);
  if (meant) refuseShowing('unknown-command', { name }, ({ t }) => ({ note: t('did-you-mean', { names: meant }) }));
  return comeToNothing(context, undefined, 'unknown-command', { name });
}

/** What is left for words that no verb has made anything of: a catch-all, a reason to wait, or the refusal. */
function lastResort(context: Context, words: Words, [opening]: readonly Opening[], refusal?: Refusal): Screen {
  const { state } = context;
  if (state.progress.ending) throw refusal ?? new Refusal('story-over');
  const early = untimely(context, words);
  const why = read(state, early?.topic?.refusal ?? []);
  if (why) throw new NothingHappens('authored', { text: why });
  const stock = stockOf(opening);
  const named = meanings(context, atHand(context), opening?.rest ?? words).map(({ id }) => id);
  const objects = isAmong(PLAIN_VERBS, stock) ? [...named, UNSEEN] : undefined;
  const catchAll = catchAllFor(context, stock ?? ANY, objects);
  if (catchAll) return playAction(context, catchAll);
  if (refusal?.code !== 'authored' && isPlea(context, words)) return asCommand('help')(context, []);
  const reworded = !opening || isQuestion(words) ? rewordedTopic(context, words) : undefined;
  if (reworded) return playAction(context, reworded);
  // A question that only seems to begin with a verb is for whoever is here.
  const isAsked = isQuestion(words) && stock !== 'look' && refusal?.code !== 'authored';
  const heard = refusal && isAsked ? address(context, words) : undefined;
  if (heard) return heard;
  if (refusal) throw refusal;
  if (early) comeToNothing(context, undefined, 'not-now');
  // At a keyboard a bare name is first tried on the buttons.
  const isName = named.length === 1 && !words.every((word) => vocabularyOf(context).is('fillers', word));
  if (isName && !wordsUnknown(context) && !context.isTerminal) return asCommand('look')(context, named);
  return address(context, words) ?? refuseUnknown(context, words);
}

/** The way that some words name without a verb. "Leave the kitchen" is "out". */
function wayIn(context: Context, words: Words): Words | undefined {
  const direction = vocabularyOf(context).directionOf(words.join(' '));
  const plain = direction && [wordFor(context, direction)];
  // A refusal names the direction, and not the letter or verb that stood for it.
  if (plain && [words, plain].every((way) => meanings(context, exitCandidates(context), way).length === 0))
    return plain;
  if (isWay(context, words)) return words;
  const isLeaving = vocabularyOf(context).is('out', words[0] ?? '') && isHere(context, words.slice(1));
  return isLeaving ? words.slice(0, 1) : undefined;
}

/** Whether a sentence ends in a word for help that is nothing of the story's, as "give me a hint" does. A question is for the people here. */
function isPlea(context: Context, words: Words): boolean {
  const vocabulary = vocabularyOf(context);
  const last = words.slice(-1);
  return (
    !wordsUnknown(context) &&
    words.length > 1 &&
    !/[?,]/.test(words.join(' ')) &&
    vocabulary.is('help', last.join()) &&
    !vocabulary.is('fillers', last.join()) &&
    meanings(context, atHand(context), last).length === 0
  );
}

/** "Look at the moon through the telescope" is more than a look at the moon, if the world has such a deed. */
function isLookAtTwo(context: Context, opening: Opening | undefined): boolean {
  const rest = opening && stockOf(opening) === 'look' ? opening.rest : [];
  return rest.length > 2 && meanings(context, atHand(context), rest).length === 0;
}

/** Tries the readings of one command in turn. */
export function obeyClause(context: Context, words: Words): Screen {
  const { world, state } = context;
  const possible = possibleActions(world, state);
  const verbs = openings(context, words);
  const isAboutGame = isAmong(GAME_VERBS, stockOf(verbs[0]));
  const isGameWord = gameWordOf(verbs) !== undefined;
  const answers = isGameWord ? [] : guesses(context, possible, words, verbs);
  const right = answers.find(({ isRight }) => isRight);
  if (right) return answerRiddle(context, right.action, right.words);
  // "Save the princess" and "throw the coin" are the story's, if it has such deeds, and neither a save nor a drop.
  const isLabelFirst = isAboutGame || stockOf(verbs[0]) === 'throw' || isLookAtTwo(context, verbs[0]);
  const exact =
    labelled(context, possible, words) ?? (isLabelFirst ? looselyLabelled(context, possible, words) : undefined);
  if (exact) return playAction(context, exact);
  const way = verbs.every((it) => 'stock' in it) ? wayIn(context, words) : undefined;
  if (way) return walk(context, way);

  const tried = tryEach(context, verbs);
  if (tried && !(tried instanceof Refusal)) return tried;
  const spoken = answers.find(({ isSpoken }) => isSpoken);
  if (tried && (isGameWord || (insight(tried) === 2 && !spoken))) throw tried;
  // "Talk to the colonel" where he is not is no way to ask somebody else about him.
  const isAbsent =
    tried?.code === 'nobody-here' &&
    meanings(context, candidates(context, world.people.values()), verbs[0]?.rest ?? []).length > 0;
  const loose = isAbsent ? undefined : looselyLabelled(context, possible, words);
  if (loose) return playAction(context, loose);
  const guess = spoken ?? (tried || isPlea(context, words) ? undefined : answers[0]);
  if (!guess) return lastResort(context, words, verbs, tried);
  return guess.words.length > 0 ? answerRiddle(context, guess.action, guess.words) : playAction(context, guess.action);
}
