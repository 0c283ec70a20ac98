import { mondayOf, WEEK_DAYS } from '../../engine/calendar.js';
import { withBones } from '../../engine/descent/bones.js';
import { BONES, omenOn } from '../../engine/descent/dungeon.js';
import { withForms } from '../../engine/descent/forms.js';
import { deckOf, doorsTo } from '../../engine/descent/rooms.js';
import { beginDescent, choicesIn, drawSetting, isCleared } from '../../engine/descent/run.js';
import type { Choice, Run, Site } from '../../engine/descent/state.js';
import { mean, upTo } from '../../engine/numbers.js';
import { diceFor } from '../../engine/rolls.js';
import type { Text, World } from '../../engine/world.js';
import { answerer, attacker, type Policy, playRun } from './delvers.js';
import { thinker } from './thinker.js';

/** How often something was chosen, out of the times that it could have been. */
export interface Share {
  chosen: number;
  offered: number;
}

export interface Expedition {
  readonly world: World;
  readonly races: readonly (string | null)[];
  readonly seed: number;
}

type Days = Expedition & { readonly days: number };
type Played = ReturnType<typeof playRun>;

/** Day 0 of a simulation is a Monday. */
const MONDAY = mondayOf(1);
const FIRST_DAYS = 5;
/** The players whose first days are averaged, each beginning a day after the last. */
const NEWCOMERS = 28;

export function simulatedDay(
  plain: World,
  seed: number,
  day: number,
  race: string | null,
  vow = 0,
): { site: Site; start: Run } {
  const bare = { world: withForms(plain), seed: diceFor(seed, 'day', day).between(0, 2 ** 32 - 1) };
  const setting = drawSetting(
    bare,
    MONDAY + day,
    omenOn(plain, day, (turn) => seed + turn),
  );
  const site = { ...bare, world: withBones(bare.world, setting.bones) };
  return { site, start: beginDescent(site, { ...setting, vow }, race) };
}

function playDay({ world, seed }: Expedition, day: number, race: string | null, policy: Policy, vow = 0): Played {
  const { site, start } = simulatedDay(world, seed, day, race, vow);
  return playRun(site, start, policy);
}

function shareCleared(runs: readonly Played[]): Share {
  return { chosen: runs.filter(({ run }) => isCleared(run)).length, offered: runs.length };
}

/** The thinker is slow, so it plays each day with one race, in turn. */
function thinkThrough(expedition: Days, vow: number): Played[] {
  const { races, days } = expedition;
  return upTo(days).map((day) => playDay(expedition, day - 1, races[day % races.length] ?? null, thinker(), vow));
}

function clearsByRace({ races }: Expedition, runs: readonly Played[]): Share[] {
  return races.map((race) => shareCleared(runs.filter(({ run }) => run.hero.sheet.race === race)));
}

/** What a choice is counted under: its kind of door or prize, or the ware itself. */
function labelOf(world: World, { stage }: Run, choice: Choice): [string, Text | string] | undefined {
  if (choice.kind === 'door') {
    const { kind, id } = choice.door;
    return stage.kind === 'doors' && stage.doors.length > 1 ? ['door', id === BONES ? 'bones' : kind] : undefined;
  }
  if (choice.kind !== 'deal' || stage.kind === 'event') return undefined;
  const { terms, relic, spell, skill, companion } = choice.deal;
  const grade = relic && `relic ${world.items.get(relic)?.relic?.grade}`;
  return [
    stage.kind,
    terms.label ??
      terms.item ??
      (grade || (spell && 'spell') || (skill && 'skill') || (companion && 'companion') || ''),
  ];
}

export interface Pick extends Share {
  readonly stage: string;
  readonly name: Text | string;
}

function picksIn(world: World, runs: readonly Played[]): Pick[] {
  const picks = new Map<string, Pick>();
  for (const { run, choice } of runs.flatMap(({ steps }) => steps).filter((step) => step.run.stage.kind !== 'fight')) {
    for (const other of choicesIn(world, run)) {
      const label = labelOf(world, run, other);
      if (!label) continue;
      const key = JSON.stringify(label);
      const pick = picks.get(key) ?? { stage: label[0], name: label[1], chosen: 0, offered: 0 };
      pick.offered += 1;
      pick.chosen += Number(JSON.stringify(labelOf(world, run, choice)) === key);
      picks.set(key, pick);
    }
  }
  return [...picks.values()].sort((a, b) => b.chosen / b.offered - a.chosen / a.offered);
}

/** The percentage of all groups that lie behind any door of a player's first days. */
function shareOffered({ world, seed }: Expedition): number {
  const groups = new Set([...deckOf(world, 'fight'), ...deckOf(world, 'elite')]);
  const offeredOn = upTo(NEWCOMERS + FIRST_DAYS).map((day) => {
    const { site, start } = simulatedDay(world, seed, day - 1, null);
    return upTo(start.rooms).flatMap((room) => doorsTo(site, start, room - 1).filter(({ id = '' }) => groups.has(id)));
  });
  const seen = upTo(NEWCOMERS).map(
    (first) =>
      new Set(
        offeredOn
          .slice(first - 1, first - 1 + FIRST_DAYS)
          .flat()
          .map(({ id }) => id),
      ).size,
  );
  return (100 * mean(seen)) / Math.max(1, groups.size);
}

/** How new the fights of one daily player stay. */
function noveltyOf(world: World, runs: readonly Played[]): { repeats: number; newByWeek: number[] } {
  const fights = runs.flatMap(({ steps }, day) =>
    steps.flatMap(({ run: { stage, rule } }) => {
      const isNew = stage.kind === 'fight' && stage.battle.round === 1 && stage.encounter !== BONES;
      return isNew ? [{ day, group: stage.encounter, key: [stage.encounter, stage.quirk, rule].join() }] : [];
    }),
  );
  const isGroup = (id: string): boolean => world.encounters.get(id)?.rank !== 'guardian';
  const firsts = fights.filter(
    ({ group }, index) => isGroup(group) && fights.findIndex((it) => it.group === group) === index,
  );
  return {
    repeats: 100 - (100 * new Set(fights.map(({ key }) => key)).size) / Math.max(1, fights.length),
    newByWeek: upTo(Math.ceil(runs.length / WEEK_DAYS)).map(
      (week) => firsts.filter(({ day }) => Math.floor(day / WEEK_DAYS) === week - 1).length,
    ),
  };
}

/** Plays so many days without a vow. The clicks count the choice of race. */
export function simulateDescent(expedition: Days) {
  const { world, races, days } = expedition;
  const clearsBy = (policy: Policy): Share[] =>
    races.map((race) => ({
      chosen: upTo(days).filter((day) => isCleared(playDay(expedition, day - 1, race, policy).run)).length,
      offered: days,
    }));
  const thought = thinkThrough(expedition, 0);
  return {
    clears: { answerer: clearsBy(answerer), attacker: clearsBy(attacker), thinker: clearsByRace(expedition, thought) },
    clicks: thought.filter(({ run }) => isCleared(run)).map(({ steps }) => steps.length + 1),
    picks: picksIn(world, thought),
    offered: shareOffered(expedition),
    firstDays: FIRST_DAYS,
    ...noveltyOf(world, thought),
  };
}

/** The thinker's clears under every vow. */
export function simulateVows(expedition: Days): Share[] {
  return clearsByRace(expedition, thinkThrough(expedition, expedition.world.vows.size));
}
