import { stringify } from 'yaml';
import { loadSources } from '../load.js';
import { idFromPath, readSources } from '../sources.js';

const joined = new Map<string, Buffer>();

/** A world as the single file that an upload needs. A folder's files are merged, and lose their comments. */
export function asOneFile(path: string): Buffer {
  let bytes = joined.get(path);
  if (!bytes) {
    const sources = readSources(path);
    const [only, second] = sources;
    const merged = (): string =>
      stringify(loadSources(sources, idFromPath(path)).data, { schema: 'failsafe', lineWidth: 120 });
    bytes = Buffer.from(only && !second ? only.bytes : Buffer.from(merged()));
    joined.set(path, bytes);
  }
  return bytes;
}
