import { isBlank, isMapping, type Spot } from './reading.js';

export type JsonSchema = Readonly<Record<string, unknown>>;

/** Collects the named parts of the JSON Schema. */
export interface Glossary {
  /** Defines a part once, and returns a reference to it. */
  define(name: string, schema: () => JsonSchema): JsonSchema;
  describe(shape: string, key: string, reader: Reader<unknown>): string;
}

/**
 * Reads one kind of value. A reader never gives up: it reports what is wrong and returns a stand-in, which is what
 * lets a single pass find every fault and still leave a whole world for the later checks.
 */
export interface Reader<T> {
  readonly isOptional?: boolean;
  readonly isNumber?: boolean;
  /** Of a list: where an add-on's entries go, beside those of its base. */
  readonly joins?: 'after' | 'before' | 'instead';
  /** Of a map: its keys are ids that it defines. */
  readonly defines?: boolean;
  /** Of a map: the reader of one of its values. */
  partAt?(key: string): Reader<unknown> | undefined;
  read(value: unknown, at: Spot): T;
  json(glossary: Glossary): JsonSchema;
  /** What the value is, as the reference says it. */
  sketch(): string;
}

export type Read<R> = R extends Reader<infer T> ? T : never;

export const MOST_IN_LIST = 1000;

export function orElse<T, Fallback>(reader: Reader<T>, fallback: Fallback): Reader<T | Fallback> {
  return { ...reader, isOptional: true, read: (value, at) => (isBlank(value) ? fallback : reader.read(value, at)) };
}

export function optional<T>(reader: Reader<T>): Reader<T | undefined> {
  return orElse(reader, undefined);
}

export function convert<T, U>(reader: Reader<T>, change: (value: T, at: Spot) => U): Reader<U> {
  return { ...reader, read: (value, at) => change(reader.read(value, at), at) };
}

/** Like `convert`, for a judgement of the whole that would only repeat a fault in one of its parts. */
export function judge<T, U>(reader: Reader<T>, change: (value: T, at: Spot) => U): Reader<U> {
  return {
    ...reader,
    read(value, at) {
      const before = at.reading.findings.length;
      const parts = reader.read(value, at);
      return change(parts, at.reading.findings.length > before ? at.muted : at);
    },
  };
}

export function named<T>(name: string, reader: Reader<T>): Reader<T> {
  return { ...reader, json: (glossary) => glossary.define(name, () => reader.json(glossary)) };
}

export function sketched<T>(words: string, reader: Reader<T>): Reader<T> {
  return { ...reader, sketch: () => words };
}

/** For a reader that contains itself. */
export function later<T>(reader: () => Reader<T>): Reader<T> {
  return {
    read: (value, at) => reader().read(value, at),
    json: (glossary) => reader().json(glossary),
    sketch: () => reader().sketch(),
  };
}

/** Two ways to write one thing. Unless told otherwise, a map is the long way. */
export function either<T>(
  short: Reader<T>,
  long: Reader<T>,
  isLong: (value: unknown) => boolean = isMapping,
): Reader<T> {
  return {
    isOptional: short.isOptional,
    partAt: long.partAt,
    read: (value, at) => (isLong(value) ? long : short).read(value, at),
    json: (glossary) => ({ anyOf: [short.json(glossary), long.json(glossary)] }),
    sketch: () => `${short.sketch()}, or ${long.sketch()}`,
  };
}

/** A list, where one value may stand without its brackets. */
export function list<T>(entry: Reader<T>, most = MOST_IN_LIST): Reader<T[]> {
  return {
    isOptional: true,
    // A list of numbers, such as a range, is one value.
    joins: entry.isNumber ? 'instead' : 'after',
    read(value, at) {
      if (!Array.isArray(value)) return isBlank(value) ? [] : [entry.read(value, at)];
      at.limit(value.length, most);
      return value.flatMap((part, index) => (isBlank(part) ? [] : [entry.read(part, at.child(index))]));
    },
    sketch: () => `list${most < MOST_IN_LIST ? ` of up to ${most}` : ''}: ${entry.sketch()}`,
    json(glossary) {
      const items = entry.json(glossary);
      return { anyOf: [{ type: 'array', items, maxItems: most }, items] };
    },
  };
}

export function filled<T>(reader: Reader<T[]>): Reader<T[]> {
  return judge(reader, (entries, at) => {
    if (entries.length === 0) at.report('fault-missing', { key: at.key });
    return entries;
  });
}
