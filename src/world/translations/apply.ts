import { cleanText } from '../../i18n/markup.js';
import { languagesOf, type WorldData } from '../check.js';
import type { Location } from '../fault.js';
import type { Parsed } from '../parse.js';
import { isBlank, isMapping } from '../schema/reading.js';
import { type Passage, passagesIn, valueAt } from './passages.js';
import { type Entry, isStale, type PoFile } from './po-file.js';

export function wordsIn(entry: Entry | undefined): string {
  return entry && !isStale(entry) ? cleanText(entry.msgstr[0] ?? '') : '';
}

/** What holds a passage. Something without a name may be written as nothing at all or, if a detail, as its text alone. */
function holderOf(data: WorldData, { path, isId }: Passage): Record<string, unknown> {
  const holder = valueAt(data, path.slice(0, -1));
  const isWhole = isMapping(holder) && (path.at(-3) !== 'details' || 'text' in holder);
  if (!isId || isWhole) return Object(holder);
  const whole = isBlank(holder) || holder === 'null' ? {} : { text: holder };
  Object(valueAt(data, path.slice(0, -2)))[path.at(-2) ?? ''] = whole;
  return whole;
}

/**
 * Writes translations into a world's data, as if its YAML had them. One that is stale or missing is left out, and so
 * falls back on the main language. A fault in one is laid at its line of the PO file. An add-on needs its `base`.
 */
export function translated(
  parsed: Parsed,
  files: readonly PoFile[],
  { base, isWanted = () => true }: { base?: WorldData; isWanted?: (entry: Entry) => boolean } = {},
): Parsed {
  const languages = languagesOf(base ?? parsed.data);
  const others = files.filter(({ language }) => language !== languages[0]);
  if (others.length === 0) return parsed;
  const data = structuredClone(parsed.data);
  const origins = new Map<string, () => Location>();
  for (const passage of passagesIn(data, base)) {
    const { kind, path, reference, source, versions } = passage;
    const given = others.flatMap((file) => {
      const entry = file.entryFor(passage);
      return entry && isWanted(entry) && wordsIn(entry) ? [{ file, words: wordsIn(entry) }] : [];
    });
    // A world's own texts all become maps, to which an add-on can add a language.
    if (given.length === 0 && (base || passage.isId)) continue;
    const [holder, key] = [holderOf(data, passage), String(path.at(-1))];
    if (kind === 'words') {
      const list = [holder[key]].flat();
      for (const { file, words } of given)
        for (const word of words.split(',').map((each) => each.trim()))
          if (word && !list.includes(word))
            origins.set(`${reference}.${list.push(word) - 1}`, () => file.locate(source));
      holder[key] = list;
      continue;
    }
    for (const { file } of given) origins.set(`${reference}.${file.language}`, () => file.locate(source));
    // An add-on's plain text replaces the base's in every language, and as a map it must say so.
    const isOverride =
      path.length > 1 &&
      typeof holder[key] === 'string' &&
      path.every((step) => typeof step === 'string') &&
      valueAt(base, path) !== undefined;
    if (isOverride) delete holder[key];
    holder[isOverride ? `${key}!` : key] = {
      ...versions,
      ...Object.fromEntries(given.map(({ file, words }) => [file.language, words])),
    };
  }
  const added = others.map(({ language }) => language).filter((language) => !languages.includes(language));
  data.languages = [...new Set([...(base ? [data.languages ?? []].flat() : languages), ...added])];
  return { ...parsed, data, locate: (path) => origins.get(path.join('.'))?.() ?? parsed.locate(path) };
}
