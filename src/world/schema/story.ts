import type { Ending } from '../../engine/places/geography.js';
import { type Goal, type Item, type Person, PLAIN_KINDS, type Quest } from '../../engine/world.js';
import { prose, when, yesOrWhen } from './conditions.js';
import { fields, section } from './fields.js';
import { effects, onlyOne, traits } from './powers.js';
import { convert, judge, list, optional, orElse, type Reader } from './reader.js';
import { description, icon, name, text, typedWords } from './texts.js';
import { thingKeys, withStorage } from './things.js';
import { topicActions, topics } from './topics.js';
import { counts, oneOf, ref, whole, yesNo } from './values.js';

const MOST_QUESTS = 500;
const MOST_ENDINGS = 50;

const stat = orElse(whole(-1000), 0);
const none = orElse(whole(0), 0);

export const items: Reader<Map<string, Item>> = withStorage(
  section(
    'items',
    fields('item', {
      name,
      description,
      kind: orElse(oneOf(PLAIN_KINDS), 'thing' as const),
      price: none,
      health: stat,
      offence: stat,
      defence: stat,
      spells: list(ref('spells')),
      effects,
      supply: orElse(whole(0, 1000), 0),
      aid: optional(effects),
      traits,
      wearable: yesNo,
      light: yesOrWhen,
      ...thingKeys,
    }),
  ),
);

const person = fields('person', {
  name,
  synonyms: typedWords,
  description,
  icon,
  talk: prose,
  topics,
  otherwise: prose,
  sells: list(ref('items')),
  buys: list(oneOf(PLAIN_KINDS)),
});

export const people: Reader<Map<string, Person>> = convert(section('people', person), (drafts, { reading }) => {
  const [language] = reading.languages;
  return new Map(
    [...drafts].map(([id, draft]) => [id, { ...draft, topics: topicActions(id, draft.topics, language) }]),
  );
});

export const endings: Reader<Map<string, Ending>> = section(
  'endings',
  fields('ending', { name, won: yesNo, when, text: { ...prose, isOptional: false } }),
  MOST_ENDINGS,
);

const goalParts = fields('goal', {
  kill: optional(ref('monsters')),
  bring: optional(ref('items')),
  reach: optional(ref('places')),
  flag: optional(ref('flags')),
  at: optional(ref('places')),
  count: orElse(whole(1, 100), 1),
});

const goal = judge({ ...goalParts, isOptional: false }, ({ kill, bring, reach, flag, at: place, count }, at): Goal => {
  const found: Goal[] = [];
  if (kill) found.push({ kind: 'kill', monster: kill, count });
  if (bring) found.push({ kind: 'bring', item: bring, count });
  if (reach) found.push({ kind: 'reach', place: reach });
  if (flag && place) found.push({ kind: 'flag', flag, place });
  return onlyOne(found, at, 'fault-goal') ?? { kind: 'reach', place: '' };
});

export const quests: Reader<Map<string, Quest>> = section(
  'quests',
  fields('quest', {
    name,
    giver: ref('people'),
    offer: text(600),
    thanks: text(600),
    hint: optional(text(300)),
    clue: optional(ref('scenery')),
    when,
    goal,
    reward: fields('reward', { gold: none, items: counts }),
    experience: none,
    ending: optional(text()),
  }),
  MOST_QUESTS,
);
