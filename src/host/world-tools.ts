import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '../engine/refusal.js';
import type { World } from '../engine/world.js';
import { unexaminedAt } from '../features/explore/parser/unexamined.js';
import { languageOf, type Translator, translator } from '../i18n/catalogue.js';
import { pool } from '../workers/pool.js';
import { vet } from '../workers/vetting.js';
import { BUNDLED, worldPath } from '../world/bundled.js';
import { worldCounts } from '../world/counts.js';
import { describeFault } from '../world/fault.js';
import { loadWorld } from '../world/load.js';
import { idFromPath } from '../world/sources.js';
import { reportBuilds } from './reports/builds.js';
import { reportCampaign } from './reports/campaign.js';
import { reportDescent } from './reports/descent.js';
import { reportFront } from './reports/front.js';
import { tradeReport } from './reports/trade.js';

const TEMPLATE = new URL('../../docs/examples/lighthouse.yml', import.meta.url);
const SCHEMA_NAME = 'world.schema.json';
const SCHEMA = new URL(`../../worlds/${SCHEMA_NAME}`, import.meta.url);
/** Far longer than an upload gets, because nobody else is waiting for the worker. */
const CHECK_MS = 600_000;
const MOST_PLACES_READ = 1000;

/** The descriptions are read in the author's own language if the world has it, and otherwise in its main one. */
function unexaminedLines(t: Translator, world: World): string[] {
  const language = world.languages.includes(t.language) ? t.language : languageOf(world.languages[0]);
  const places = language ? [...world.places.values()].slice(0, MOST_PLACES_READ) : [];
  return places.flatMap((place) => {
    const phrases = unexaminedAt({ t: translator(language), world }, place);
    return phrases.length > 0 ? t('world-unexamined', { place: place.id, phrases: phrases.join('; ') }) : [];
  });
}

export async function checkWorld(t: Translator, idOrPath: string): Promise<void> {
  const path = worldPath(idOrPath);
  const verdict = await vet(path, pool.run('verdict', path, CHECK_MS));
  if ('faults' in verdict) {
    const { faults, counts } = verdict;
    const report = [...faults.map((fault) => describeFault(t, fault)), t('world-faulty', { count: faults.length })];
    if (counts) report.push(t('world-counts', counts));
    console.error(report.join('\n'));
    process.exitCode = 1;
  } else {
    const { world, warnings } = verdict;
    for (const warning of warnings) console.log(describeFault(t, warning));
    for (const line of unexaminedLines(t, world)) console.log(line);
    console.log(`${t('world-sound', { name: world.name })}\n${t('world-counts', worldCounts(world))}`);
  }
}

/** Writes the example world to a YAML file, or into a folder, with the schema for editors beside it. */
export function newWorld(t: Translator, path: string): void {
  const file = /\.ya?ml$/i.test(path) ? path : join(path, 'world.yml');
  if (existsSync(file)) throw new Refusal('file-exists', { path: file });
  const id = BUNDLED.has(idFromPath(path)) ? `my-${idFromPath(path)}` : idFromPath(path);
  const text = readFileSync(TEMPLATE, 'utf8')
    .replace(/\$schema=\S+/, () => `$schema=./${SCHEMA_NAME}`)
    .replace(/^id: \S+/m, `id: ${id}`);
  const schema = join(dirname(file), SCHEMA_NAME);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: 'wx' });
    if (!existsSync(schema)) copyFileSync(SCHEMA, schema);
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    throw new Refusal('file-unwritable', { path: file });
  }
  // A bare name that is also a bundled world's id would play that world instead.
  console.log(t('world-written', { file, path: BUNDLED.has(path) ? `./${path}` : path }));
}

/** Returns whether every race finished. */
export async function simulateWorld(
  t: Translator,
  idOrPath: string,
  options: { seed: number; fights: boolean; days: number } & Partial<
    Record<'builds' | 'season' | 'descent' | 'front', boolean>
  >,
): Promise<boolean> {
  const world = loadWorld(worldPath(idOrPath));
  const { seed } = options;
  if (options.season) console.log(tradeReport(t, world, seed));
  else if (options.front) await reportFront(t, world, seed);
  else if (options.descent) await reportDescent(t, world, options);
  else if (options.builds) reportBuilds(t, world, seed);
  else return reportCampaign(t, world, options);
  return true;
}
