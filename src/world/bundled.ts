import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { World } from '../engine/world.js';
import { LANGUAGES, lookUpProseIn } from '../i18n/catalogue.js';
import { checkParsed, type Loaded, parseSources } from './parse.js';
import { idFromPath, readSources, readTranslations, type Source } from './sources.js';
import { translated, wordsIn } from './translations/apply.js';
import { type Entry, PoFile, poFilesOf } from './translations/po-file.js';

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
const worldFile = (id: string): URL => new URL(`../worlds/${id}.json`, import.meta.url);
/** A world's `data`, which only add-ons need, or its prose in a language. These are as the author wrote them, so the source uses the build's too. */
const partFile = (id: string, part: string): URL => new URL(`../../dist/worlds/${id}.${part}.json`, import.meta.url);

function digestOf(sources: readonly Source[]): string {
  return sources.reduce((hash, { bytes }) => hash.update(bytes), createHash('sha256')).digest('hex');
}

/** Another world might have a shorter text by chance, and must not get its translation. */
const SHORTEST_LOOKED_UP = 40;

const isLookedUp = ({ msgctxt, msgid }: Entry): boolean => !msgctxt && msgid.length >= SHORTEST_LOOKED_UP;

/** Names come in every language, since players can type any. Prose is looked up as it is read. */
function read(id: string, path: string): Loaded {
  return checkParsed(
    translated(parseSources(readSources(path), id), poFilesOf(path), { isWanted: (entry) => !isLookedUp(entry) }),
  );
}

const digests = new Map<string, string>();

/** Tells one version of a bundled world from another. */
export function bundledDigest(id: string): string {
  const digest = digests.get(id) ?? digestOf([...readSources(worldPath(id)), ...readTranslations(worldPath(id))]);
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
function built<Built extends { digest: string }>(file: URL, id: string): Built | undefined {
  const entry: Built | undefined = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
  return entry?.digest === bundledDigest(id) ? entry : undefined;
}

const baseOf = (id: string, { data }: Loaded): Base => ({ digest: bundledDigest(id), data: JSON.stringify(data) });

/** It may parse the world's files, which is work for the pool. */
export function bundledBase(id: string): Base {
  const base = bases.get(id) ?? built<Base>(partFile(id, 'data'), id) ?? baseOf(id, read(id, worldPath(id)));
  bases.set(id, base);
  return base;
}

function proseOf(id: string, language: string): { digest: string; texts: [source: string, words: string][] } {
  const sources = readTranslations(worldPath(id)).filter((source) => source.language === language);
  const entries = sources.flatMap((source) => [...new PoFile(source).entries.values()]);
  const texts = entries.filter((entry) => isLookedUp(entry) && wordsIn(entry));
  return { digest: bundledDigest(id), texts: texts.map((entry) => [entry.msgid, wordsIn(entry)]) };
}

const prose = new Map<string, ReadonlyMap<string, string>>();

// By its English, so that it also serves the past moves, and the worlds with add-ons, that hold copies of a text.
lookUpProseIn((language) => {
  const textsOf = (id: string): [string, string][] =>
    (built<ReturnType<typeof proseOf>>(partFile(id, language), id) ?? proseOf(id, language)).texts;
  if (!prose.has(language)) prose.set(language, new Map([...BUNDLED.keys()].flatMap(textsOf)));
  return prose.get(language);
});

export function writeParsedWorlds(): void {
  const keepMaps = (_: string, value: unknown): unknown => (value instanceof Map ? { $map: [...value] } : value);
  const write = (file: URL, entry: unknown): void => writeFileSync(file, JSON.stringify(entry, keepMaps));
  mkdirSync(new URL('.', worldFile(DEFAULT_WORLD)), { recursive: true });
  for (const [id, path] of BUNDLED) {
    const loaded = read(id, path);
    for (const language of LANGUAGES) write(partFile(id, language), proseOf(id, language));
    write(partFile(id, 'data'), baseOf(id, loaded));
    write(worldFile(id), { digest: bundledDigest(id), world: loaded.world });
  }
}

/** Puts the maps back, in place. As a reviver for `JSON.parse`, this would take several times as long. */
function withMaps(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const parts = value as Record<string, unknown>;
  for (const key in parts) if (typeof parts[key] === 'object') parts[key] = withMaps(parts[key]);
  return parts.$map ? new Map(parts.$map as [string, unknown][]) : parts;
}

function parsedWorld(id: string): World | undefined {
  const entry = built<{ digest: string; world: unknown }>(worldFile(id), id);
  return entry && (withMaps(entry.world) as World);
}

const loaded = new Map<string, World>();

/** A bundled world, read when it is first asked for. */
export function bundledWorld(id: string): World | undefined {
  const path = BUNDLED.get(id);
  if (path !== undefined && !loaded.has(id)) loaded.set(id, parsedWorld(id) ?? read(id, path).world);
  return loaded.get(id);
}
