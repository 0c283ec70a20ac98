import type { Path } from '../../engine/battle/powers.js';
import { onPath } from '../../engine/fights/levelling.js';
import { pathsOf } from '../../engine/hero/growth.js';
import { type Player, slotOf } from '../../engine/hero/player.js';
import { mean } from '../../engine/numbers.js';
import type { Item, World } from '../../engine/world.js';
import { simulate } from './simulate.js';
import { byMerit, fightTrial, type Trial, type TrialKind, type TrialResult, trialsFor } from './trials.js';

/** A hero who has finished the campaign, with all the skills of one path. */
export interface Build {
  readonly player: Player;
  readonly path?: Path;
  /** How each trial went, in their order. */
  readonly results: readonly TrialResult[];
}

interface Bench {
  readonly world: World;
  readonly trials: readonly Trial[];
  /** Each race's builds. */
  readonly races: readonly (readonly Build[])[];
}

/** Plays each race through the campaign, and puts it through every trial on each of its paths. */
export function setUpBench(world: World, seed: number): Bench {
  const heroes = [...world.races.keys()].map((race) => simulate(world, race, seed).state.player);
  const trials = trialsFor(world, heroes);
  const races = heroes.map((hero) => {
    const paths = pathsOf(world, hero);
    return (paths.length > 0 ? paths : [undefined]).map((path) => {
      const player = onPath(world, hero, path);
      return { player, path, results: trials.map((trial) => fightTrial(world, player, trial)) };
    });
  });
  return { world, trials, races };
}

/** The percentage of the trials in which a build does better than all of its rivals. */
export function shareBest<Rival extends Pick<Build, 'results'>>(build: Rival, rivals: readonly Rival[]): number {
  const isBest = (result: TrialResult, index: number): boolean =>
    rivals.every((rival) => rival === build || byMerit(result, rival.results[index] ?? result) < 0);
  return 100 * mean(build.results.map((result, index) => Number(isBest(result, index))));
}

/** The rounds of the slowest build over those of the fastest. */
export function spreadOf(rivals: readonly Build[]): number {
  const rounds = rivals.map(({ results }) => mean(results.map((result) => result.rounds)));
  return Math.max(...rounds) / Math.min(...rounds);
}

export interface Comparison {
  readonly before: TrialResult;
  readonly after: TrialResult;
}

/** Compares two ways through each trial, or each of one kind. The builds take the trials in turn. */
function inTurn(
  { trials, races }: Bench,
  compare: (build: Build, trial: Trial, index: number) => Partial<Comparison>,
  kind?: TrialKind,
): Comparison[] {
  const builds = races.flat();
  return trials.flatMap((trial, index) => {
    const build = builds[index % builds.length];
    const { before, after } = build && (!kind || trial.kind === kind) ? compare(build, trial, index) : {};
    return before && after ? [{ before, after }] : [];
  });
}

/** Each trial with and without an item. `rival` is worn in its stead, or else whatever the campaign left in that slot. */
export function tryItem(
  bench: Bench,
  item: Item,
  { rival, kind }: { rival?: Item; kind?: TrialKind } = {},
): Comparison[] {
  const slot = slotOf(item) ?? 'relic-1';
  const compare = ({ player, results }: Build, trial: Trial, index: number): Partial<Comparison> => {
    const wearing = ({ id }: Item): TrialResult =>
      fightTrial(bench.world, { ...player, equipment: { ...player.equipment, [slot]: id } }, trial);
    return { before: rival ? wearing(rival) : results[index], after: wearing(item) };
  };
  return inTurn(bench, compare, kind);
}

/** The plain piece for the same slot with the next larger numbers. */
export function nextLarger(world: World, item: Item): Item | undefined {
  const size = (gear: Item): number => gear.health / 3 + gear.offence + gear.defence;
  return [...world.items.values()]
    .filter((other) => other.kind === item.kind && other.traits.length === 0 && size(other) > size(item))
    .sort((a, b) => size(a) - size(b))[0];
}

/** A fight that is merely over sooner was not played differently. */
export function isReplayed({ before, after }: Comparison): boolean {
  return after.play.some((action, round) => action !== (before.play[round] ?? action));
}

/** Each trial with and without each companion. `results` are those with it. */
export function tryCompanions(bench: Bench) {
  return [...bench.world.companions.values()].map((companion) => {
    const comparisons = inTurn(bench, ({ player, results }, trial, index) => ({
      before: results[index],
      after: fightTrial(bench.world, player, trial, companion.id),
    }));
    return { companion, comparisons, results: comparisons.map(({ after }) => after) };
  });
}
