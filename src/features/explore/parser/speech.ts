import { namesOf } from '../../../engine/names.js';
import { comeToNothing, NothingHappens, possibleActions, unlessOverruled } from '../../../engine/places/actions.js';
import { holds, read } from '../../../engine/places/conditions.js';
import { raisedFlag, wasRaised } from '../../../engine/places/conversations.js';
import type { Action } from '../../../engine/places/geography.js';
import { peopleAt } from '../../../engine/places/surroundings.js';
import { ensurePeace } from '../../../engine/turn.js';
import { find, type Text } from '../../../engine/world.js';
import type { Context } from '../../../game/context.js';
import type { Candidate } from '../../../game/options/options.js';
import { atHand, candidates } from '../../../game/options/things.js';
import { showMove } from '../../../game/present.js';
import { changesAnything } from '../../../screens/actions.js';
import type { Screen } from '../../../screens/screen.js';
import { playAction } from '../moves.js';
import { asCommand } from './as-command.js';
import { meanings, type Words } from './meanings.js';
import { cuts, objectsNamed, one, splitAt } from './nouns.js';
import { vocabularyOf } from './vocabulary.js';

/** A shorter word alone says too little of a subject. */
const SHORTEST_CLUE = 4;

/** Some people's topics among some actions, as things to name. */
function topicsOf(
  context: Context,
  people: readonly string[],
  actions = possibleActions(context.world, context.state),
): (Candidate & { action: Action })[] {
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
  const harmless = topics.filter(({ action }) => !action.secret && !changesAnything(action.effects));
  const clues = vocabularyOf(context)
    .content(subject)
    .filter((word) => word.length >= SHORTEST_CLUE);
  const found =
    [
      ...waysToSay(context, subject).map((words) => meanings(context, topics, words)),
      ...clues.toReversed().map((word) => meanings(context, harmless, [word])),
    ].find((fits) => fits.length > 0) ?? [];
  return (found.find(({ action }) => !wasRaised(context.state, action)) ?? found[0])?.action;
}

/** The people here whom some words mean. No words mean everybody, and so does a "him" that points to nobody yet. */
function peopleMeant(context: Context, who: Words): string[] {
  const present = candidates(context, peopleAt(context.world, context.state));
  const vocabulary = vocabularyOf(context);
  const isVague =
    vocabulary.is('it', vocabulary.content(who).join(' ')) && meanings(context, present, who).length === 0;
  return who.length === 0 || isVague ? present.map(({ id }) => id) : [one(context, present, who, 'nobody-here')];
}

function raise(context: Context, people: readonly string[], subject: Words): Screen {
  const { world, state } = context;
  ensurePeace(state);
  const topic = topicOn(context, people, subject);
  if (topic) return playAction(context, topic);
  const asked = people.map((id) => find(world.people, id));
  const [person] = asked;
  if (!person) comeToNothing(context, undefined, 'plain-say');
  const refused = asked
    .flatMap(({ topics }) => topics)
    .filter(({ when, topic }) => topic?.refusal.length && !holds(state, when));
  const text =
    read(state, topicOn(context, people, subject, refused)?.topic?.refusal ?? []) ?? read(state, person.otherwise);
  throw text ? new NothingHappens('authored', { text }) : new NothingHappens('no-topic', { name: person.name });
}

/** "Ask the cook about the key", if the words have an "about". */
export function askAbout(context: Context, words: Words): Screen | undefined {
  const [who, subject] = splitAt(context, words, 'about');
  return subject && subject.length > 0 && !addressed(context, who)
    ? raise(context, peopleMeant(context, who), subject)
    : undefined;
}

/** Words that begin with somebody here, as in "cook, where is the key?": who that is, and what is said. */
function addressed(context: Context, words: Words): [people: string[], said: Words] | undefined {
  const present = candidates(context, peopleAt(context.world, context.state));
  const isPerson = (who: Words): boolean =>
    meanings(context, present, who).length > 0 || (present.length > 0 && vocabularyOf(context).is('it', who.join(' ')));
  const [who, said] = (!isPerson(words) && cuts(context, words).findLast(([first]) => isPerson(first))) || [];
  return who && said && [peopleMeant(context, who), said];
}

/** "Cook, where is the key?", or any question where there is somebody to ask. */
export function address(context: Context, words: Words): Screen | undefined {
  const found = words.some((word) => /[,:]$/.test(word)) ? addressed(context, words) : undefined;
  if (found) return raise(context, ...found);
  const people = words.at(-1)?.endsWith('?') ? peopleMeant(context, []) : [];
  return people.length > 0 ? raise(context, people, words) : undefined;
}

/** Words that nobody answers, unless the world has an action for them. */
function sayTo(context: Context, verb: 'say' | 'talk', objects: readonly string[], otherwise?: Text): Screen {
  return showMove(context, 'action', (turn) =>
    unlessOverruled(turn, verb, objects, () => comeToNothing(turn, otherwise, 'plain-say')),
  );
}

/** "Talk to the cook", "ask where the key is", or a bare "talk" to the only person here. */
export function talkTo(context: Context, words: Words): Screen {
  const found = addressed(context, words);
  if (found) return raise(context, ...found);
  const isVague = words.length === 0 || vocabularyOf(context).is('it', vocabularyOf(context).content(words).join(' '));
  const people = isVague ? peopleMeant(context, words) : [];
  if (!isVague && meanings(context, candidates(context, context.world.people.values()), words).length === 0) {
    const present = peopleMeant(context, []);
    const [thing] = meanings(context, atHand(context), words);
    if (thing) return sayTo(context, 'talk', [thing.id]);
    // A word or two are more likely somebody's name than a question.
    const isQuestion = vocabularyOf(context).content(words).length > 2 || topicOn(context, present, words);
    if (present.length > 0 && isQuestion) return raise(context, present, words);
  }
  return asCommand('talk')(context, people.length === 1 ? people : words);
}

/** "Show the key to the cook" is to ask about it. */
export function showTo(context: Context, words: Words): Screen {
  const { world } = context;
  const ids = objectsNamed(context, words, ['not-carried', 'not-seen']);
  const thing = ids.find((id) => !world.people.has(id)) ?? comeToNothing(context, undefined, 'which-thing');
  return raise(
    context,
    peopleMeant(
      context,
      ids.filter((id) => world.people.has(id)),
    ),
    [thing],
  );
}

export function sayAloud(context: Context, words: Words): Screen {
  const people = peopleMeant(context, []);
  const [topic, other] = meanings(context, topicsOf(context, people), words);
  if (topic && !other) return playAction(context, topic.action);
  const asked = askAbout(context, words);
  if (asked) return asked;
  const told = addressed(context, words);
  if (told) return raise(context, ...told);
  if (vocabularyOf(context).is('greet', words[0] ?? '') && people.length > 0) return talkTo(context, words.slice(1));
  const person = context.world.people.get(people[0] ?? '');
  return sayTo(context, 'say', [], read(context.state, person?.otherwise ?? []));
}
