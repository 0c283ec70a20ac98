import type { Exit, Pickup, Place, Presence } from '../../engine/places/geography.js';
import type { Text } from '../../engine/world.js';
import { excerpt } from '../fault.js';
import { placeAction } from './actions.js';
import { prose, when } from './conditions.js';
import { fields, section } from './fields.js';
import { convert, either, list, MOST_IN_LIST, optional, orElse, type Reader } from './reader.js';
import { name, text } from './texts.js';
import { count, ref, yesNo } from './values.js';

const gate = { when, refusal: optional(text()) };

const exit = either<Omit<Exit, 'label'> & { label?: Text }>(
  convert(ref('places'), (to) => ({ to })),
  fields('exit', { to: ref('places'), label: name, ...gate }),
);

const pickup = either<Pickup>(
  convert(ref('items'), (item) => ({ item, count: 1 })),
  fields('pick-up', { item: ref('items'), count: orElse(count, 1), on: name, ...gate }),
);

const pickups = convert(list(pickup), (all, at) => {
  const seen = new Set<string>();
  for (const [index, { item }] of all.entries()) {
    if (item !== '' && seen.has(item)) at.child(index).report('fault-item-twice', { id: excerpt(item) });
    seen.add(item);
  }
  return all;
});

function presences(of: string): Reader<Presence[]> {
  const always = convert(ref(of), (id) => ({ id }));
  return list(either<Presence>(always, fields('presence', { id: ref(of), when })));
}

const scenery = section('scenery', fields('scenery', { name, text: prose, when }), MOST_IN_LIST);

const place = fields('place', {
  name,
  region: optional(ref('regions')),
  town: yesNo,
  noReturn: yesNo,
  enter: prose,
  look: prose,
  empty: prose,
  exits: list(exit),
  items: pickups,
  scenery: convert(scenery, (pieces) => [...pieces.values()]),
  people: presences('people'),
  monsters: presences('monsters'),
  actions: list(placeAction),
});

/** An exit without a label takes its destination's name. */
export const places: Reader<Map<string, Place>> = convert(section('places', place), (drafts, at) => {
  for (const { id, noReturn } of drafts.values()) if (noReturn) at.reading.pointsOfNoReturn.add(id);
  const labelled = [...drafts.values()].map(
    ({ noReturn: _, ...draft }): Place => ({
      ...draft,
      exits: draft.exits.map((way) => ({ ...way, label: way.label ?? drafts.get(way.to)?.name ?? {} })),
    }),
  );
  return new Map(labelled.map((each) => [each.id, each]));
});
