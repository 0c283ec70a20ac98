import type { GetTextTranslations } from 'gettext-parser';
import { wordsIn } from './apply.js';
import type { Passage } from './passages.js';
import { type Entry, isStale, keyOf, type PoFile, po } from './po-file.js';

const WORDS_NOTE = 'Words that players may type for this, with commas between them. Any number will do.';

export interface Updated {
  readonly text: Buffer;
  readonly counts: { readonly total: number; readonly done: number; readonly stale: number };
}

const referencesOf = ({ comments }: Entry): string[] => comments?.reference?.split(/\s+/) ?? [];

function byContext(entries: Iterable<Entry>): GetTextTranslations['translations'] {
  const contexts: GetTextTranslations['translations'] = Object.create(null);
  // The file is written in the order of these keys, and a world's own order is the one to translate in.
  for (const [index, entry] of [...entries].entries()) contexts[index + 1] = { [entry.msgid]: entry };
  return contexts;
}

/** Each passage with the entry that serves it. One whose own translation differs from its likes' gets its own. */
function grouped(passages: readonly Passage[], language: string, old: PoFile | undefined): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  const taken = new Set(
    [...(old?.entries.values() ?? [])].flatMap((entry) => (entry.msgstr[0] ? referencesOf(entry) : [])),
  );
  for (const passage of passages) {
    const { kind, reference, context, source, versions } = passage;
    // What the YAML has is only a start, and is no newer than what the file has made of it.
    const inYaml = taken.has(reference) ? undefined : versions[language];
    const known = old?.entryFor(passage) ?? old?.obsolete.get(keyOf(context, source));
    const words = known?.msgstr[0] || (typeof inYaml === 'string' ? inYaml : '');
    const shared = entries.get(keyOf(context, source))?.msgstr[0];
    const msgctxt = known?.msgctxt === reference || (shared && words && shared !== words) ? reference : context;
    const earlier = entries.get(keyOf(msgctxt, source));
    const comments = {
      ...known?.comments,
      extracted: kind === 'words' ? WORDS_NOTE : undefined,
      reference: [...(earlier ? referencesOf(earlier) : []), reference].join('\n'),
    };
    entries.set(keyOf(msgctxt, source), {
      msgctxt: msgctxt || undefined,
      msgid: source,
      msgstr: [words || earlier?.msgstr[0] || ''],
      comments,
    });
  }
  return entries;
}

/** An entry for one passage goes by its path, which may be another's once the passages of that source have moved. */
function markMoved(entries: Map<string, Entry>, old: PoFile | undefined): void {
  const placesOf = (all: Iterable<Entry>, source: string): string =>
    [...all]
      .flatMap((entry) => (entry.msgid === source ? referencesOf(entry) : []))
      .sort()
      .filter((path, index, paths) => path !== paths[index - 1])
      .join();
  for (const [key, entry] of entries) {
    const isPlaced = /\.\d+(\.|$)/.test(entry.msgctxt ?? '') && old?.entries.has(key);
    if (old && isPlaced && placesOf(old.entries.values(), entry.msgid) !== placesOf(entries.values(), entry.msgid))
      entry.comments = { ...entry.comments, flag: 'fuzzy' };
  }
}

/**
 * A PO file for a world as it is now. What is done is kept. A text whose source has changed keeps its translation,
 * marked as stale beside the old source, and one that has gone is kept as obsolete.
 */
export function updated(passages: readonly Passage[], world: string, language: string, old?: PoFile): Updated {
  const entries = grouped(passages, language, old);
  markMoved(entries, old);
  const gone = new Map(
    [...(old?.obsolete ?? []), ...(old?.entries ?? [])].filter(([key, entry]) => !entries.has(key) && entry.msgstr[0]),
  );
  const wasAt = new Map(
    [...gone.values()].flatMap((entry) => referencesOf(entry).map((path) => [path, entry] as const)),
  );
  for (const [key, entry] of entries) {
    const before = entry.msgstr[0]
      ? undefined
      : referencesOf(entry)
          .map((path) => wasAt.get(path))
          .find(Boolean);
    if (!before) continue;
    const previous = before.comments?.previous || `msgid ${JSON.stringify(before.msgid)}`;
    const comments = { ...entry.comments, translator: before.comments?.translator, flag: 'fuzzy', previous };
    entries.set(key, { ...entry, msgstr: before.msgstr, comments });
    gone.delete(keyOf(before.msgctxt, before.msgid));
  }
  const headers = {
    'Project-Id-Version': world,
    'MIME-Version': '1.0',
    'Content-Transfer-Encoding': '8bit',
    ...old?.headers,
    Language: language.replace('-', '_'),
    'Content-Type': 'text/plain; charset=utf-8',
  };
  const all = [...entries.values()];
  const obsolete = [...gone.values()].map((entry) => ({
    ...entry,
    comments: { ...entry.comments, reference: undefined },
  }));
  const file = { charset: 'utf-8', headers, translations: byContext(all), obsolete: byContext(obsolete) };
  return {
    text: po().compile(file, { foldLength: 0 }),
    counts: { total: all.length, done: all.filter(wordsIn).length, stale: all.filter(isStale).length },
  };
}
