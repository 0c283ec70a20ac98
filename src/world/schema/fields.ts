import type { Named, Text } from '../../engine/world.js';
import { excerpt } from '../fault.js';
import { commonMistake } from './common-mistakes.js';
import { MOST_IN_LIST, named, type Read, type Reader } from './reader.js';
import { isBlank, isMapping, type Spot } from './reading.js';
import { declaration } from './values.js';

type Shape = Readonly<Record<string, Reader<unknown>>>;
type Fields<S extends Shape> = { [Key in keyof S]: Read<S[Key]> };

function mappingOf(value: unknown, at: Spot, known?: readonly string[]): Record<string, unknown> | undefined {
  if (isMapping(value)) return value;
  if (isBlank(value) || value === 'null') return {};
  if (known && typeof value === 'string') {
    at.report('fault-needs-keys', { key: at.key, known: known.join(', ') });
    at.reading.skip(value.split(' ', 20));
  } else at.misshapen(value);
  return undefined;
}

/** The key as written for each known key. A misspelt one is reported, and then read as what it seems to mean. */
function matchKeys(
  title: string,
  given: Record<string, unknown>,
  known: readonly string[],
  at: Spot,
): Map<string, string> {
  const written = new Map(known.filter((key) => Object.hasOwn(given, key)).map((key) => [key, key]));
  for (const [key, value] of Object.entries(given)) {
    if (known.includes(key)) continue;
    const mistake = commonMistake(title, key, value);
    const meant = mistake ? undefined : at.reading.speller.closestKey(key, known);
    const facts = { key: excerpt(key), known: known.join(', ') };
    if (mistake) at.child(key).report(mistake, facts);
    else if (meant === undefined && isBlank(value) && written.size > 0) at.child(key).report('fault-comma', facts);
    else at.child(key).report('fault-unknown-key', facts, meant);
    if (meant === undefined || written.has(meant)) at.reading.skip([key.split(':'), value]);
    else {
      written.set(meant, key);
      if (at.path.length === 0) at.reading.spellings.set(meant, key);
    }
  }
  return written;
}

/** A map with fixed keys. `title` is its heading in the reference, and its name in the JSON Schema. */
export function fields<S extends Shape>(title: string, shape: S): Reader<Fields<S>> {
  const known = Object.keys(shape);
  const readers = Object.entries(shape);
  const required = known.filter((key) => !shape[key]?.isOptional);
  return named(title, {
    isOptional: required.length === 0,
    sketch: () => `[${title.replaceAll('-', ' ')}](#${title})`,
    partAt: (key) => (known.includes(key) ? shape[key] : undefined),
    read(value, at) {
      const given = mappingOf(value, at, known);
      const written = matchKeys(title, given ?? {}, known, at);
      // Where nothing at all was understood, naming each missing key would add nothing.
      const isLost = !given || (written.size === 0 && Object.keys(given).length > 0);
      const result: Record<string, unknown> = {};
      for (const [key, reader] of readers) {
        const name = written.get(key) ?? key;
        const spot = at.child(name);
        const isMissing = isBlank(given?.[name]) && !reader.isOptional;
        if (isMissing && !isLost) spot.report('fault-missing', { key });
        result[key] = reader.read(given?.[name], isMissing ? spot.muted : spot);
      }
      return result as Fields<S>;
    },
    json(glossary) {
      const properties = readers.map(([key, reader]) => {
        const schema = reader.json(glossary);
        // Draft 7 ignores whatever stands beside a reference.
        const body = '$ref' in schema ? { allOf: [schema] } : schema;
        return [key, { description: glossary.describe(title, key, reader), ...body }];
      });
      return { type: 'object', properties: Object.fromEntries(properties), required, additionalProperties: false };
    },
  });
}

/** Values by id, each of which is declared in the section called `title`. */
export function byId<T>(title: string, entry: Reader<T>, most = Number.POSITIVE_INFINITY): Reader<Map<string, T>> {
  const id = declaration(title);
  return {
    isOptional: true,
    defines: true,
    partAt: () => entry,
    sketch: () => `by id${most < MOST_IN_LIST ? `, up to ${most}` : ''}: ${entry.sketch()}`,
    read(value, at) {
      const given = Object.entries(mappingOf(value, at) ?? {});
      at.limit(given.length, most);
      return new Map(given.map(([key, body]) => [id.read(key, at.child(key)), entry.read(body, at.child(key))]));
    },
    json(glossary) {
      const body = entry.json(glossary);
      return {
        type: ['object', 'null'],
        additionalProperties: entry.isOptional ? { anyOf: [body, { type: 'null' }] } : body,
      };
    },
  };
}

/** Definitions by id. One with no name of its own is called by its id. */
export function section<T extends { name: Text | undefined }>(
  title: string,
  entry: Reader<T>,
  most?: number,
): Reader<Map<string, Omit<T, 'name'> & Named>> {
  const definitions = byId(title, entry, most);
  return {
    ...definitions,
    read(value, at) {
      const [language] = at.reading.languages;
      const all = [...definitions.read(value, at)];
      for (const [id, { name }] of all) if (!name) at.reading.onPassage?.('name', [...at.path, id, 'name']);
      return new Map(all.map(([id, body]) => [id, { ...body, id, name: body.name ?? { [language]: id } }]));
    },
  };
}

/** Values by the id of something, such as amounts by counter. */
export function byRef<T>(key: Reader<string>, entry: Reader<T>): Reader<Record<string, T>> {
  return {
    isOptional: true,
    read(value, at) {
      const given = Object.entries(mappingOf(value, at) ?? {});
      at.limit(given.length, MOST_IN_LIST);
      return Object.fromEntries(
        given.map(([id, body]) => [key.read(id, at.child(id)), entry.read(body, at.child(id))]),
      );
    },
    json: (glossary) => ({ type: 'object', additionalProperties: entry.json(glossary) }),
    sketch: () => `by ${key.sketch()}: ${entry.sketch()}`,
  };
}
