import { pathsOf } from '../../engine/hero/growth.js';
import { mean, sum } from '../../engine/numbers.js';
import type { Army } from '../../engine/war/army.js';
import { playOut, usualHarm, withTaken } from '../../engine/war/foresight.js';
import { KIT_RELICS, type Kit } from '../../engine/war/kit.js';
import { armyAt } from '../../engine/war/levy.js';
import { type Battlefield, beginSiege, FRIDAY, SHARE, stateOf } from '../../engine/war/siege.js';
import { beginSortie, limitsOf, type Orders } from '../../engine/war/sortie.js';
import type { Front } from '../../engine/war/war.js';
import type { Text, World } from '../../engine/world.js';

/* What builds do in single sorties, against the whole holds of a company of eight. */

const COMPANY = Array.from({ length: 8 }, () => SHARE);
/** The relics that did most alone, among which the best three are sought. */
const SHORTLIST = 8;
/** The rounds that are thought through for a best action. */
const BEST_DEPTH = 3;
/** Choosing a hold, setting out, and leaving something. */
const CLICKS_AROUND = 3;

export interface Theatre extends Battlefield {
  readonly front: Front;
}

export function theatresOf(world: World): Theatre[] {
  return [...(world.war?.fronts.values() ?? [])].flatMap((front) => {
    const army = armyAt(world, front);
    return army ? [{ world, front, army }] : [];
  });
}

export function racesOf({ races }: World): (string | null)[] {
  return races.size > 0 ? [...races.keys()] : [null];
}

export function best<T>(choices: readonly T[], worth: (choice: T) => number): T {
  const rated = choices.map((choice) => ({ choice, worth: worth(choice) }));
  return rated.reduce((leader, rival) => (rival.worth > leader.worth ? rival : leader)).choice;
}

export function againstCommander(field: Battlefield, kit: Kit): Orders {
  const siege = beginSiege(field, 1, COMPANY, 0);
  return { ...field, siege, weekday: FRIDAY, hold: field.army.commander, kit, extras: [], beat: 0 };
}

export function bareKits(world: World, race: string | null): Kit[] {
  const paths = pathsOf(world, { race });
  return paths.length > 0 ? paths.map(({ id }) => ({ race, path: id, relics: [] })) : [{ race, relics: [] }];
}

/** Adds whichever relic does most, for as long as one helps and there is room. */
export function withBestRelics(kit: Kit, relics: readonly string[], harm: (kit: Kit) => number): Kit {
  const more = relics.filter((id) => !kit.relics.includes(id)).map((id) => ({ ...kit, relics: [...kit.relics, id] }));
  const next = kit.relics.length < KIT_RELICS ? best([kit, ...more], harm) : kit;
  return next !== kit ? withBestRelics(next, relics, harm) : kit;
}

interface BestBuild {
  readonly kit: Kit;
  /** Against the commander: on the people's best path without relics, with those that the front calls for, and with the best. */
  readonly bare: number;
  readonly called: number;
  readonly harm: number;
  /** The mean over all holds, without relics. */
  readonly anywhere: number;
  /** The best actions at each hold, and how many of them are plain blows. */
  readonly actions: number;
  readonly plain: number;
}

function holdsOf({ commander, outposts }: Army) {
  return [commander, ...outposts];
}

function bestBuild(field: Battlefield, race: string | null): BestBuild {
  const { world, army } = field;
  const harm = (kit: Kit): number => usualHarm(againstCommander(field, kit));
  const bare = best(bareKits(world, race), harm);
  const alone = [...world.relics.keys()].map((id) => ({ id, harm: harm({ ...bare, relics: [id] }) }));
  const shortlist = alone.sort((a, b) => b.harm - a.harm).slice(0, SHORTLIST);
  const kit = withBestRelics(
    bare,
    shortlist.map(({ id }) => id),
    harm,
  );
  const actions = holdsOf(army).flatMap(
    (hold) => playOut(world, beginSortie({ ...againstCommander(field, kit), hold }), BEST_DEPTH).actions,
  );
  return {
    kit,
    bare: Math.max(1, harm(bare)),
    called: harm(withBestRelics(bare, army.relics, harm)),
    harm: harm(kit),
    anywhere: mean(holdsOf(army).map((hold) => usualHarm({ ...againstCommander(field, bare), hold }))),
    actions: actions.length,
    plain: actions.filter((action) => action.kind === 'attack' && !action.spell).length,
  };
}

interface Plan {
  /** Outposts by their place in the army's list, from 1. The commander comes last. */
  readonly order: readonly number[];
  /** The sorties that it takes, for each one that the front is sized for. */
  readonly cost: number;
}

function after(whole: Orders, taken: readonly number[]): Orders {
  return taken.reduce((orders, place) => withTaken(orders, whole.army.outposts[place - 1]?.id ?? ''), whole);
}

/** Every order in which some kits could take holds by turns. */
function plansFor(field: Battlefield, kits: readonly Kit[]): Plan[] {
  const { army } = field;
  const costs = new Map<string, number>();
  const costOf = (taken: readonly number[], place: number): number => {
    const key = `${taken.toSorted()}>${place}`;
    const work = (): number => {
      const hold = army.outposts[place - 1] ?? army.commander;
      const orders = kits.map((kit) => ({ ...after(againstCommander(field, kit), taken), hold }));
      const works = orders.map((it) => usualHarm(it) / (stateOf(it.siege, hold.id)?.health ?? 1));
      return 1 / Math.max(Number.EPSILON, mean(works)) / sum(COMPANY);
    };
    const cost = costs.get(key) ?? work();
    costs.set(key, cost);
    return cost;
  };
  const from = (order: readonly number[], spent: number): Plan[] => [
    { order, cost: spent + costOf(order, 0) },
    ...army.outposts.flatMap((_, index) =>
      order.includes(index + 1) ? [] : from([...order, index + 1], spent + costOf(order, index + 1)),
    ),
  ];
  return from([], 0);
}

export interface FrontStudy {
  readonly name: Text;
  readonly builds: readonly BestBuild[];
  /** The cheapest order, going straight at the commander, and the cheapest that takes every outpost. */
  readonly best: Plan;
  readonly none: Plan;
  readonly all: Plan;
  /** The most that a sortie can take. */
  readonly clicks: number;
}

function studyFront(theatre: Theatre): FrontStudy {
  const { world, army, front } = theatre;
  const builds = racesOf(world).map((race) => bestBuild(theatre, race));
  const kits = builds.map(({ kit }) => ({ ...kit, relics: [] }));
  const plans = plansFor(theatre, kits);
  const cheapest = (length?: number): Plan =>
    best(
      plans.filter(({ order }) => order.length === (length ?? order.length)),
      ({ cost }) => -cost,
    );
  const whole = againstCommander(theatre, { race: null, relics: [] });
  const sieges = plans.map(({ order }) => after(whole, order));
  const rounds = sieges.flatMap((orders) => holdsOf(army).map((hold) => limitsOf({ ...orders, hold }).rounds));
  const clicks = CLICKS_AROUND + Math.max(...rounds);
  return { name: front.name, builds, best: cheapest(), none: cheapest(0), all: cheapest(army.outposts.length), clicks };
}

export function studyFronts(world: World): FrontStudy[] {
  return theatresOf(world).map(studyFront);
}
