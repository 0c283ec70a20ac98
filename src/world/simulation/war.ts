import { WEEK_DAYS } from '../../engine/calendar.js';
import { sum } from '../../engine/numbers.js';
import { type Dice, diceFor } from '../../engine/rolls.js';
import { type Deed, raidDeed, runDeed, SUPPLY_CAP, scoreOf, supplyDeed } from '../../engine/war/score.js';
import { counted, termsAfter } from '../../engine/war/target.js';
import type { World } from '../../engine/world.js';

/** A kind of member. Chances are percentages: of a week away, of a run on a day, of each raid boss, of each delivery. */
interface Keenness {
  readonly away: number;
  readonly run: number;
  readonly rooms: readonly [number, number];
  readonly raid: number;
  readonly supplies: number;
}

const KEEN: Keenness = { away: 5, run: 90, rooms: [5, 12], raid: 60, supplies: 80 };
const REGULAR: Keenness = { away: 10, run: 50, rooms: [3, 11], raid: 25, supplies: 30 };
const CASUAL: Keenness = { away: 25, run: 20, rooms: [1, 9], raid: 10, supplies: 5 };
const MIX = [KEEN, REGULAR, REGULAR, CASUAL, CASUAL];
const TIRELESS: Keenness = { away: 0, run: 200, rooms: [12, 12], raid: 200, supplies: 200 };

export const SERVER_SIZES = [1, 5, 20, 200] as const;
const SERVERS = 40;
const WEEKS = 12;
const DELIVERIES = 4;

/** `mood` is the whole server's that week, as a percentage of its usual keenness. */
function weekOfPlay(world: World, dice: Dice, member: Keenness, mood: number, hasCompany: boolean): number {
  const happens = (chance: number): boolean => dice.between(1, 10_000) <= chance * mood;
  if (dice.between(1, 100) <= member.away) return 0;
  const deeds: Deed[] = [];
  for (let day = 0; day < WEEK_DAYS; day++)
    if (happens(member.run)) deeds.push(runDeed(day, dice.between(...member.rooms)));
  for (const boss of world.raids.keys())
    if (hasCompany && happens(member.raid)) deeds.push(raidDeed(boss, dice.between(1, 3)));
  for (let delivery = 0; delivery < DELIVERIES; delivery++)
    if (happens(member.supplies)) deeds.push(supplyDeed(deeds, SUPPLY_CAP / DELIVERIES));
  return scoreOf(deeds);
}

interface Week {
  readonly held: boolean;
  /** The first member's score would have filled the bar. */
  readonly heldAlone: boolean;
  /** The others' scores would have. */
  readonly heldWithout: boolean;
}

/** The first week has no week before it, and so the least target. It is left out. */
function weeksOf(world: World, dice: Dice, members: readonly Keenness[]): Week[] {
  let terms = termsAfter([]);
  const weeks = Array.from({ length: WEEKS + 1 }, (): Week => {
    const mood = dice.between(85, 115);
    const scores = members.map((member) => weekOfPlay(world, dice, member, mood, members.length > 1));
    const { target } = terms;
    const [first = 0, ...others] = scores.map((score) => counted(score, terms));
    terms = termsAfter(scores.filter((score) => score > 0));
    return { held: first + sum(others) >= target, heldAlone: first >= target, heldWithout: sum(others) >= target };
  });
  return weeks.slice(1);
}

type WarReport = Record<keyof Week, number>;

function report(world: World, seed: number, membersOf: (dice: Dice) => Keenness[]): WarReport {
  const weeks = Array.from({ length: SERVERS }, (_, server) => diceFor(seed, 'war', server)).flatMap((dice) =>
    weeksOf(world, dice, membersOf(dice)),
  );
  const percent = (fact: keyof Week): number =>
    Math.round((100 * weeks.filter((week) => week[fact]).length) / weeks.length);
  return { held: percent('held'), heldAlone: percent('heldAlone'), heldWithout: percent('heldWithout') };
}

/** How often servers of a size hold their fronts, with members of mixed keenness. */
export function simulateWar(world: World, size: number, seed = 1): WarReport {
  return report(world, seed, (dice) => Array.from({ length: size }, () => dice.pick(MIX)));
}

/** The same for four ordinary members and one who does all that can be done. */
export function simulateKeenMember(world: World, seed = 1): WarReport {
  return report(world, seed, () => [TIRELESS, REGULAR, REGULAR, CASUAL, CASUAL]);
}
