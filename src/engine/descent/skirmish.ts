import { HEAL } from '../battle/actions.js';
import type { BattleTerms } from '../battle/fighter.js';
import { type Battle, heroIn } from '../battle/fighter.js';
import { announce } from '../battle/monsters.js';
import { fightOn } from '../battle/round.js';
import { beginBattle } from '../battle/setup.js';
import { MOST_ROUNDS, openBattle } from '../battle/turns.js';
import { percentOf } from '../numbers.js';
import { find, type Stats, type World } from '../world.js';
import type { Modifier } from './dungeon.js';
import { type Delver, descentOf, type Run, ruleOf, type Skirmish } from './state.js';

export function modified(stats: Stats, by: Stats): Stats {
  return {
    health: Math.max(1, percentOf(by.health, stats.health)),
    offence: percentOf(by.offence, stats.offence),
    defence: percentOf(by.defence, stats.defence),
  };
}

/** All that makes the monsters of a room more than their definitions. */
export function modifiersOn(world: World, run: Run, room = run.trail.length): Modifier[] {
  const { deep, growth } = descentOf(world);
  const base = run.floor === undefined ? undefined : deep;
  const [each, steps] = base ? [base.growth, (run.floor ?? 1) - 1] : [growth, room];
  const grown = {
    health: 100 + each.health * steps,
    offence: 100 + each.offence * steps,
    defence: 100 + each.defence * steps,
    traits: [],
  };
  return [base?.monsters, grown, ruleOf(world, run)?.monsters].filter((modifier) => modifier !== undefined);
}

export function termsIn(world: World, run: Run, encounter: string): Pick<BattleTerms, 'bans'> & { patience: number } {
  const [rule, { forbids, patience }] = [ruleOf(world, run), find(world.encounters, encounter)];
  return {
    bans: [...(rule?.forbids ?? []), ...forbids],
    patience: rule?.patience ?? patience ?? descentOf(world).patience,
  };
}

export function groupIn(world: World, run: Run, encounter: string, stray?: string): string[] {
  const group = [...find(world.encounters, encounter).monsters, stray, ruleOf(world, run)?.joins];
  return group.filter((id) => id !== undefined);
}

/** Sets up a fight. The monsters announce their moves at once, so that the first round is already a choice. */
export function beginSkirmish(world: World, run: Run, encounter: string, stray?: string): Skirmish {
  const terms = { ...termsIn(world, run, encounter), lastRound: MOST_ROUNDS };
  const { sheet } = run.hero;
  const items = sheet.items?.filter((id) => !(terms.bans.includes('relics') && find(world.items, id).relic));
  const modifiers = modifiersOn(world, run);
  const monsters = groupIn(world, run, encounter, stray).map((foe) => ({
    foe,
    stats: modifiers.reduce(modified, find(world.monsters, foe)),
    traits: modifiers.flatMap((modifier) => modifier.traits),
  }));
  const battle = beginBattle(world, [[{ ...run.hero, sheet: { ...sheet, items } }], monsters], terms);
  const opened = fightOn(world, battle, (clash) => {
    openBattle(clash);
    for (const monster of clash.battle.fighters.filter(({ role }) => role === 'monster')) announce(clash, monster);
  });
  return { kind: 'fight', encounter, stray, ...opened };
}

/** The hero with the health and the uses that a fight has left so far. */
export function asInBattle(hero: Delver, battle: Battle): Delver {
  const { healthLeft, counts } = heroIn(battle);
  const spent = Object.entries(counts).filter(([id]) => id === HEAL || hero.sheet.spellbook.includes(id));
  return { ...hero, healthLeft, spent: Object.fromEntries(spent) };
}
