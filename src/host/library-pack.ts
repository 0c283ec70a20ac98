import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** What the build writes about a pack of libraries. */
export interface PackLabel {
  /** The packages that it was made for. */
  readonly names: readonly string[];
  /** Those and all that they need, by their folders under `node_modules`. */
  readonly versions: Readonly<Record<string, string>>;
  readonly compiledFor: string;
}

type Load = (name: string) => unknown;

/** V8 makes only a rough check that compiled code is its own. */
export const THIS_NODE = `${process.version} ${process.platform} ${process.arch}`;

export const PACK_FILES = { label: 'libraries.json', source: 'libraries.js', compiled: 'libraries.bin' } as const;

function versionIn(folder: string): unknown {
  const path = join(folder, 'package.json');
  return existsSync(path) && JSON.parse(readFileSync(path, 'utf8')).version;
}

function isAsInstalled({ names: [first = ''], versions }: PackLabel, require: NodeJS.Require): boolean {
  const root = require.resolve.paths(first)?.find((folder) => existsSync(join(folder, first))) ?? '';
  return Object.entries(versions).every(([folder, version]) => versionIn(join(root, folder)) === version);
}

/** Runs the pack's source, which gives a function for each name that loads that package. */
export function runPack(folder: string, cachedData?: Buffer): { script: Script; load: Load } {
  const filename = join(folder, PACK_FILES.source);
  const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
  const packages: Record<string, () => unknown> = script.runInThisContext()(createRequire(filename), folder);
  return { script, load: (name) => packages[name]?.() };
}

/**
 * Gives a `require` for the packages that the build joined into one file and compiled, which loads in a quarter of the
 * time. The pack only stands in for them: once `npm update` has changed any of them, the installed ones are loaded.
 */
export function openPack(folder: string): Load {
  const require = createRequire(join(folder, PACK_FILES.source));
  const label: PackLabel = require(`./${PACK_FILES.label}`);
  if (!isAsInstalled(label, require)) return require;
  const compiled = label.compiledFor === THIS_NODE ? readFileSync(join(folder, PACK_FILES.compiled)) : undefined;
  return runPack(folder, compiled).load;
}
