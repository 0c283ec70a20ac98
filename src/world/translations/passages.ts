import { cleanLine, cleanText } from '../../i18n/markup.js';
import type { WorldData } from '../check.js';
import type { Path } from '../fault.js';
import { isMapping, type PassageKind, Reading, Spot } from '../schema/reading.js';
import { worldReader } from '../schema/world.js';

/** Something in a world's data that a translator is asked for. */
export interface Passage {
  readonly kind: PassageKind;
  readonly path: Path;
  /** The path as a PO file gives it. An entry with this as its context is for this passage alone. */
  readonly reference: string;
  /** What passages of one source must share to share a translation. Prose has none. */
  readonly context: string;
  /** The words in the main language. A list of words has commas between them. */
  readonly source: string;
  /** A text's versions by language, as the YAML has them. */
  readonly versions: Readonly<Record<string, unknown>>;
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((part, step) => Object(part)[step], data);
}

/** These lists are about the main language's own grammar. */
const UNTRANSLATED = new Set(['before-nouns', 'not-things', 'fillers', 'endings', 'verb-endings', 'fleeting']);

/** Every text of some data, sound or not, and every list of words that has any. */
export function passagesIn(data: WorldData, languages: Reading['languages']): Passage[] {
  const reading = new Reading(languages);
  const found: Pick<Passage, 'kind' | 'path'>[] = [];
  reading.onPassage = (kind, path) => found.push({ kind, path });
  worldReader.read(data, new Spot(reading));
  return found.flatMap(({ kind, path }): Passage[] => {
    const value = valueAt(data, path);
    const key = String(path.at(-1));
    const versions = isMapping(value) ? value : { [languages[0]]: value };
    const main = kind === 'words' ? [value].flat().join(', ') : versions[languages[0]];
    if (typeof main !== 'string' || !/\p{L}/u.test(main) || UNTRANSLATED.has(key)) return [];
    const source = kind === 'prose' ? cleanText(main) : cleanLine(main);
    const context = kind === 'prose' ? '' : kind === 'name' ? String(path[0]) : `${path[0]}: ${key}`;
    return [{ kind, path, reference: path.join('.'), context, source, versions: kind === 'words' ? {} : versions }];
  });
}
