import { diceFor, shuffled } from '../rolls.js';
import type { World } from '../world.js';
import type { DoorKind, FightRule, Rule, Stratum } from './dungeon.js';
import { descentOf, ruleOf, type Setting } from './state.js';

/** So many strata are in play at a time, and one of them changes each week. */
const IN_PLAY = 6;

/** Whether a room is a guardian's, with no door that leads round. */
export function isGuarded(kinds: readonly DoorKind[]): boolean {
  return kinds.every((kind) => kind === 'guardian');
}

/** The guardians that lie before a room, which is also the place of its stratum in a run. */
export function guardiansBefore({ descent }: World, room: number): number {
  return descent?.rooms.slice(0, room).filter(isGuarded).length ?? 0;
}

/** The newest comes last. */
export function strataInPlay({ strata }: World, week: number): Stratum[] {
  const all = [...strata.values()];
  const first = all.length > IN_PLAY ? week % all.length : 0;
  return [...all, ...all].slice(first, first + Math.min(IN_PLAY, all.length));
}

/** The stratum that a week brings, in a world that has more than are in play. */
export function newStratum(world: World, week: number): Stratum | undefined {
  return world.strata.size > IN_PLAY ? strataInPlay(world, week).at(-1) : undefined;
}

/** One for each guardian of a run. */
export function drawStrata(world: World, seed: number, week: number): string[] {
  const legs = guardiansBefore(world, descentOf(world).rooms.length - 1) + 1;
  return shuffled(diceFor(seed, 'strata', 0), strataInPlay(world, week))
    .slice(0, legs)
    .map(({ id }) => id);
}

export function stratumAt(world: World, { strata = [] }: Setting, room: number): Stratum | undefined {
  return world.strata.get(strata[guardiansBefore(world, room) % strata.length] ?? '');
}

/** A vow comes with all those before it. */
export function vowsOf({ vows }: World, { vow = 0 }: Setting): Rule[] {
  return [...vows.values()].slice(0, vow);
}

/** What holds for a whole run: its omen or its floor's rule, and its vows. */
export function runRules(world: World, setting: Setting): Rule[] {
  const own = ruleOf(world, setting);
  return [...(own ? [own] : []), ...vowsOf(world, setting)];
}

/** What holds in some rooms only. */
export function localRules(world: World, setting: Setting, room: number, quirk?: string): FightRule[] {
  return [stratumAt(world, setting, room), world.quirks.get(quirk ?? '')].filter((rule) => rule !== undefined);
}
