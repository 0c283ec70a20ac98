import { stringify } from 'yaml';
import { bundledBase, worldPath } from '../bundled.js';
import { asWritten, loadPath, poFilesOf } from '../load.js';
import { readSources } from '../sources.js';
import { translated } from '../translations/apply.js';

/**
 * A world as the single file that an upload needs, with its translations. Several files are merged, and lose their
 * comments. A bundled world's prose needs none, since the game has them.
 */
export function asOneFile(idOrPath: string): Buffer {
  const path = worldPath(idOrPath);
  const [only, second] = readSources(path);
  const merged = (data: unknown): Buffer => Buffer.from(stringify(data, { schema: 'failsafe', lineWidth: 120 }));
  if (path !== idOrPath)
    return only && !second ? Buffer.from(only.bytes) : merged(JSON.parse(bundledBase(idOrPath).data));
  loadPath(path);
  const [{ parsed, languages }, files] = [asWritten(path), poFilesOf(path)];
  return only && !second && files.length === 0
    ? Buffer.from(only.bytes)
    : merged(translated(parsed, files, { languages }).data);
}
