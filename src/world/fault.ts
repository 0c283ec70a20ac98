import type { Facts } from '../engine/refusal.js';
import type { Translator } from '../i18n/catalogue.js';
import { cleanLine, clip } from '../i18n/markup.js';
import type { Counts } from './counts.js';

export type Path = readonly (string | number)[];

/** Something wrong with a world. `code` is a catalogue key whose text also says how to mend it. */
interface Flaw {
  readonly code: string;
  readonly facts: Facts;
  readonly suggestion?: string;
  /** The places and quests that are out of reach only because of it. */
  readonly knockOn?: readonly string[];
}

/** A flaw whose place is known as a path into the world's data, but not yet as a file and line. */
export interface Finding extends Flaw {
  readonly path: Path;
}

export interface Location {
  readonly file: string;
  readonly line: number;
}

export interface Fault extends Flaw, Location {}

export class WorldError extends Error {
  constructor(
    readonly faults: readonly Fault[],
    /** What the world has in spite of its faults, if all of it could be read. */
    readonly counts?: Counts,
  ) {
    super(`The world has ${faults.length} fault(s), the first in ${faults[0]?.file}:${faults[0]?.line}`);
  }
}

export interface Faulty {
  readonly faults: readonly Fault[];
  readonly counts?: Counts;
}

/** The result of a check, or its faults as plain data, which can leave a worker. */
export function orFaults<T>(check: () => T): T | Faulty {
  try {
    return check();
  } catch (error) {
    if (error instanceof WorldError) return { faults: error.faults, counts: error.counts };
    throw error;
  }
}

export function fail(file: string, line: number, code: string, facts: Facts = {}): never {
  throw new WorldError([{ file, line, code, facts }]);
}

/** A value from the file, made fit to be quoted in a message. */
export function excerpt(value: unknown): string {
  return clip(cleanLine(String(value).slice(0, 200)), 60);
}

export function describeFault(t: Translator, { file, line, code, facts, suggestion, knockOn = [] }: Fault): string {
  const sentences = [t(code, facts)];
  if (suggestion !== undefined) sentences.push(t('fault-suggestion', { suggestion: excerpt(suggestion) }));
  if (knockOn.length > 0) sentences.push(t('fault-knock-on', { ids: clip(knockOn.map(excerpt).join(', '), 300) }));
  return `${file}:${line}: ${sentences.join(' ')}`;
}
