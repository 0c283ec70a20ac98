import { DAY_MS } from '../../engine/calendar.js';
import { refuse } from '../../engine/refusal.js';
import type { World } from '../../engine/world.js';
import type { Translator } from '../../i18n/catalogue.js';
import { only } from '../../screens/screen.js';
import { pool } from '../../workers/pool.js';
import { SEASONED_LEVELS } from '../../world/simulation/deep.js';
import type { Share } from '../../world/simulation/descent.js';
import { columns } from './columns.js';

/** Whoever asks for many days is ready to wait. */
const DEADLINE_MS = DAY_MS;

function percentage({ chosen, offered }: Share): string {
  return offered > 0 ? `${Math.round((100 * chosen) / offered)}%` : '–';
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
  const [{ clears, clicks, picks, offered, firstDays, repeats, newByWeek }, vowed, floors] = await Promise.all([
    pool.run('descent', { world, races, seed, days }, DEADLINE_MS),
    world.vows.size > 0 && pool.run('vows', { world, races, seed, days }, DEADLINE_MS),
    world.descent.deep && pool.run('deep', { world, races, seed }, DEADLINE_MS),
  ]);
  const picked = (kind: string): string =>
    picks
      .filter(({ stage }) => stage === kind)
      .map((pick) => `${t.text(pick.name)} ${percentage(pick)}`)
      .join(', ');
  const row = (name: string, shares: readonly Share[]): string[] => [
    name,
    ...[...shares, total(shares)].map(percentage),
  ];
  const rows = only(
    row(t('balance-attacker'), clears.attacker),
    row(t('balance-answerer'), clears.answerer),
    row(t('balance-thinker'), clears.thinker),
    vowed && row(t('balance-vowed', { vows: world.vows.size }), vowed),
  );
  const sorted = clicks.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.floor(share * (sorted.length - 1))] ?? 0;
  console.log(
    [
      t('balance-clears', { days }),
      columns([['', ...heading, t('balance-all')], ...rows]),
      '',
      t('balance-clicks', { median: at(0.5), low: at(0.1), high: at(0.9) }),
      t('balance-offered', { days: firstDays, percent: Math.round(offered) }),
      t('balance-new-groups', { counts: newByWeek.join(', ') }),
      t('balance-repeats', { percent: Math.round(repeats) }),
      t('balance-doors', { shares: picked('door') }),
      t('balance-offers', { shares: picked('spoils') }),
      t('balance-camps', { shares: picked('rest') }),
      t('balance-wares', { shares: picked('pedlar') }),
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
