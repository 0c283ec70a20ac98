import type { WorldData } from '../check.js';
import { excerpt, type Fault, type Location, type Path } from '../fault.js';
import { isBlank, isMapping } from '../schema/reading.js';
import { SECTIONS } from '../schema/world.js';
import type { Damage, WorldDocument } from './document.js';

export interface Merged {
  readonly data: WorldData;
  /** The file and line that a path into the data came from. */
  locate(path: Path): Location;
}

/** Makes one world of its files. Any file may add to a section, and everything else is defined once. */
export function merge(documents: readonly WorldDocument[], { faults, unread }: Damage): Merged {
  const settings = new Map<string, unknown>();
  const sections = new Map<string, Map<string, unknown>>();
  const owners = new Map<string, WorldDocument>();

  const reject = (document: WorldDocument, path: Path, value: unknown, code: string, facts: Fault['facts']): void => {
    const key = excerpt(path.at(-1));
    faults.push({ file: document.file, line: document.lineOf(path), code, facts: { key, ...facts } });
    unread.push(value);
  };
  const claim = (document: WorldDocument, path: Path, value: unknown, into: Map<string, unknown>): void => {
    const other = owners.get(path.join('\n'));
    if (other) reject(document, path, value, 'fault-defined-twice', { file: other.file });
    else {
      owners.set(path.join('\n'), document);
      into.set(String(path.at(-1)), value);
    }
  };

  for (const document of documents) {
    for (const [key, value] of Object.entries(document.data)) {
      if (isBlank(value)) continue;
      if (!Object.hasOwn(SECTIONS, key)) claim(document, [key], value, settings);
      else if (isMapping(value)) {
        const section = sections.get(key) ?? new Map<string, unknown>();
        sections.set(key, section);
        owners.set(key, document);
        for (const [id, body] of Object.entries(value)) claim(document, [key, id], body, section);
      } else if (value !== 'null' && !(Array.isArray(value) && value.length === 0)) {
        reject(document, [key], value, 'fault-shape', { found: Array.isArray(value) ? 'list' : 'value' });
      }
    }
  }
  const main = owners.get('start') ?? owners.get('id') ?? owners.get('name') ?? documents[0];
  return {
    data: Object.fromEntries([...settings, ...[...sections].map(([key, all]) => [key, Object.fromEntries(all)])]),
    locate(path) {
      const owner = owners.get(path.slice(0, 2).join('\n')) ?? owners.get(String(path[0])) ?? main;
      return { file: owner?.file ?? '', line: owner?.lineOf(path) ?? 1 };
    },
  };
}
