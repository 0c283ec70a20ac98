import { FUSED } from '../../engine/hero/relics.js';
import { mean } from '../../engine/numbers.js';
import { diceFor } from '../../engine/rolls.js';
import type { World } from '../../engine/world.js';
import type { Translator } from '../../i18n/catalogue.js';
import {
  type Collecting,
  collect,
  findsAWeek,
  type Scenario,
  TOP_RELICS,
  WEEKLY_FINDS,
} from '../../world/simulation/collectors.js';
import { columns } from './columns.js';

const SIZES = [1, 3, 6];
/** So many members are played for each row, on as many servers as that takes. */
const MEMBERS = 60;

function sample(world: World, scenario: Scenario, seed: number): Collecting[] {
  const servers = Array.from({ length: MEMBERS / scenario.size }, (_, server) => diceFor(seed, 'collectors', server));
  return servers.flatMap((dice) => collect(world, scenario, dice));
}

function meanOf(members: readonly Collecting[], figure: keyof Collecting): number {
  return mean(members.map((member) => member[figure]));
}

function goalReport(t: Translator, world: World, seed: number, isPicky: boolean): string {
  const samples = SIZES.map((size) => sample(world, { size, isPicky, hasVeins: true }, seed));
  const rows = samples.map((members, index) => {
    const weeks = members.map((member) => member.weeks);
    const means = (['weeks', 'purchases', 'exchanges'] as const).map((figure) => meanOf(members, figure).toFixed(1));
    return [String(SIZES[index]), ...means, `${Math.min(...weeks).toFixed(1)}–${Math.max(...weeks).toFixed(1)}`];
  });
  const ratio = (all: Collecting[][]): string =>
    (meanOf(all[0] ?? [], 'weeks') / meanOf(all.at(-1) ?? [], 'weeks')).toFixed(2);
  const even = [1, 6].map((size) => sample(world, { size, isPicky, hasVeins: false }, seed));
  return [
    t(isPicky ? 'season-trade-picky' : 'season-trade-any'),
    columns([t('season-trade-columns').split(', '), ...rows]),
    t('season-trade-ratio', { ratio: ratio(samples), even: ratio(even) }),
  ].join('\n');
}

/** How long the reliquary takes with and without trade, and what gold goes on buying afterwards. */
export function tradeReport(t: Translator, world: World, seed: number): string {
  if (world.relics.size === 0) return t('no-relics');
  const fusing = world.builds.fuse.reduce((sum, gold) => sum * FUSED + gold, 0);
  const dearest = Math.max(0, ...[...world.recipes.values()].map(({ cost }) => cost.gold));
  const assumed = { ...WEEKLY_FINDS, raids: world.raids.size, finds: findsAWeek(world) };
  return [
    t('season-trade', { ...assumed, top: TOP_RELICS, members: MEMBERS }),
    ...[true, false].map((isPicky) => goalReport(t, world, seed, isPicky)),
    t('season-trade-gold', { goal: TOP_RELICS * fusing, all: world.relics.size * fusing, dearest }),
  ].join('\n\n');
}
