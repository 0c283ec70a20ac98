import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { World } from '../engine/world.js';
import { baseNamedBy, checkJoined, isAddOn, unknownBase } from './add-ons/join.js';
import { BUNDLED, bundledBase } from './bundled.js';
import { languagesOf, type WorldData } from './check.js';
import { WorldError } from './fault.js';
import { isId } from './ids.js';
import { checkParsed, type Loaded, type Parsed, parseSources } from './parse.js';
import { idFromPath, readSources, type Source } from './sources.js';
import { translated } from './translations/apply.js';
import { type Passage, passagesIn } from './translations/passages.js';
import { type PoFile, poFilesOf } from './translations/po-file.js';

/** On the command line, a base is a bundled world, or a file or folder beside the add-on that is named for its id. */
function baseOf(addOn: Parsed, folder: string): WorldData {
  const { base, at } = baseNamedBy(addOn);
  if (BUNDLED.has(base)) return JSON.parse(bundledBase(base).data);
  const paths = isId(base) ? ['.yml', '.yaml', ''].map((ending) => join(folder, base + ending)) : [];
  const path = paths.find((each) => existsSync(each));
  const parsed = path === undefined ? undefined : parseSources(readSources(path), base);
  if (!parsed || isAddOn(parsed)) throw new WorldError([unknownBase(base, at, [...BUNDLED.keys()])]);
  return checkParsed(translated(parsed, poFilesOf(path ?? ''))).data;
}

/** A world or an add-on as its own YAML has it. An add-on comes with its base. */
interface Written {
  readonly parsed: Parsed;
  readonly base?: WorldData;
}

function written(sources: readonly Source[], fallbackId: string, folder: string): Written {
  const parsed = parseSources(sources, fallbackId);
  return { parsed, base: isAddOn(parsed) ? baseOf(parsed, folder) : undefined };
}

/** An add-on makes a world of its own id, so that trying it leaves no hero of its base with things that the base lacks. */
function checked({ parsed, base }: Written, files: readonly PoFile[]): Loaded {
  if (!base) return checkParsed(translated(parsed, files));
  const joined = checkJoined(base, [translated(parsed, files, { base })]);
  const id = String(parsed.data.id);
  const names = Object.entries(joined.world.name).map(([language, name]) => [language, `${name} + ${id}`]);
  return { ...joined, world: { ...joined.world, id, name: Object.fromEntries(names) } };
}

/** Reads a world from its files, or throws a `WorldError` with every fault in them. */
export function loadSources(
  sources: readonly Source[],
  fallbackId: string,
  folder = '.',
  files: readonly PoFile[] = [],
): Loaded {
  return checked(written(sources, fallbackId, folder), files);
}

export function loadPath(path: string): Loaded {
  return loadSources(readSources(path), idFromPath(path), dirname(path), poFilesOf(path));
}

/** Throws unless it is sound with those PO files. */
export function asWritten(path: string, files: readonly PoFile[] = []): Written {
  const world = written(readSources(path), idFromPath(path), dirname(path));
  checked(world, files);
  return world;
}

export function passagesOf(path: string): { passages: Passage[]; main: string } {
  const { parsed, base } = asWritten(path);
  return { passages: passagesIn(parsed.data, base), main: languagesOf(base ?? parsed.data)[0] };
}

export function loadWorld(path: string): World {
  return loadPath(path).world;
}
