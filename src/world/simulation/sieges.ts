import { WEEK_DAYS } from '../../engine/calendar.js';
import { mean, sum, upTo } from '../../engine/numbers.js';
import { type Dice, diceFor, shuffled } from '../../engine/rolls.js';
import { COMMANDER, type Hold, type Leaving } from '../../engine/war/army.js';
import { playOut, usualHarm, worthOf } from '../../engine/war/foresight.js';
import type { Kit } from '../../engine/war/kit.js';
import { leavingsOf } from '../../engine/war/levy.js';
import type { Siege } from '../../engine/war/siege.js';
import {
  beginSiege,
  FRIDAY,
  isTaken,
  isWon,
  lyingAt,
  MOST_SAVED,
  openHolds,
  stateOf,
  withHarm,
  withMember,
} from '../../engine/war/siege.js';
import { beginSortie, harmOf, hasStood, MOST_LEAVINGS, type Orders, wasShort } from '../../engine/war/sortie.js';
import type { World } from '../../engine/world.js';
import { againstCommander, bareKits, best, racesOf, type Theatre, theatresOf, withBestRelics } from './sorties.js';

/*
 * Whole weeks, by members who come on half the days, one after another, and use the sorties that they have saved. They
 * fight by weighing the coming round, and take the path and relics for which the screen foretells most. They know
 * nothing that a screen does not show, and use no supplies and no extra casts.
 */

export const HABITS = ['planning', 'following', 'random'] as const;
export type Habit = (typeof HABITS)[number];

/** Companies of each size, and how many of them begin on each front: half as many of those that do not plan. */
export const COMPANIES = [
  { size: 1, times: 6 },
  { size: 3, times: 3 },
  { size: 8, times: 2 },
  { size: 12, times: 2 },
] as const;

/** Each people has a member with each of these numbers of relics, drawn anew for each front. */
const COLLECTIONS = [0, 2, 5];

/** The members that a front's companies are drawn from, and what their screens have foretold. */
interface Muster extends Theatre {
  readonly kits: readonly Kit[];
  readonly foretold: Map<string, number>;
}

interface Visit extends Muster {
  readonly siege: Siege;
  readonly weekday: number;
  readonly kit: Kit;
  readonly saved: number;
  readonly beat: number;
  readonly dice: Dice;
  readonly gifts: readonly { readonly hold: string; readonly leaving: Leaving }[];
}

function musterFor(theatre: Theatre, seed: number): Muster {
  const { world, front } = theatre;
  const dice = diceFor(seed, `relics:${front.id}`, 0);
  const harm = (kit: Kit): number => usualHarm(againstCommander(theatre, kit));
  const kits = racesOf(world).flatMap((race) => {
    const bare = best(bareKits(world, race), harm);
    return COLLECTIONS.map((count) =>
      withBestRelics(bare, shuffled(dice, [...world.relics.keys()]).slice(0, count), harm),
    );
  });
  return { ...theatre, kits, foretold: new Map() };
}

/** A member remembers what a hold's screen said, for as long as the same outposts stand. */
function foretell({ kits, foretold }: Visit, orders: Orders, leaving?: Leaving): number {
  const { siege, hold, kit } = orders;
  const standing = hold.id === COMMANDER && siege.holds.length;
  const key = [
    kits.indexOf(kit),
    hold.id,
    leaving?.id,
    standing,
    ...siege.holds.filter(isTaken).map(({ id }) => id),
  ].join();
  const harm = foretold.get(key) ?? Math.max(1, usualHarm({ ...orders, beat: 0, extras: leaving ? [leaving] : [] }));
  foretold.set(key, harm);
  return harm;
}

function hasLeaving({ army, siege, gifts }: Visit, hold: string): boolean {
  return gifts.some((gift) => lyingAt(army, siege, gift.hold) === hold);
}

/** Takes an outpost only if that saves more sorties at the commander than it costs, and first one where something lies. */
function plannedHold(visit: Visit): Hold | undefined {
  const { army, siege, weekday, saved } = visit;
  const gain = (hold: Hold): number => {
    if (!('power' in hold)) return 0;
    const { costs, saves } = worthOf({ ...visit, hold, extras: [] }, (orders) => foretell(visit, orders));
    return saves - costs;
  };
  const open = openHolds(army, siege, weekday);
  const worthwhile = open.filter((hold) => hold.id !== COMMANDER && gain(hold) > 0);
  const chosen = worthwhile.find(({ id }) => hasLeaving(visit, id)) ?? best(open, gain);
  // With the commander out of reach, a sortie that can be kept is kept.
  return gain(chosen) >= 0 || saved >= MOST_SAVED ? chosen : undefined;
}

/** Goes where work is begun or something lies, and to the commander as the week ends. It never asks what a hold is worth. */
function followedHold(visit: Visit): Hold {
  const { army, siege, weekday } = visit;
  const open = openHolds(army, siege, weekday);
  const wishes = [
    (id: string) => id === COMMANDER && weekday > FRIDAY,
    (id: string) => id !== COMMANDER && Boolean(stateOf(siege, id)?.harm),
    (id: string) => hasLeaving(visit, id),
    (id: string) => id === COMMANDER && weekday === FRIDAY,
  ];
  return wishes.flatMap((wish) => open.filter(({ id }) => wish(id)))[0] ?? open[0];
}

