import { namesOf } from '../../../engine/names.js';
import { comeToNothing, NothingHappens, possibleActions, unlessOverruled } from '../../../engine/places/actions.js';
import { raisedFlag, wasRaised } from '../../../engine/places/conversations.js';
import type { Action } from '../../../engine/places/geography.js';
import { objectsAtHand, peopleAt } from '../../../engine/places/surroundings.js';
import { ensurePeace } from '../../../engine/turn.js';
import { find } from '../../../engine/world.js';
import type { Context } from '../../../game/context.js';
import type { Candidate } from '../../../game/options/options.js';
import { candidates } from '../../../game/options/things.js';
import { showMove } from '../../../game/present.js';
import type { Screen } from '../../../screens/screen.js';
import { playAction } from '../moves.js';
import { meanings, objectsNamed, one, splitAt, type Words } from './nouns.js';
import { vocabularyOf } from './vocabulary.js';

/** The topics that some people would take up now, as things to name. */
function topicsOf(context: Context, people: readonly string[]): (Candidate & { action: Action })[] {
  return possibleActions(context.world, context.state).flatMap((action) => {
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

/** A subject as it was typed and, if it means an item at hand, by the item's name and by each word of that. */
function waysToSay(context: Context, subject: Words): Words[] {
  const { t, world, state } = context;
  const vocabulary = vocabularyOf(context);
  const items = objectsAtHand(world, state).filter(({ id }) => world.items.has(id));
  const [item] = meanings(context, candidates(context, items), subject);
  const name = item ? vocabulary.content(t.text(find(world.items, item.id).name).split(' ')) : [];
  const typed = vocabulary.is('it', subject.join(' ')) ? [] : subject;
  return [typed, name, ...name.map((word) => [word])];
}

/** Without `who`, everybody here is asked. */
function raise(context: Context, who: Words, subject: Words): Screen {
  const { world, state } = context;
  ensurePeace(state);
  const present = peopleAt(world, state);
  const asked =
    who.length > 0 ? [find(world.people, one(context, candidates(context, present), who, 'nobody-here'))] : present;
  const topics = topicsOf(
    context,
    asked.map(({ id }) => id),
  );
  const found =
    waysToSay(context, subject)
      .map((words) => meanings(context, topics, words))
      .find((fits) => fits.length > 0) ?? [];
  // Naming the topics that fit could give a secret one away, so the newest is taken.
  const topic = found.find(({ action }) => !wasRaised(state, action)) ?? found[0];
  if (topic) return playAction(context, topic.action);
  const [person] = asked;
  if (!person) comeToNothing(context);
  throw person.otherwise
    ? new NothingHappens('authored', { text: person.otherwise })
    : new NothingHappens('no-topic', { name: person.name });
}

/** "Ask the cook about the key", if the words have an "about". */
export function askAbout(context: Context, words: Words): Screen | undefined {
  const [who, subject] = splitAt(context, words, 'about');
  return subject && raise(context, who, subject);
}

/** "Show the key to the cook" is to ask about it. */
export function showTo(context: Context, words: Words): Screen {
  const { world } = context;
  const ids = objectsNamed(context, words, 'not-carried');
  const item = ids.map((id) => world.items.get(id)).find(Boolean) ?? comeToNothing(context);
  return raise(
    context,
    ids.filter((id) => world.people.has(id)),
    [item.id],
  );
}

export function sayAloud(context: Context, words: Words): Screen {
  const { world, state } = context;
  const people = peopleAt(world, state).map(({ id }) => id);
  const [topic, other] = meanings(context, topicsOf(context, people), words);
  if (topic && !other) return playAction(context, topic.action);
  return showMove(context, 'action', (turn) => unlessOverruled(turn, 'say', [], () => comeToNothing(turn)));
}
