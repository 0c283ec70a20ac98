import { createRequire } from 'node:module';
import type { GetTextTranslation, GetTextTranslations, PoParser } from 'gettext-parser';
import { excerpt, fail, type Location } from '../fault.js';
import { decode, readTranslations, type TranslationSource } from '../sources.js';
import type { Passage } from './passages.js';

export type Entry = GetTextTranslation;

/** Loaded when it is first needed, which in a running bot is never. */
export const po = (): PoParser => createRequire(import.meta.url)('gettext-parser').po;

export const keyOf = (context: string | undefined, source: string): string => `${context ?? ''}\u0004${source}`;

/** Marked as needing a translator's eye, as when its source has changed. */
export const isStale = ({ comments }: Entry): boolean => /\bfuzzy\b/.test(comments?.flag ?? '');

function entriesOf(contexts: GetTextTranslations['translations'] = {}): Map<string, Entry> {
  const entries = Object.values(contexts).flatMap(Object.values<Entry>);
  return new Map(
    entries.filter(({ msgid }) => msgid !== '').map((entry) => [keyOf(entry.msgctxt, entry.msgid), entry]),
  );
}

/** How much of a source is sure to stand on one line, wherever a tool has wrapped it. */
const UNWRAPPED = 40;

/** One language's translations of a world. */
export class PoFile {
  readonly language: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly entries: ReadonlyMap<string, Entry>;
  /** Those whose source the world no longer had when the file was last brought up to date. */
  readonly obsolete: ReadonlyMap<string, Entry>;
  private readonly file: string;
  private readonly text: string;

  constructor(source: TranslationSource) {
    ({ file: this.file, language: this.language } = source);
    this.text = decode(source);
    const { headers = {}, translations, obsolete } = this.parse();
    [this.headers, this.entries, this.obsolete] = [headers, entriesOf(translations), entriesOf(obsolete)];
  }

  private parse(): GetTextTranslations {
    try {
      return po().parse(this.text, { validation: true });
    } catch (error) {
      const { lineNumber, message } = Object(error);
      // A fault of a whole entry is reported by its source, and not by its line.
      const [, source = ''] = /"(.*)" in ".*" context/s.exec(message) ?? [];
      // The library takes a source such as "constructor" for one that it has met already.
      if (source in Object.prototype && message.startsWith('Duplicate')) return po().parse(this.text);
      // A lost quote is noticed on the line after its own.
      const line = lineNumber ? lineNumber - Number(message.includes('End-of-line')) : this.locate(source).line;
      return fail(this.file, line, 'fault-po', {
        problem: excerpt(message.replace(/^.*?: /, '')),
      });
    }
  }

  locate(source: string): Location {
    const start = JSON.stringify(source.slice(0, UNWRAPPED).split('\n')[0]);
    const index = [`msgid ${start}`, start.slice(0, -1)]
      .map((words) => this.text.lastIndexOf(words))
      .find((at) => at >= 0);
    return { file: this.file, line: this.text.slice(0, index ?? 0).split('\n').length };
  }

  /** The entry for one passage alone, or else for all that are like it. */
  entryFor({ reference, context, source }: Passage): Entry | undefined {
    return this.entries.get(keyOf(reference, source)) ?? this.entries.get(keyOf(context, source));
  }
}

export const poFilesOf = (path: string): PoFile[] => readTranslations(path).map((source) => new PoFile(source));