const CHOICES: Record<Habit, (visit: Visit) => Hold | undefined> = {
  planning: plannedHold,
  following: followedHold,
  random: ({ army, siege, weekday, dice }) => dice.pick(openHolds(army, siege, weekday)),
};

function chooseLeaving(visit: Visit, habit: Habit, hold: Hold): Leaving {
  const { world, army, siege, kit, dice } = visit;
  const choices = leavingsOf(world, kit.race);
  if (habit !== 'planning') return dice.pick(choices);
  const next = lyingAt(army, siege, hold.id) === hold.id ? hold : army.commander;
  return best(choices, (leaving) => foretell(visit, { ...visit, hold: next, extras: [] }, leaving));
}

/** One sortie, on the real engine. */
function sally(visit: Visit, habit: Habit, hold: Hold): Pick<Visit, 'siege' | 'gifts' | 'saved'> {
  const { world, army, saved } = visit;
  const taken = visit.gifts.filter((gift) => lyingAt(army, visit.siege, gift.hold) === hold.id).slice(0, MOST_LEAVINGS);
  const sortie = playOut(world, beginSortie({ ...visit, hold, extras: taken.map(({ leaving }) => leaving) }));
  const siege = withHarm(visit.siege, hold.id, harmOf(sortie));
  const gifts = visit.gifts.filter((gift) => !taken.includes(gift));
  if (hasStood(sortie) && !wasShort(sortie) && !isWon(siege))
    gifts.push({ hold: hold.id, leaving: chooseLeaving({ ...visit, siege }, habit, hold) });
  return { siege, gifts, saved: saved - Number(!wasShort(sortie)) };
}

/** `members` are places in the muster. Returns whether the front held, and the sorties of each who made any. */
function playWeek(muster: Muster, habit: Habit, members: readonly number[], lastWeek: readonly number[], seed: number) {
  const [days, dice] = [diceFor(seed, 'days', 0), diceFor(seed, 'holds', 0)];
  const company = members.map((place) => ({
    kit: muster.kits[place] ?? { race: null, relics: [] },
    saved: 0,
    made: 0,
  }));
  let siege: Siege | undefined;
  let gifts: Visit['gifts'] = [];
  for (let weekday = 0; weekday < WEEK_DAYS; weekday++) {
    for (const member of shuffled(days, company)) {
      member.saved = Math.min(MOST_SAVED, member.saved + 1);
      if (days.between(0, 1) === 0) continue;
      siege ??= beginSiege(muster, 1, lastWeek, weekday);
      if (member.made === 0) siege = withMember(muster, siege, weekday);
      while (member.saved > 0 && !isWon(siege)) {
        const visit: Visit = {
          ...muster,
          ...member,
          siege,
          weekday,
          gifts,
          dice,
          beat: sum(company.map(({ made }) => made)),
        };
        const hold = CHOICES[habit](visit);
        if (!hold) break;
        ({ siege, gifts, saved: member.saved } = sally(visit, habit, hold));
        member.made += 1;
      }
      // After a win the sorties still pay, so they are still made.
      if (isWon(siege)) Object.assign(member, { saved: 0, made: member.made + member.saved });
    }
  }
  return { isHeld: siege !== undefined && isWon(siege), made: company.map(({ made }) => made).filter(Boolean) };
}

/** The percentage of fronts held in a company's first week, and in its second. */
export interface Held {
  readonly habit: Habit;
  readonly size: number;
  readonly weeks: number;
  readonly first: number;
  readonly later: number;
}

export function simulateSieges({
  world,
  seed,
  habits,
  companies = COMPANIES,
}: {
  world: World;
  seed: number;
  habits: readonly Habit[];
  companies?: readonly (typeof COMPANIES)[number][];
}): Held[] {
  const musters = theatresOf(world).map((theatre) => musterFor(theatre, seed));
  return habits.flatMap((habit) =>
    companies.map(({ size, times }) => {
      const results = musters.flatMap((muster, index) =>
        upTo(habit === 'planning' ? times : Math.ceil(times / 2)).map((time) => {
          const dice = diceFor(seed, `company:${size}:${index}`, time);
          const members = upTo(size).map(() => dice.between(0, muster.kits.length - 1));
          const first = playWeek(muster, habit, members, [], dice.between(0, 2 ** 30));
          const next = musters[(index + 1) % musters.length] ?? muster;
          return [first, playWeek(next, habit, members, first.made, dice.between(0, 2 ** 30))];
        }),
      );
      const held = (week: number): number => 100 * mean(results.map((weeks) => Number(weeks[week]?.isHeld)));
      return { habit, size, weeks: 2 * results.length, first: held(0), later: held(1) };
    }),
  );
}
