import { stringify } from 'yaml';
import { BUNDLED, bundledBase, worldPath } from '../bundled.js';
import { asWritten } from '../load.js';
import { ensureSize, readSources, readTranslations } from '../sources.js';
import { translated } from '../translations/apply.js';
import { poFilesOf } from '../translations/po-file.js';

function dataOf(idOrPath: string): unknown {
  if (BUNDLED.has(idOrPath)) return JSON.parse(bundledBase(idOrPath).data);
  const files = poFilesOf(idOrPath);
  const { parsed, base } = asWritten(idOrPath, files);
  return translated(parsed, files, { base }).data;
}

/**
 * A world as the single file that an upload needs, with its translations. Several files are merged, and lose their
 * comments. A bundled world's prose needs none, since the game has them.
 */
export function asOneFile(idOrPath: string): Buffer {
  const path = worldPath(idOrPath);
  const [only, second] = [...readSources(path), ...readTranslations(path)];
  const bytes = Buffer.from(
    only && !second ? only.bytes : Buffer.from(stringify(dataOf(idOrPath), { schema: 'failsafe', lineWidth: 120 })),
  );
  ensureSize(path, bytes.length);
  return bytes;
}
