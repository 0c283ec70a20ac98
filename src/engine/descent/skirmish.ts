import { HEAL } from '../battle/actions.js';
import type { BattleTerms } from '../battle/fighter.js';
import { type Battle, heroIn } from '../battle/fighter.js';
import { announce } from '../battle/monsters.js';
import { fightOn } from '../battle/round.js';
import { beginBattle } from '../battle/setup.js';
import { MOST_ROUNDS, openBattle } from '../battle/turns.js';
import { percentOf } from '../numbers.js';
import { find, type Stats, type World } from '../world.js';
import type { FightRule, Modifier } from './dungeon.js';
import { type Delver, descentOf, type Run, type Skirmish, type Twists } from './state.js';
import { localRules, runRules } from './strata.js';

export function modified(stats: Stats, by: Stats): Stats {
  return {
    health: Math.max(1, percentOf(by.health, stats.health)),
    offence: percentOf(by.offence, stats.offence),
    defence: percentOf(by.defence, stats.defence),
  };
}

/** A group as a run meets it, in the room that it is about to enter unless another is given. */
export interface Meeting extends Twists {
  readonly encounter: string;
  readonly room?: number;
}

/** With more, a fight no longer fits a phone. */
const LARGEST_GROUP = 6;

export function rulesFor(world: World, run: Run, { quirk, room = run.trail.length }: Meeting): FightRule[] {
  return [...runRules(world, run), ...localRules(world, run, room, quirk)];
}

/** All that makes the monsters of a room more than their definitions. */
export function modifiersOn(world: World, run: Run, meeting: Meeting): Modifier[] {
  const { deep, growth } = descentOf(world);
  const base = run.floor === undefined ? undefined : deep;
  const [each, steps] = base ? [base.growth, (run.floor ?? 1) - 1] : [growth, meeting.room ?? run.trail.length];
  const grown = {
    health: 100 + each.health * steps,
    offence: 100 + each.offence * steps,
    defence: 100 + each.defence * steps,
    traits: [],
  };
  return [...(base ? [base.monsters] : []), grown, ...rulesFor(world, run, meeting).map(({ monsters }) => monsters)];
}

export function termsIn(world: World, run: Run, meeting: Meeting): Pick<BattleTerms, 'bans'> & { patience: number } {
  const [rules, { forbids, patience }] = [rulesFor(world, run, meeting), find(world.encounters, meeting.encounter)];
  const limits = rules.flatMap((rule) => rule.patience ?? []);
  return {
    bans: [...rules.flatMap((rule) => rule.forbids), ...forbids],
    patience:
      limits.length > 0 ? Math.min(...limits, patience ?? MOST_ROUNDS) : (patience ?? descentOf(world).patience),
  };
}

export function groupIn(world: World, run: Run, meeting: Meeting): string[] {
  const joining = [meeting.stray, ...rulesFor(world, run, meeting).map(({ joins }) => joins)].filter(
    (id) => id !== undefined,
  );
  return [...find(world.encounters, meeting.encounter).monsters, ...joining].slice(0, LARGEST_GROUP);
}

/** Sets up a fight. The monsters announce their moves at once, so that the first round is already a choice. */
export function beginSkirmish(world: World, run: Run, encounter: string, { stray, quirk }: Twists = {}): Skirmish {
  const meeting = { encounter, stray, quirk };
  const terms = { ...termsIn(world, run, meeting), lastRound: MOST_ROUNDS };
  const { sheet } = run.hero;
  const items = sheet.items?.filter((id) => !(terms.bans.includes('relics') && find(world.items, id).relic));
  const modifiers = modifiersOn(world, run, meeting);
  const monsters = groupIn(world, run, meeting).map((foe) => ({
    foe,
    stats: modifiers.reduce(modified, find(world.monsters, foe)),
    traits: modifiers.flatMap((modifier) => modifier.traits),
  }));
  const local = localRules(world, run, run.trail.length, quirk).map(({ hero }) => hero);
  const traits = [...run.hero.traits, ...local.flatMap((modifier) => modifier.traits)];
  const hero = { ...run.hero, ...local.reduce(modified, run.hero), traits, sheet: { ...sheet, items } };
  const battle = beginBattle(world, [[hero], monsters], terms);
  const opened = fightOn(world, battle, (clash) => {
    openBattle(clash);
    for (const monster of clash.battle.fighters.filter(({ role }) => role === 'monster')) announce(clash, monster);
  });
  return { kind: 'fight', ...meeting, ...opened };
}

/** The hero with the health and the uses that a fight has left so far. */
export function asInBattle(hero: Delver, battle: Battle): Delver {
  const { healthLeft, counts } = heroIn(battle);
  const spent = Object.entries(counts).filter(([id]) => id === HEAL || hero.sheet.spellbook.includes(id));
  return { ...hero, healthLeft, spent: Object.fromEntries(spent) };
}
