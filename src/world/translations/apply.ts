import { cleanText } from '../../i18n/markup.js';
import { languagesOf } from '../check.js';
import type { Location, Path } from '../fault.js';
import type { Parsed } from '../parse.js';
import type { Reading } from '../schema/reading.js';
import { type Passage, passagesIn, valueAt } from './passages.js';
import { type Entry, isStale, type PoFile } from './po-file.js';

export function wordsIn(entry: Entry | undefined): string {
  return entry && !isStale(entry) ? cleanText(entry.msgstr[0] ?? '') : '';
}

/** Whether an entry can be found by its source alone, and is nothing that a player would type. */
export const isPlainProse = (entry: Entry): boolean => !entry.msgctxt;

function replace(data: unknown, path: Path, value: unknown): void {
  Object(valueAt(data, path.slice(0, -1)))[path.at(-1) ?? ''] = value;
}

/**
 * Writes translations into a world's data, as if its YAML had them. One that is stale or missing is left out, and so
 * falls back on the main language. A fault in one is laid at its line of the PO file.
 */
export function translated(
  parsed: Parsed,
  files: readonly PoFile[],
  options: { languages?: Reading['languages']; isWanted?: (entry: Entry) => boolean } = {},
): Parsed {
  const { languages = languagesOf(parsed.data), isWanted = () => true } = options;
  const others = files.filter(({ language }) => language !== languages[0]);
  if (others.length === 0) return parsed;
  const data = structuredClone(parsed.data);
  const origins = new Map<string, () => Location>();
  const add = (passage: Passage): unknown => {
    const { kind, path, reference, source, versions } = passage;
    const given = others.flatMap((file) => {
      const entry = file.entryFor(passage);
      return entry && isWanted(entry) && wordsIn(entry) ? [{ file, words: wordsIn(entry) }] : [];
    });
    if (kind !== 'words') {
      for (const { file } of given) origins.set(`${reference}.${file.language}`, () => file.locate(source));
      return { ...versions, ...Object.fromEntries(given.map(({ file, words }) => [file.language, words])) };
    }
    const list = [valueAt(data, path)].flat();
    for (const { file, words } of given)
      for (const word of words.split(',').map((each) => each.trim()))
        if (word && !list.includes(word)) origins.set(`${reference}.${list.push(word) - 1}`, () => file.locate(source));
    return list;
  };
  for (const passage of passagesIn(data, languages)) replace(data, passage.path, add(passage));
  data.languages = [...new Set([...languages, ...others.map(({ language }) => language)])];
  return { ...parsed, data, locate: (path) => origins.get(path.join('.'))?.() ?? parsed.locate(path) };
}
