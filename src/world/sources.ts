import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { LANGUAGE_CODE, languageCode } from '../i18n/languages.js';
import { fail } from './fault.js';
import { toId } from './ids.js';

export const MOST_BYTES = 2 * 1024 * 1024;

/** One file of a world, as it was saved. */
export interface Source {
  readonly file: string;
  readonly bytes: Uint8Array;
}

export function ensureSize(file: string, bytes: number): void {
  if (bytes > MOST_BYTES) fail(file, 1, 'fault-too-large', { megabytes: MOST_BYTES / 1024 / 1024 });
}

/** The id that a world gets when it names none: that of its file or folder. */
export function idFromPath(path: string): string {
  return toId(basename(resolve(path)).replace(/\.ya?ml$/i, '')) || 'world';
}

function yamlFilesIn(folder: string, depth: number): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return depth > 0 ? yamlFilesIn(path, depth - 1) : [];
      return /\.ya?ml$/i.test(entry.name) ? [path] : [];
    });
}

function readOrFail<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    return fail(path, 1, error.code === 'ENOENT' ? 'fault-not-found' : 'fault-unreadable');
  }
}

/** Reads one YAML file, or all of those in a folder and up to three levels below it. */
export function readSources(path: string): Source[] {
  return readOrFail(path, () => {
    const files = statSync(path).isDirectory() ? yamlFilesIn(path, 3) : [path];
    if (files.length === 0) fail(path, 1, 'fault-no-files');
    const bytes = files.reduce((sum, file) => sum + statSync(file).size, 0);
    ensureSize(path, bytes);
    return files.map((file) => ({ file, bytes: readFileSync(file) }));
  });
}

export interface TranslationSource extends Source {
  readonly language: string;
}

/** What the names of a world's PO files begin with: `castle/` for a folder, and `castle.` for `castle.yml`. */
export function translationPrefix(path: string): string {
  return existsSync(path) && statSync(path).isDirectory() ? join(path, sep) : `${path.replace(/\.ya?ml$/i, '')}.`;
}

/** Reads the PO files beside a world. Each is named for its language. */
export function readTranslations(path: string): TranslationSource[] {
  const pattern = `${translationPrefix(path)}*`;
  const [folder, prefix] = [dirname(pattern), basename(pattern).slice(0, -1)];
  return readOrFail(path, () =>
    readdirSync(folder)
      .sort()
      .flatMap((name) => {
        // In a folder, `world.es.po` serves as well as `es.po`.
        const [, stem = '', code = ''] = /^(.*\.)?([\w-]+)\.po$/i.exec(name) ?? [];
        const [file, language] = [join(folder, name), languageCode(code)];
        if (name.startsWith('.') || (prefix && stem !== prefix) || !LANGUAGE_CODE.test(language)) return [];
        ensureSize(file, statSync(file).size);
        return { file, language, bytes: readFileSync(file) };
      }),
  );
}

/** UTF-16 is known by its byte-order mark or, without one, by the zero half of a Latin first letter. */
export function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** The text of a file however it was saved, or `undefined` if it is in no Unicode encoding. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    const text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    return text.replace(/^\ufeff+/, '').replace(/\r{1,2}\n|\r/g, '\n');
  } catch {
    return undefined;
  }
}

export function decode({ file, bytes }: Source): string {
  const text = decodeText(bytes);
  if (text !== undefined) return text.normalize('NFC');
  const readable = new TextDecoder().decode(bytes).split('\ufffd')[0] ?? '';
  return fail(file, readable.split('\n').length, 'fault-encoding');
}
