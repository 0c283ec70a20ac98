import type { Start, Text, World } from '../../engine/world.js';
import { excerpt } from '../fault.js';
import { PLACEHOLDER, STOCK_REPLIES } from '../replies.js';
import { WORD_KEYS } from '../words.js';
import { achievements } from './achievements.js';
import { placeAction, verbs } from './actions.js';
import { companions, expandCompanions } from './companions.js';
import { arena, monsters, races, raids } from './creatures.js';
import { descent, encounters, events, floors, omens, quirks, strata, vows } from './descent.js';
import { fields, section } from './fields.js';
import { places } from './places.js';
import { moves, paths, skills, spells } from './powers.js';
import { convert, either, type Glossary, type JsonSchema, list, optional, orElse, type Reader } from './reader.js';
import { recipes } from './recipes.js';
import { builds, expandRelics, families, relics } from './relics.js';
import { endings, items, people, quests } from './story.js';
import { description, icon, language, name, text, typedWords, word } from './texts.js';
import { colour, count, counts, declaration, ref, whole, yesNo } from './values.js';
import { armies, leavings, war } from './war.js';

/** The newest world format that this version reads. */
export const FORMAT = 1;
export const MOST_LANGUAGES = 40;

function reply(key: string, placeholders: readonly string[]): Reader<Text> {
  return convert(key === 'story-help' ? text() : text(300), (words, at) => {
    for (const [, used = ''] of Object.values(words).join(' ').matchAll(PLACEHOLDER)) {
      if (placeholders.includes(used)) continue;
      if (key === 'story-score') at.refer('counters', used);
      else at.report('fault-placeholder', { name: excerpt(used) }, at.reading.speller.closest(used, placeholders));
    }
    return words;
  });
}

const wordings = Object.entries(STOCK_REPLIES).map(([key, known]) => [key, optional(reply(key, known))] as const);

const replies = convert(fields('stock-replies', Object.fromEntries(wordings)), (given) => {
  const own = new Map<string, Text>();
  for (const [key, words] of Object.entries(given)) if (words) own.set(key, words);
  return own;
});

const words = convert(
  fields('words', Object.fromEntries(WORD_KEYS.map((key) => [key, typedWords]))),
  (given) => new Map(Object.entries(given).filter(([, own]) => own.length > 0)),
);

const start = either<Start>(
  convert(ref('places'), (place) => ({ place, gold: 0, items: {}, wears: [] })),
  fields('start', {
    place: ref('places'),
    gold: orElse(whole(0), 0),
    items: counts,
    wears: list(ref('items')),
    intro: optional(text()),
  }),
);

/** The keys that hold definitions by id. A folder's files may each add to them. */
export const SECTIONS = {
  regions: section('regions', fields('region', { name, colour, boss: optional(ref('monsters')) })),
  places,
  verbs,
  items,
  recipes,
  people,
  quests,
  endings,
  kinds: section('kinds', fields('kind', { name, icon, colour })),
  achievements,
  titles: section('titles', fields('title', { name })),
  races,
  skills,
  paths,
  families,
  relics,
  spells,
  moves,
  monsters,
  companions,
  raids,
  encounters,
  events,
  omens,
  floors,
  strata,
  quirks,
  vows,
  armies,
  leavings,
  replies,
  words,
};

const worldParts = fields('world', {
  format: optional(whole(1, FORMAT)),
  id: declaration('worlds'),
  extends: optional(word),
  name,
  description,
  languages: list(language, MOST_LANGUAGES),
  start,
  bagLimit: orElse(count, 20),
  longWalks: yesNo,
  bounty: optional(fields('bounty', { kills: whole(1, 20), gold: whole(0), experience: whole(0) })),
  builds,
  bare: yesNo,
  actions: list(placeAction),
  ...SECTIONS,
  arena: optional(arena),
  war: optional(war),
  descent: optional(descent),
});

export const worldReader: Reader<World> = convert(worldParts, ({ extends: _, ...parts }, at) => ({
  ...parts,
  ...expandRelics(parts.relics, parts.items, at),
  ...expandCompanions(parts, at),
  name: parts.name ?? { [at.reading.languages[0]]: parts.id },
  languages: at.reading.languages,
  counters: [...(at.reading.declared.get('counters') ?? [])],
}));

/** The schema for editors. It describes one file, which may be only part of a world, so it requires no section. */
export function jsonSchema(describe: Glossary['describe']): JsonSchema {
  const parts: Record<string, JsonSchema> = {};
  const define: Glossary['define'] = (title, schema) => {
    if (!(title in parts)) {
      // The name is taken first, because a condition contains conditions.
      parts[title] = {};
      parts[title] = schema();
    }
    return { $ref: `#/definitions/${title}` };
  };
  worldReader.json({ define, describe });
  const { world, ...definitions } = parts;
  const $schema = 'http://json-schema.org/draft-07/schema#';
  return { $schema, title: 'Arcanum world', ...world, required: [], definitions };
}
