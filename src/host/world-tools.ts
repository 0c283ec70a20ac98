import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '../engine/refusal.js';
import { find, type World } from '../engine/world.js';
import type { Translator } from '../i18n/catalogue.js';
import { pool } from '../workers/pool.js';
import { vet } from '../workers/vetting.js';
import { BUNDLED, worldPath } from '../world/bundled.js';
import { worldCounts } from '../world/counts.js';
import { describeFault } from '../world/fault.js';
import { loadWorld } from '../world/load.js';
import type { FightResult } from '../world/simulation/fights.js';
import { type Playthrough, simulate } from '../world/simulation/simulate.js';
import { idFromPath } from '../world/sources.js';
import { reportBuilds } from './builds-report.js';
import { columns } from './columns.js';
import { reportDescent } from './descent-balance.js';
import { tradeReport } from './season-trade.js';
import { warReport } from './season-war.js';

const TEMPLATE = new URL('../../docs/examples/lighthouse.yml', import.meta.url);
const SCHEMA_NAME = 'world.schema.json';
const SCHEMA = new URL(`../../worlds/${SCHEMA_NAME}`, import.meta.url);
/** Far longer than an upload gets, because nobody else is waiting for the thread. */
const CHECK_MS = 600_000;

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

function regionTable(t: Translator, world: World, runs: readonly Playthrough[], heading: string[]): string {
  const ids = [...new Set(runs.flatMap(({ regions }) => [...regions.keys()]))];
  const rows = ids.map((id) => [
    t.text(world.regions.get(id)?.name ?? world.name),
    ...runs.map(({ regions }) => {
      const region = regions.get(id);
      return region ? `${region.moves} / ${region.defeats} / ${region.levels.join('–')}` : '';
    }),
  ]);
  return columns([['', ...heading], ...rows, [t('simulate-total'), ...runs.map(({ moves }) => String(moves))]]);
}

function fightTable(t: Translator, world: World, runs: readonly Playthrough[], heading: string[]): string {
  const cell = ({ won, rounds, health }: FightResult): string => (won ? `${health}% (${rounds})` : '✗');
  const rows = [...new Set(runs.flatMap(({ fights }) => [...fights.keys()]))].map((id) => {
    const { name, boss } = find(world.monsters, id);
    const cells = runs.map(({ fights }) =>
      Object.values(fights.get(id) ?? {})
        .map(cell)
        .join(' / '),
    );
    return [`${boss ? '★' : ' '} ${t.text(name)}`, ...cells];
  });
  return columns([['', ...heading], ...rows]);
}

/** Returns whether every race finished. */
export function simulateWorld(
  t: Translator,
  idOrPath: string,
  options: { seed: number; fights: boolean; builds?: boolean; season?: boolean; descent?: boolean; days: number },
): boolean {
  const world = loadWorld(worldPath(idOrPath));
  if (options.season) {
    console.log(`${tradeReport(t, world, options.seed)}\n\n${warReport(t, world, options.seed)}`);
    return true;
  }
  if (options.descent) {
    reportDescent(t, world, options);
    return true;
  }
  if (options.builds) {
    reportBuilds(t, world, options.seed);
    return true;
  }
  const races = world.races.size > 0 ? [...world.races.values()] : [undefined];
  const heading = races.map((race) => t.text(race?.class ?? t('simulate-hero')));
  const runs = races.map((race, index) => {
    const run = simulate(world, race?.id ?? null, options.seed);
    const facts = { hero: heading[index] ?? '', moves: run.moves, level: run.state.player.level };
    console.log(t(run.finished ? 'simulate-finished' : 'simulate-stuck', { ...facts, obstacle: run.obstacle ?? '?' }));
    const endings = `${run.endings.length}/${world.endings.size} (${run.endings.join(', ')})`;
    if (run.endings.length > 0) console.log(t('simulate-endings', { ...facts, endings }));
    return run;
  });
  console.log(`\n${t('simulate-regions')}\n${regionTable(t, world, runs, heading)}`);
  if (options.fights) console.log(`\n${t('simulate-fights')}\n${fightTable(t, world, runs, heading)}`);
  const moves = runs.map((run) => Math.max(1, run.moves));
  if (runs.length > 1)
    console.log(`\n${t('simulate-spread', { ratio: (Math.max(...moves) / Math.min(...moves)).toFixed(2) })}`);
  return runs.every(({ finished }) => finished);
}
