import type { Facts } from '../../engine/refusal.js';
import { excerpt, type Finding, type Path } from '../fault.js';
import { Speller } from '../speller.js';

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A key with nothing after it counts as absent. */
export function isBlank(value: unknown): boolean {
  return value === undefined || value === '';
}

export type PassageKind = 'name' | 'prose' | 'words';

/** One pass over a world's data, and all that it learns on the way. */
export class Reading {
  readonly findings: Finding[] = [];
  readonly declared = new Map<string, Set<string>>();
  readonly references: { section: string; id: string; path: Path }[] = [];
  /** The keys and values in whatever could not be read. They get the benefit of the doubt, so that one slip is one fault. */
  readonly doubts = new Set<string>();
  /** How a misspelt top-level key was written, by the key that it was read as. */
  readonly spellings = new Map<string | number, string>();
  /** The places marked `noReturn`, which matters to the check but not to the game. */
  readonly pointsOfNoReturn = new Set<string>();
  readonly icons: { name: string; path: Path }[] = [];
  /** Is told wherever the data has something for a translator. */
  onPassage?: (kind: PassageKind, path: Path) => void;
  /** Each name that a text has in braces. */
  readonly braced: { name: string; path: Path }[] = [];
  readonly speller = new Speller();

  constructor(readonly languages: readonly [main: string, ...others: string[]]) {}

  declare(section: string, id: string): void {
    this.declared.set(section, (this.declared.get(section) ?? new Set<string>()).add(id));
  }

  skip(value: unknown): void {
    if (typeof value === 'string') for (const part of value.split(',', 20)) this.doubts.add(part.trim());
    else if (Array.isArray(value)) for (const part of value) this.skip(part);
    else if (isMapping(value)) this.skip(Object.entries(value));
  }
}

/** Where in the data a value is being read. */
export class Spot {
  constructor(
    readonly reading: Reading,
    readonly path: Path = [],
    private readonly isMuted = false,
  ) {}

  get key(): string {
    return excerpt(this.path.findLast((step) => typeof step === 'string') ?? '');
  }

  /** The same spot, for when its fault has been reported already. */
  get muted(): Spot {
    return new Spot(this.reading, this.path, true);
  }

  child(step: string | number): Spot {
    return new Spot(this.reading, [...this.path, step], this.isMuted);
  }

  report(code: string, facts: Facts = {}, suggestion?: string): void {
    if (!this.isMuted) this.reading.findings.push({ path: this.path, code, facts, suggestion });
  }

  refer(section: string, id: string): void {
    if (!this.isMuted) this.reading.references.push({ section, id, path: this.path });
  }

  misshapen(value: unknown): void {
    const found = Array.isArray(value) ? 'list' : isMapping(value) ? 'map' : 'value';
    if (isBlank(value)) this.report('fault-missing', { key: this.key });
    else this.report('fault-shape', { key: this.key, found });
    this.reading.skip(value);
  }

  limit(count: number, most: number): void {
    if (count > most) this.report('fault-too-many', { key: this.key, count, most });
  }
}
