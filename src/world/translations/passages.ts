import { cleanLine, cleanText } from '../../i18n/markup.js';
import { languagesOf, type WorldData } from '../check.js';
import type { Path } from '../fault.js';
import { isBlank, isMapping, type PassageKind, Reading, Spot } from '../schema/reading.js';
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
  /** It is the name of something that has none but its id. */
  readonly isId: boolean;
  /** A text's versions by language, as the YAML has them. */
  readonly versions: Readonly<Record<string, unknown>>;
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((part, step) => Object(part)[step], data);
}

/** These lists are about the main language's own grammar. */
const UNTRANSLATED = new Set(['before-nouns', 'not-things', 'fillers', 'endings', 'verb-endings', 'fleeting']);

/** Every text of a world's data, sound or not, and every list of words that has any. An add-on needs its `base`. */
export function passagesIn(data: WorldData, base?: WorldData): Passage[] {
  const reading = new Reading(languagesOf(base ?? data));
  const [main] = reading.languages;
  const found: Pick<Passage, 'kind' | 'path'>[] = [];
  reading.onPassage = (kind, path) => found.push({ kind, path });
  worldReader.read(data, new Spot(reading));
  return found.flatMap(({ kind, path }): Passage[] => {
    const key = String(path.at(-1)).replace(/!$/, '');
    const isId = kind === 'name' && isBlank(valueAt(data, path));
    if (UNTRANSLATED.has(key) || (isId && valueAt(base, path.slice(0, -1)) !== undefined)) return [];
    const value = isId ? path.at(-2) : valueAt(data, path);
    const versions = isMapping(value) ? value : { [main]: value };
    const words = kind === 'words' ? [value].flat().join(', ') : versions[main];
    if (typeof words !== 'string' || !/\p{L}/u.test(words)) return [];
    const source = kind === 'prose' ? cleanText(words) : cleanLine(words);
    const context = kind === 'prose' ? '' : kind === 'name' ? String(path[0]) : `${path[0]}: ${key}`;
    return [
      { kind, path, reference: path.join('.'), context, source, isId, versions: kind === 'words' ? {} : versions },
    ];
  });
}
