import { fold, namesOf } from '../../../engine/names.js';
import { possibleActions } from '../../../engine/places/actions.js';
import { raisedFlag, wasRaised } from '../../../engine/places/conversations.js';
import type { Action } from '../../../engine/places/geography.js';
import { peopleAt } from '../../../engine/places/surroundings.js';
import type { Context } from '../../../game/context.js';
import type { Candidate } from '../../../game/options/options.js';
import { atHand } from '../../../game/options/things.js';
import { changesAnything } from '../../../screens/actions.js';
import { meanings, type Words } from './meanings.js';
import { vocabularyOf } from './vocabulary.js';

/** A shorter word alone says too little of a subject. */
const SHORTEST_CLUE = 4;

type Topic = Candidate & { action: Action };

/** Some people's topics among some actions, as things to name. */
export function topicsOf(
  context: Context,
  people: readonly string[],
  actions = possibleActions(context.world, context.state),
): Topic[] {
  return actions.flatMap((action) => {
    const {
      topic,
      objects: [person = ''],
      label = {},
    } = action;
    if (!topic || !people.includes(person)) return [];
    const id = raisedFlag(person, topic.path);
    return { id, names: [...namesOf(label), ...topic.synonyms], label: () => context.t.text(label), action };
  });
}

/** A subject as it was typed and, if it means a thing at hand, by the thing's name and by each word of that. */
function waysToSay(context: Context, subject: Words): Words[] {
  const vocabulary = vocabularyOf(context);
  const [thing] = meanings(context, atHand(context), subject);
  const name = thing ? vocabulary.content(thing.label().split(' ')) : [];
  return [vocabulary.is('it', subject.join(' ')) ? [] : subject, name, ...name.map((word) => [word])];
}

const cluesIn = (context: Context, words: Words): Words =>
  vocabularyOf(context)
    .content(words)
    .filter((word) => fold(word).length >= SHORTEST_CLUE);

const isMereTalk = ({ action }: Topic): boolean => !action.secret && !changesAnything(action.effects);

/**
 * The one offered topic that some words put differently: they have half of its label's telling words, and two at least.
 * One that ends the story needs them all, and a denial is none.
 */
function closest(context: Context, topics: readonly Topic[], words: Words): Topic[] {
  const vocabulary = vocabularyOf(context);
  if (vocabulary.denies(words)) return [];
  const isSaid = (word: string): boolean =>
    words.some((typed) => vocabulary.formOf(word)([typed]) || vocabulary.areOneVerb(typed, word));
  const scored = topics.map((topic) => {
    const { secret, effects } = topic.action;
    const own = cluesIn(context, topic.label().split(' '));
    const shared = own.filter(isSaid).length;
    return { topic, shared: !secret && shared >= Math.max(2, effects.end ? own.length : own.length / 2) ? shared : 0 };
  });
  const [best, next] = scored.toSorted((a, b) => b.shared - a.shared);
  return best && best.shared > (next?.shared ?? 0) ? [best.topic] : [];
}

/** The topic of somebody here that a sentence puts in other words. */
export function rewordedTopic(context: Context, words: Words): Action | undefined {
  const present = peopleAt(context.world, context.state).map(({ id }) => id);
  return closest(context, topicsOf(context, present), words)[0]?.action;
}

/**
 * The topic that a subject raises with some people. One telling word is enough for a topic that is mere talk. Naming
 * all that fit could give a secret away, so the newest is taken.
 */
export function topicOn(
  context: Context,
  people: readonly string[],
  subject: Words,
  actions?: Action[],
): Action | undefined {
  const topics = topicsOf(context, people, actions);
  const harmless = topics.filter(isMereTalk);
  const found =
    [
      ...waysToSay(context, subject).map((words) => meanings(context, topics, words)),
      closest(context, topics, subject),
      ...cluesIn(context, subject)
        .toReversed()
        .map((word) => meanings(context, harmless, [word])),
    ].find((fits) => fits.length > 0) ?? [];
  return (found.find(({ action }) => !wasRaised(context.state, action)) ?? found[0])?.action;
}

/** What words that are put to nobody can raise. A lone word does nothing more than talk. */
export function overheard(context: Context, people: readonly string[], words: Words): Action[] {
  const isLone = vocabularyOf(context).content(words).length === 1;
  return topicsOf(context, people).flatMap((topic) => (isLone && !isMereTalk(topic) ? [] : topic.action));
}
