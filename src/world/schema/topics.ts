import { raisedFlag, waitingFlag } from '../../engine/places/conversations.js';
import type { Action, Prose } from '../../engine/places/geography.js';
import { complete, type Draft, happening, spellOut } from './actions.js';
import { prose } from './conditions.js';
import { byId, fields } from './fields.js';
import { later, type Reader } from './reader.js';
import type { Spot } from './reading.js';
import { name, typedWords } from './texts.js';

const MOST_TOPICS = 20;

interface TopicDraft extends Omit<Draft, 'verb' | 'objects'> {
  readonly synonyms: readonly string[];
  readonly refusal: Prose;
  readonly choices: ReadonlyMap<string, TopicDraft>;
}

const topic: Reader<TopicDraft> = complete(
  fields('topic', {
    label: name,
    synonyms: typedWords,
    ...happening,
    refusal: prose,
    choices: { ...later(() => topics), isOptional: true },
  }),
);

export const topics: Reader<Map<string, TopicDraft>> = byId('topics', topic, MOST_TOPICS);

/**
 * A tree of topics as plain actions on their person. A topic with choices sets a flag that each choice needs and
 * clears, so that whatever understands actions understands conversations.
 */
export function topicActions(
  person: string,
  drafts: TopicDraft['choices'],
  language: string,
  above: readonly string[] = [],
): Action[] {
  const asked = above.length > 0 ? [waitingFlag(person, above)] : [];
  return [...drafts].flatMap(([id, { choices, synonyms, refusal, ...draft }]) => {
    const path = [...above, id];
    const asks = choices.size > 0 ? [waitingFlag(person, path)] : [];
    const { set, clear } = draft.effects;
    const action = spellOut({
      ...draft,
      verb: 'talk',
      objects: [person],
      label: draft.label ?? { [language]: id },
      topic: { path, synonyms, refusal },
      when: { flag: asked, all: draft.when ? [draft.when] : [] },
      // Clearing a flag that is then set makes it the newest.
      effects: {
        ...draft.effects,
        set: [...set, raisedFlag(person, path), ...asks],
        clear: [...clear, ...asked, ...asks],
      },
    });
    return [action, ...topicActions(person, choices, language, path)];
  });
}

/** A topic that only says something, for a person who does not list it. */
export function plainTopic(
  person: string,
  id: string,
  given: Pick<Action, 'label' | 'when' | 'say'>,
  at: Spot,
): Action[] {
  const blank = topic.read({ say: id }, at.muted);
  return topicActions(person, new Map([[id, { ...blank, ...given }]]), at.reading.languages[0]);
}
