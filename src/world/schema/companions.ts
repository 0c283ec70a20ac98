import { monsterWith } from '../../engine/battle/fighter.js';
import { CIRCUMSTANCES } from '../../engine/battle/powers.js';
import { type Companion, SIGNALS } from '../../engine/companions/companion.js';
import type { Monster, Person, World } from '../../engine/world.js';
import { excerpt } from '../fault.js';
import { when } from './conditions.js';
import { kind, pattern } from './creatures.js';
import { byRef, fields, section } from './fields.js';
import { effects, MOST_POWERS } from './powers.js';
import { convert, filled, judge, list, optional, orElse, type Read } from './reader.js';
import type { Spot } from './reading.js';
import { description, emoji, icon, label, name, text } from './texts.js';
import { plainTopic } from './topics.js';
import { amount, NO_AMOUNT, oneOf, percent, ref, whole, yesNo } from './values.js';

/** As many as one of Discord's menus offers, beside the choice of none. */
const MOST_COMPANIONS = 24;
const MOST_TRICKS = 4;

const signals = list(oneOf(SIGNALS));
const cue = { do: signals, if: optional(oneOf(CIRCUMSTANCES)) };
const line = text(200);

const step = fields('taming-step', { ...cue, at: pattern, times: orElse(whole(1, 5), 1), say: optional(line) });

const trickParts = fields('trick', {
  name: label,
  description,
  tell: orElse(line, {}),
  rest: orElse(whole(0, 5), 0),
  ...cue,
  strikes: orElse(whole(0, 5), 0),
  damage: orElse(amount, NO_AMOUNT),
  effects,
  sweep: yesNo,
  echo: yesNo,
  covers: yesNo,
});

const trick = judge(trickParts, (given, at) => {
  if (given.strikes + given.effects.length === 0 && !given.echo && !given.covers)
    at.report('fault-missing', { key: 'effects' });
  return given;
});

export const companions = section(
  'companions',
  fields('companion', {
    name,
    description,
    emoji: orElse(emoji, '🐾'),
    icon,
    kind,
    at: ref('places'),
    when,
    hint: fields('hint', { from: ref('people'), say: text(400) }),
    pattern,
    taming: convert(filled(list(step, MOST_POWERS)), (steps, at) => {
      const all = steps.flatMap(({ times, ...one }) => Array.from({ length: times }, () => one));
      at.limit(all.length, MOST_POWERS);
      return all;
    }),
    spooks: signals,
    tricks: filled(list(trick, MOST_TRICKS)),
    strength: orElse(percent(), 100),
    tamed: optional(line),
    spooked: optional(line),
    remarks: byRef(ref('places'), line),
  }),
  MOST_COMPANIONS,
);

type Parts = Pick<World, 'monsters' | 'people'> & { readonly companions: Read<typeof companions> };

/** Makes each companion a monster too, and its hint a topic of whoever gives it. */
export function expandCompanions(parts: Parts, at: Spot): Pick<World, 'monsters' | 'people' | 'companions'> {
  const monsters = new Map<string, Monster>(parts.monsters);
  const people = new Map<string, Person>(parts.people);
  const tame = new Map<string, Companion>();
  for (const { description, icon, kind, pattern, ...companion } of parts.companions.values()) {
    const { id, name, hint, when } = companion;
    const [spot, person] = [at.child('companions').child(id), people.get(hint.from)];
    if (monsters.has(id) || person?.topics.some(({ topic }) => topic?.path[0] === id))
      spot.report('fault-companion-id', { id: excerpt(id) });
    monsters.set(id, monsterWith({ id, name, description, icon, kind, pattern }));
    const topic = plainTopic(hint.from, id, { label: name, when, say: [{ text: hint.say }] }, spot);
    if (person) people.set(person.id, { ...person, topics: [...person.topics, ...topic] });
    tame.set(id, companion);
  }
  return { monsters, people, companions: tame };
}
