import { heroIn, winningSide } from '../../engine/battle/fighter.js';
import { fightAhead } from '../../engine/battle/look-ahead.js';
import { beginBattle, entrantOf, withCompanion } from '../../engine/battle/setup.js';
import { type Player, statsOf } from '../../engine/hero/player.js';
import { mean, percentOf } from '../../engine/numbers.js';
import { find, type Stats, type World } from '../../engine/world.js';

export const TRIAL_KINDS = ['lone', 'group', 'boss'] as const;
export type TrialKind = (typeof TRIAL_KINDS)[number];

/** For each monster of a kind of fight: the plain blows that fell it, and those of its own that would fell the hero. */
const MATCH: Readonly<Record<TrialKind, { toWin: number; toLose: number }>> = {
  lone: { toWin: 9, toLose: 4 },
  group: { toWin: 4, toLose: 9 },
  boss: { toWin: 17, toLose: 6 },
};
const GROUP = 3;
const MOST_OF_A_KIND = 15;
const DEFENCE_PERCENT = 15;

/** One of the world's monsters, or a group of them, with stats that match the heroes on trial. */
export interface Trial {
  readonly kind: TrialKind;
  readonly monsters: readonly string[];
  readonly stats: Stats;
}

export interface TrialResult {
  readonly kind: TrialKind;
  readonly won: boolean;
  readonly rounds: number;
  /** The share of health left, in percent. */
  readonly health: number;
  /** The actions chosen, as text to compare. */
  readonly play: readonly string[];
}

function evenSample<T>(all: readonly T[]): T[] {
  const step = Math.max(1, all.length / MOST_OF_A_KIND);
  return all.filter((_, index) => index % step < 1);
}

/** The monsters that live in places, early and late alike: on their own, and the ordinary ones also in threes. */
export function trialsFor(world: World, heroes: readonly Player[]): Trial[] {
  const usual = (stat: keyof Stats): number => Math.round(mean(heroes.map((hero) => statsOf(world, hero)[stat])));
  const defence = percentOf(DEFENCE_PERCENT, usual('offence'));
  const trial = (kind: TrialKind, monsters: string[]): Trial => ({
    kind,
    monsters,
    stats: {
      health: Math.max(1, (usual('offence') - defence) * MATCH[kind].toWin),
      offence: usual('defence') + Math.ceil(usual('health') / MATCH[kind].toLose),
      defence,
    },
  });
  const placed = [...new Set([...world.places.values()].flatMap(({ monsters }) => monsters.map(({ id }) => id)))];
  const ordinary = placed.filter((id) => !find(world.monsters, id).boss);
  const groups = Math.floor(ordinary.length / GROUP);
  const threes = Array.from({ length: groups }, (_, group) => ordinary.filter((_, index) => index % groups === group));
  return [
    ...evenSample(ordinary).map((id) => trial('lone', [id])),
    ...evenSample(threes).map((ids) => trial('group', ids.slice(0, GROUP))),
    ...evenSample(placed.filter((id) => !ordinary.includes(id))).map((id) => trial('boss', [id])),
  ];
}

export function fightTrial(
  world: World,
  player: Player,
  { kind, monsters, stats }: Trial,
  companion?: string,
): TrialResult {
  const battle = beginBattle(world, [
    [withCompanion(entrantOf(world, player), companion)],
    monsters.map((foe) => ({ foe, stats })),
  ]);
  const hero = heroIn(battle);
  const play = fightAhead(world, battle, hero).map((action) => JSON.stringify(action));
  const won = winningSide(battle) === 0;
  return { kind, won, rounds: battle.round - 1, health: won ? (100 * hero.healthLeft) / hero.health : 0, play };
}

/** The better result comes first: a win, then the fewest rounds, then the most health. */
export function byMerit(a: TrialResult, b: TrialResult): number {
  return Number(b.won) - Number(a.won) || (a.won ? a.rounds - b.rounds : 0) || b.health - a.health;
}
