import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { World } from '../engine/world.js';
import { checkParsed, type Loaded, parseSources } from './parse.js';
import { idFromPath, readSources, type Source } from './sources.js';

const FOLDER = fileURLToPath(new URL('../../worlds', import.meta.url));

export const DEFAULT_WORLD = 'arcanum';

/** The worlds that ship with the game: their paths by id. */
export const BUNDLED: ReadonlyMap<string, string> = new Map(
  readdirSync(FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() || entry.name.endsWith('.yml'))
    .map(({ name }) => [idFromPath(name), join(FOLDER, name)]),
);

/** A bundled world's id stands for its path. */
export function worldPath(idOrPath: string): string {
  return BUNDLED.get(idOrPath) ?? idOrPath;
}

/** Written by the build beside the compiled code. Running from source, there is none. */
const PARSED = new URL('../worlds.json', import.meta.url);
/** Their data is kept apart, as only add-ons need it. */
const BASES = new URL('../bases.json', import.meta.url);

function digestOf(sources: readonly Source[]): string {
  return sources.reduce((hash, { bytes }) => hash.update(bytes), createHash('sha256')).digest('hex');
}

const read = (id: string, path: string): Loaded => checkParsed(parseSources(readSources(path), id));

const digests = new Map<string, string>();

/** Tells one version of a bundled world from another. */
export function bundledDigest(id: string): string {
  const digest = digests.get(id) ?? digestOf(readSources(worldPath(id)));
  digests.set(id, digest);
  return digest;
}

/** One version of a bundled world, with its data as JSON, which is what add-ons are joined to. */
export interface Base {
  readonly digest: string;
  readonly data: string;
}

const bases = new Map<string, Base>();

/** What the build stored of a world, unless its files have been edited since. */
function built<Entry extends { digest: string }>(file: URL, id: string): Entry | undefined {
  const entry: Entry | undefined = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8'))[id] : undefined;
  return entry?.digest === bundledDigest(id) ? entry : undefined;
}

const baseOf = (id: string, { data }: Loaded): Base => ({ digest: bundledDigest(id), data: JSON.stringify(data) });

/** It may parse the world's files, which is work for the pool. */
export function bundledBase(id: string): Base {
  const base = bases.get(id) ?? built<Base>(BASES, id) ?? baseOf(id, read(id, worldPath(id)));
  bases.set(id, base);
  return base;
}

export function writeParsedWorlds(): void {
  const all = [...BUNDLED].map(([id, path]) => [id, read(id, path)] as const);
  writeFileSync(BASES, JSON.stringify(Object.fromEntries(all.map(([id, each]) => [id, baseOf(id, each)]))));
  const entries = all.map(([id, { world }]) => [id, { digest: bundledDigest(id), world }]);
  const keepMaps = (_: string, value: unknown): unknown => (value instanceof Map ? { $map: [...value] } : value);
  writeFileSync(PARSED, JSON.stringify(Object.fromEntries(entries), keepMaps));
}

/** Puts the maps back, in place. As a reviver for `JSON.parse`, this would take several times as long. */
function withMaps(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const parts = value as Record<string, unknown>;
  for (const key in parts) if (typeof parts[key] === 'object') parts[key] = withMaps(parts[key]);
  return parts.$map ? new Map(parts.$map as [string, unknown][]) : parts;
}

function parsedWorld(id: string): World | undefined {
  const entry = built<{ digest: string; world: unknown }>(PARSED, id);
  return entry && (withMaps(entry.world) as World);
}

const loaded = new Map<string, World>();

/** A bundled world, read when it is first asked for. */
export function bundledWorld(id: string): World | undefined {
  const path = BUNDLED.get(id);
  if (path !== undefined && !loaded.has(id)) loaded.set(id, parsedWorld(id) ?? read(id, path).world);
  return loaded.get(id);
}
