import { DIRECTIONS, type Exit, type Pickup, type Place, type Presence } from '../../engine/places/geography.js';
import type { Text } from '../../engine/world.js';
import { excerpt } from '../fault.js';
import { placeAction } from './actions.js';
import { prose, when, yesOrWhen } from './conditions.js';
import { fields, section } from './fields.js';
import {
  convert,
  either,
  type JsonSchema,
  judge,
  list,
  MOST_IN_LIST,
  optional,
  orElse,
  type Read,
  type Reader,
} from './reader.js';
import { isMapping } from './reading.js';
import { name, text, typedWords } from './texts.js';
import { thingKeys, withStorage } from './things.js';
import { count, oneOf, ref, yesNo } from './values.js';

const gate = { when, refusal: optional(text()) };

type ExitDraft = Omit<Exit, 'to' | 'label'> & { to?: string; label?: Text };

const longExit = fields('exit', {
  to: optional(ref('places')),
  label: name,
  direction: optional(oneOf(DIRECTIONS)),
  ...gate,
});

const present = (...keys: string[]): JsonSchema => ({
  type: 'object',
  properties: Object.fromEntries(keys.map((key) => [key, { type: ['string', 'number', 'boolean', 'object'] }])),
  required: keys,
});

/** An exit leads somewhere, or says why not. */
const wholeExit: Reader<ExitDraft> = {
  ...longExit,
  json: (glossary) => ({ allOf: [longExit.json(glossary), { anyOf: [present('to'), present('label', 'refusal')] }] }),
};

const exit = either<ExitDraft>(
  convert(ref('places'), (to) => ({ to })),
  judge(wholeExit, (way, at) => {
    if (way.to === undefined && !(way.label && way.refusal)) at.child('to').report('fault-missing', { key: 'to' });
    return way;
  }),
);

const pickup = either<Pickup>(
  convert(ref('items'), (item) => ({ item, count: 1 })),
  fields('pick-up', { item: ref('items'), count: orElse(count, 1), on: name, in: optional(ref('holders')), ...gate }),
);

const pickups = convert(list(pickup), (all, at) => {
  const seen = new Set<string>();
  for (const [index, { item, on, refusal, in: holder }] of all.entries()) {
    if (holder && (on || refusal)) at.child(index).report('fault-held-pickup');
    if (item !== '' && seen.has(item)) at.child(index).report('fault-item-twice', { id: excerpt(item) });
    seen.add(item);
  }
  return all;
});

function presences(of: string): Reader<Presence[]> {
  const always = convert(ref(of), (id) => ({ id }));
  return list(either<Presence>(always, fields('presence', { id: ref(of), when })));
}

const scenery = withStorage(
  section('scenery', fields('scenery', { name, text: prose, when, ...thingKeys }), MOST_IN_LIST),
);

const longDetail = fields('detail', { name, synonyms: typedWords, when, text: { ...prose, isOptional: false } });

const detail = either(
  convert(prose, (text): Read<typeof longDetail> => ({ name: undefined, synonyms: [], when: undefined, text })),
  longDetail,
  (value) => isMapping(value) && 'text' in value,
);

const place = fields('place', {
  name,
  region: optional(ref('regions')),
  town: yesNo,
  noReturn: yesNo,
  enter: prose,
  look: prose,
  empty: prose,
  dark: yesOrWhen,
  darkness: prose,
  otherwise: prose,
  exits: list(exit),
  items: pickups,
  scenery: convert(scenery, (pieces) => [...pieces.values()]),
  details: section('scenery', detail, MOST_IN_LIST),
  people: presences('people'),
  monsters: presences('monsters'),
  actions: list(placeAction),
});

/** An exit without a label takes its destination's name. */
export const places: Reader<Map<string, Place>> = convert(section('places', place), (drafts, at) => {
  for (const { id, noReturn } of drafts.values()) if (noReturn) at.reading.pointsOfNoReturn.add(id);
  const labelled = [...drafts.values()].map(
    ({ noReturn: _, details, ...draft }): Place => ({
      ...draft,
      scenery: [...draft.scenery, ...Array.from(details.values(), (piece) => ({ ...piece, isDetail: true }))],
      exits: draft.exits.flatMap(({ to, ...way }) =>
        to === undefined ? [] : { ...way, to, label: way.label ?? drafts.get(to)?.name ?? {} },
      ),
      deadEnds: draft.exits.flatMap(({ to, label = {}, refusal = {}, ...way }, index) =>
        to === undefined ? { ...way, id: `#${index}`, label, refusal } : [],
      ),
    }),
  );
  return new Map(labelled.map((each) => [each.id, each]));
});
