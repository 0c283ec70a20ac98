import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '../engine/refusal.js';
import type { World } from '../engine/world.js';
import { unexaminedAt } from '../features/explore/parser/unexamined.js';
import { languageOf, type Translator, translator } from '../i18n/catalogue.js';
import { closestLanguage } from '../i18n/languages.js';
import { pool } from '../workers/pool.js';
import { vet } from '../workers/vetting.js';
import { BUNDLED, worldPath } from '../world/bundled.js';
import { worldCounts } from '../world/counts.js';
import { describeFault } from '../world/fault.js';
import { loadWorld, passagesOf } from '../world/load.js';
import { idFromPath, readTranslations, translationPrefix } from '../world/sources.js';
import { PoFile } from '../world/translations/po-file.js';
import { updated } from '../world/translations/update.js';
import { asOneFile } from '../world/yaml/one-file.js';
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
  const language = closestLanguage(t.language, world.languages) ? t.language : languageOf(world.languages[0]);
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

function writeOrRefuse(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    throw new Refusal('file-unwritable', { path });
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
  writeOrRefuse(file, () => {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: 'wx' });
    if (!existsSync(schema)) copyFileSync(SCHEMA, schema);
  });
  // A bare name that is also a bundled world's id would play that world instead.
  console.log(t('world-written', { file, path: BUNDLED.has(path) ? `./${path}` : path }));
}

/** Writes a world's PO file for a language, or brings it up to date. A broken one is left as it is. */
export function translateWorld(t: Translator, idOrPath: string, language: string): void {
  const path = worldPath(idOrPath);
  const { passages, main } = passagesOf(path);
  if (language === main) throw new Refusal('translate-main', { language });
  const old = readTranslations(path).find((source) => source.language === language);
  const file = old?.file ?? `${translationPrefix(path)}${language}.po`;
  const { text, counts } = updated(passages, idFromPath(path), language, old && new PoFile(old));
  writeOrRefuse(file, () => {
    writeFileSync(`${file}.new`, text);
    renameSync(`${file}.new`, file);
  });
  console.log(t('translate-written', { file, ...counts }));
  if (!languageOf(language)) console.log(t('translate-unspoken', { language }));
}

export function packWorld(idOrPath: string): void {
  process.stdout.write(asOneFile(idOrPath));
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
