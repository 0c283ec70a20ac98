import { find, type World } from '../../engine/world.js';
import type { Translator } from '../../i18n/catalogue.js';
import type { FightResult } from '../../world/simulation/fights.js';
import { type Playthrough, simulate } from '../../world/simulation/simulate.js';
import { columns } from './columns.js';

const MOST_SHOWN = 60;

function trailText(lines: readonly string[]): string {
  return (lines.length > MOST_SHOWN ? ['…', ...lines.slice(-MOST_SHOWN)] : lines).map((line) => `\n  ${line}`).join('');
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

/** Prints how each race fares, and returns whether all of them finished. */
export function reportCampaign(
  t: Translator,
  world: World,
  { seed, fights }: { seed: number; fights: boolean },
): boolean {
  const races = world.races.size > 0 ? [...world.races.values()] : [undefined];
  const heading = races.map((race) => t.text(race?.class ?? t('simulate-hero')));
  const runs = races.map((race, index) => {
    const run = simulate(world, race?.id ?? null, seed);
    const facts = { hero: heading[index] ?? '', moves: run.moves, level: run.state.player.level };
    console.log(t(run.finished ? 'simulate-finished' : 'simulate-stuck', { ...facts, obstacle: run.obstacle ?? '?' }));
    const endings = `${run.endings.length}/${world.endings.size} (${run.endings.join(', ')})`;
    if (run.endings.length > 0) console.log(t('simulate-endings', { ...facts, endings }));
    if (run.deadEnd?.length) console.log(t('simulate-dead-end', { ...facts, trail: trailText(run.deadEnd) }));
    return run;
  });
  console.log(`\n${t('simulate-regions')}\n${regionTable(t, world, runs, heading)}`);
  if (fights) console.log(`\n${t('simulate-fights')}\n${fightTable(t, world, runs, heading)}`);
  const moves = runs.map((run) => Math.max(1, run.moves));
  if (runs.length > 1)
    console.log(`\n${t('simulate-spread', { ratio: (Math.max(...moves) / Math.min(...moves)).toFixed(2) })}`);
  return runs.every(({ finished }) => finished);
}
