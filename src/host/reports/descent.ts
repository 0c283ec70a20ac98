import { DAY_MS } from '../../engine/calendar.js';
import { refuse } from '../../engine/refusal.js';
import type { World } from '../../engine/world.js';
import type { Translator } from '../../i18n/catalogue.js';
import { pool } from '../../workers/pool.js';
import { SEASONED_LEVELS } from '../../world/simulation/deep.js';
import type { Share } from '../../world/simulation/descent.js';
import { columns } from './columns.js';

/** A single offer is judged only if it came up this often. */
const ENOUGH_OFFERS = 30;
/** Whoever asks for many days is ready to wait. */
const DEADLINE_MS = DAY_MS;

function percentage({ chosen, offered }: Share): string {
  return `${Math.round((100 * chosen) / offered)}%`;
}

function total(shares: readonly Share[]): Share {
  return shares.reduce((sum, share) => ({ chosen: sum.chosen + share.chosen, offered: sum.offered + share.offered }));
}

export async function reportDescent(
  t: Translator,
  world: World,
  { seed, days }: { seed: number; days: number },
): Promise<void> {
  if (!world.descent) refuse('no-descent');
  const races = world.races.size > 0 ? [...world.races.keys()] : [null];
  const heading = races.map((race) => t.text(world.races.get(race ?? '')?.class ?? t('simulate-hero')));
  const [{ clears, clicks, picks }, floors] = await Promise.all([
    pool.run('descent', { world, races, seed, days }, DEADLINE_MS),
    world.descent.deep && pool.run('deep', { world, races, seed }, DEADLINE_MS),
  ]);
  const picked = (kind: string, least = 0): [string, Share][] =>
    [...picks]
      .filter(([label, { offered }]) => label.startsWith(`${kind}:`) && offered >= least)
      .map(([label, share]): [string, Share] => [label.slice(kind.length + 1), share])
      .sort(([, a], [, b]) => b.chosen / b.offered - a.chosen / a.offered);
  const listed = (shares: [string, Share][]): string =>
    shares.map(([id, share]) => `${id} ${percentage(share)}`).join(', ');
  const rows = Object.entries(clears).map(([style, shares]) => [
    t(`balance-${style}`),
    ...[...shares, total(shares)].map(percentage),
  ]);
  const sorted = clicks.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.floor(share * (sorted.length - 1))] ?? 0;
  console.log(
    [
      t('balance-clears', { days }),
      columns([['', ...heading, t('balance-all')], ...rows]),
      '',
      t('balance-clicks', { median: at(0.5), low: at(0.1), high: at(0.9) }),
      t('balance-races', { shares: listed(picked('race')) }),
      t('balance-doors', { shares: listed(picked('door')) }),
      t('balance-offers', { shares: listed(picked('offer')) }),
      t('balance-gifts', { least: ENOUGH_OFFERS, shares: listed(picked('gift', ENOUGH_OFFERS).slice(0, 5)) }),
    ].join('\n'),
  );
  if (!floors) return;
  console.log(`\n${t('balance-deep')}`);
  console.log(
    columns([
      ['', ...heading],
      [t('balance-fresh'), ...floors.fresh.map(String)],
      [t('balance-built', { levels: SEASONED_LEVELS }), ...floors.built.map(String)],
    ]),
  );
}
