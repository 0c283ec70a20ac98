import { comeToNothing, NothingHappens, unlessOverruled } from '../../../engine/places/actions.js';
import { holds, read } from '../../../engine/places/conditions.js';
import type { Action } from '../../../engine/places/geography.js';
import { peopleAt } from '../../../engine/places/surroundings.js';
import { ensurePeace } from '../../../engine/turn.js';
import { find, type Text } from '../../../engine/world.js';
import type { Context } from '../../../game/context.js';
import { atHand, candidates } from '../../../game/options/things.js';
import { showMove } from '../../../game/present.js';
import type { Screen } from '../../../screens/screen.js';
import { playAction } from '../moves.js';
import { asCommand } from './as-command.js';
import { isQuestion, meanings, type Words } from './meanings.js';
import { cuts, objectsNamed, one, splitAt } from './nouns.js';
import { overheard, topicOn, topicsOf } from './topics.js';
import { vocabularyOf } from './vocabulary.js';

/** The people here whom some words mean. No words mean everybody, and so does a "him" that points to nobody yet. */
function peopleMeant(context: Context, who: Words): string[] {
  const present = candidates(context, peopleAt(context.world, context.state));
  const vocabulary = vocabularyOf(context);
  const isVague =
    vocabulary.is('it', vocabulary.content(who).join(' ')) && meanings(context, present, who).length === 0;
  return who.every((word) => vocabulary.is('fillers', word)) || isVague
    ? present.map(({ id }) => id)
    : [one(context, present, who, 'nobody-here')];
}

function raise(context: Context, people: readonly string[], subject: Words, actions?: Action[]): Screen {
  const { world, state } = context;
  ensurePeace(state);
  const topic = topicOn(context, people, subject, actions);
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
  const people = isQuestion(words) ? peopleMeant(context, []) : [];
  return people.length > 0 ? raise(context, people, words, overheard(context, people, words)) : undefined;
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
    const topics = overheard(context, present, words);
    const isSubject = vocabularyOf(context).content(words).length > 2 || topicOn(context, present, words, topics);
    if (present.length > 0 && isSubject) return raise(context, present, words, topics);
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
