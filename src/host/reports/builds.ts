import { raceOf, slotOf } from '../../engine/hero/player.js';
import { mean } from '../../engine/numbers.js';
import { refuse } from '../../engine/refusal.js';
import { find, type World } from '../../engine/world.js';
import type { Translator } from '../../i18n/catalogue.js';
import { only } from '../../screens/screen.js';
import {
  type Build,
  type Comparison,
  isReplayed,
  nextLarger,
  setUpBench,
  shareBest,
  spreadOf,
  tryCompanions,
  tryItem,
} from '../../world/simulation/builds.js';
import { TRIAL_KINDS } from '../../world/simulation/trials.js';
import { columns } from './columns.js';

const percent = (value: number): string => `${Math.round(value)}%`;
const change = (value: number, digits: number): string => `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(digits)}`;

function pathRows(t: Translator, world: World, rivals: readonly Build[]): string[][] {
  return rivals.map((build) => [
    only(raceOf(world, build.player)?.class, build.path?.name).map(t.text).join(': '),
    ...TRIAL_KINDS.map((kind) => {
      const results = build.results.filter((result) => result.kind === kind);
      const lost = results.filter(({ won }) => !won).length;
      return `${mean(results.map(({ rounds }) => rounds)).toFixed(1)} / ${percent(mean(results.map(({ health }) => health)))}${lost > 0 ? ` ✗${lost}` : ''}`;
    }),
    percent(shareBest(build, rivals)),
    build === rivals[0] ? `${spreadOf(rivals).toFixed(2)}×` : '',
  ]);
}

function gain(comparisons: readonly Comparison[]): string {
  const of = (measure: 'rounds' | 'health'): number =>
    mean(comparisons.map(({ before, after }) => after[measure] - before[measure]));
  return `${change(of('rounds'), 1)} / ${change(of('health'), 0)}%`;
}

function itemCells(comparisons: readonly Comparison[]): string[] {
  return [
    ...TRIAL_KINDS.map((kind) => gain(comparisons.filter(({ after }) => after.kind === kind))),
    percent(100 * mean(comparisons.map((comparison) => Number(isReplayed(comparison))))),
  ];
}

/** Prints how each path, relic, piece of gear with traits and companion does against each kind of fight. */
export function reportBuilds(t: Translator, world: World, seed: number): void {
  const bench = setUpBench(world, seed);
  const kinds = TRIAL_KINDS.map(
    (kind) => `${t(`trial-${kind}`)} (${bench.trials.filter((trial) => trial.kind === kind).length})`,
  );
  const print = (title: string, extra: string[], rows: string[][]): void => {
    if (rows.length > 0) console.log(`${title}\n${columns([['', ...kinds, ...extra], ...rows])}\n`);
  };
  if (bench.races.length === 0 || bench.trials.length === 0) refuse('builds-none');
  print(
    t('builds-paths'),
    [t('builds-best'), t('builds-spread')],
    bench.races.flatMap((rivals) => pathRows(t, world, rivals)),
  );

  const relics = [...world.relics.values()].map(({ id, grades }) => {
    const item = find(world.items, id);
    return [
      t.text(item.name),
      ...itemCells(tryItem(bench, item)),
      gain(tryItem(bench, find(world.items, grades.at(-1) ?? id), { kind: 'boss' })),
    ];
  });
  print(t('builds-relics'), [t('builds-replayed'), t('builds-top-grade')], relics);

  const gear = [...world.items.values()].flatMap((item) => {
    const rival = slotOf(item) && item.traits.length > 0 && nextLarger(world, item);
    return rival
      ? [[`${t.text(item.name)} / ${t.text(rival.name)}`, ...itemCells(tryItem(bench, item, { rival }))]]
      : [];
  });
  print(t('builds-gear'), [t('builds-replayed')], gear);

  const allies = tryCompanions(bench);
  print(
    t('button-companion-list'),
    [t('builds-replayed'), t('builds-best')],
    allies.map((ally) => [
      t.text(ally.companion.name),
      ...itemCells(ally.comparisons),
      percent(shareBest(ally, allies)),
    ]),
  );
}
