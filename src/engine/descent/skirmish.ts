import { type BattleAction, HEAL } from '../battle/actions.js';
import { isHarmful } from '../battle/effects.js';
import {
  type Battle,
  type Clash,
  enemiesOf,
  enlistMonster,
  enlistSheet,
  type Fighter,
  newBattle,
} from '../battle/fighter.js';
import { fork, possibleActions } from '../battle/look-ahead.js';
import { announce } from '../battle/monsters.js';
import { playRound } from '../battle/round.js';
import { openBattle } from '../battle/turns.js';
import { heroIn } from '../fights/fight.js';
import { percentOf } from '../numbers.js';
import { find, type Stats, type World } from '../world.js';
import type { Ban, Bend } from './dungeon.js';
import { type Delver, descentOf, type Run, ruleOf, type Skirmish } from './state.js';

/** What monsters add to their offence in each round that a fight outlasts its patience. */
export const DREAD_PERCENT = 20;

export function bent(stats: Stats, by: Stats): Stats {
  return {
    health: Math.max(1, percentOf(by.health, stats.health)),
    offence: percentOf(by.offence, stats.offence),
    defence: percentOf(by.defence, stats.defence),
  };
}

/** All that makes the monsters of a room more than their definitions. */
export function bendsOn(world: World, run: Run, room = run.trail.length): Bend[] {
  const { deep, growth } = descentOf(world);
  const base = run.floor === undefined ? undefined : deep;
  const [each, steps] = base ? [base.growth, (run.floor ?? 1) - 1] : [growth, room];
  const grown = {
    health: 100 + each.health * steps,
    offence: 100 + each.offence * steps,
    defence: 100 + each.defence * steps,
    traits: [],
  };
  return [base?.monsters, grown, ruleOf(world, run)?.monsters].filter((bend) => bend !== undefined);
}

export function enlistDelver(battle: Battle, hero: Delver): Fighter {
  const fighter = enlistSheet(battle, 0, hero.sheet, hero.level, hero);
  return Object.assign(fighter, { healthLeft: hero.healthLeft, counts: { ...hero.spent }, traits: hero.traits });
}

export function bansIn(world: World, run: Run, encounter: string): Ban[] {
  return [...(ruleOf(world, run)?.forbids ?? []), ...find(world.encounters, encounter).forbids];
}

export function patienceIn(world: World, run: Run, encounter: string): number {
  return ruleOf(world, run)?.patience ?? find(world.encounters, encounter).patience ?? descentOf(world).patience;
}

export function groupIn(world: World, run: Run, encounter: string, stray?: string): string[] {
  const group = [...find(world.encounters, encounter).monsters, stray, ruleOf(world, run)?.joins];
  return group.filter((id) => id !== undefined);
}

/** Sets up a fight. The monsters announce their moves at once, so that the first round is already a choice. */
export function beginSkirmish(world: World, run: Run, encounter: string, stray?: string): Skirmish {
  const battle = newBattle();
  const hero = enlistDelver(battle, run.hero);
  if (bansIn(world, run, encounter).includes('relics')) {
    const { sheet } = run.hero;
    hero.hero = { ...sheet, items: sheet.items?.filter((id) => !find(world.items, id).relic) };
  }
  const bends = bendsOn(world, run);
  const monsters = groupIn(world, run, encounter, stray).map((id) => {
    const monster = enlistMonster(world, battle, 1, id, bends.reduce(bent, find(world.monsters, id)));
    const traits = bends.flatMap((bend) => bend.traits);
    if (traits.length > 0) monster.traits = traits;
    return monster;
  });
  const clash: Clash = { world, battle, log: [] };
  openBattle(clash);
  for (const monster of monsters) announce(clash, monster);
  return { kind: 'fight', encounter, stray, battle, log: clash.log };
}

function isBanned(bans: readonly Ban[], battle: Battle, hero: Fighter, action: BattleAction): boolean {
  const spell = action.kind === 'attack' && action.spell !== undefined;
  const deed = action.kind === 'attack' ? (spell ? 'cast' : 'plain') : action.kind === 'item' ? 'use' : action.kind;
  const breaks: Record<Ban, boolean> = {
    heal: deed === 'heal',
    spells: spell,
    items: deed === 'use',
    // A broken guard can always be raised again.
    guard: deed === 'guard' && hero.armed,
    repeats: deed === hero.last && hero.armed,
    'same-target':
      deed === 'plain' && 'target' in action && action.target === hero.lastTarget && enemiesOf(battle, hero).length > 1,
    relics: false,
  };
  return bans.some((ban) => breaks[ban]);
}

function itemActions(world: World, battle: Battle, hero: Fighter, pouch: Delver['pouch']): BattleAction[] {
  const targets = enemiesOf(battle, hero).map(({ key }) => key);
  return Object.keys(pouch).flatMap((item) => {
    const { effects } = find(world.items, item);
    if (hero.healthLeft === hero.health && effects.every(({ kind }) => kind === 'heal')) return [];
    return targets.slice(0, effects.some(isHarmful) ? undefined : 1).map((target) => ({ kind: 'item', item, target }));
  });
}

/** What the hero may do this round. Bans that would leave nothing leave the guard. */
export function allowedActions(world: World, battle: Battle, bans: readonly Ban[], pouch: Delver['pouch']) {
  const hero = heroIn(battle);
  const possible = [...possibleActions(world, battle, hero), ...itemActions(world, battle, hero, pouch)];
  const allowed = bans.length > 0 ? possible.filter((action) => !isBanned(bans, battle, hero, action)) : possible;
  return allowed.length > 0 ? allowed : possible.filter(({ kind }) => kind === 'guard');
}

/** Plays one round on a copy. Past the fight's patience the monsters grow, so that no stalling pays. */
export function skirmishRound(world: World, run: Run, fight: Skirmish, action: BattleAction): Skirmish {
  const battle = fork(fight.battle);
  const hero = heroIn(battle);
  const clash: Clash = { world, battle, log: [] };
  playRound(clash, hero, action);
  if (battle.round > patienceIn(world, run, fight.encounter))
    for (const monster of enemiesOf(battle, hero))
      monster.offence += Math.ceil((monster.offence * DREAD_PERCENT) / 100);
  return { ...fight, battle, log: clash.log };
}

/** The hero with the health and the uses that a fight has left so far. */
export function asInBattle(hero: Delver, battle: Battle): Delver {
  const { healthLeft, counts } = heroIn(battle);
  const spent = Object.entries(counts).filter(([id]) => id === HEAL || hero.sheet.spellbook.includes(id));
  return { ...hero, healthLeft, spent: Object.fromEntries(spent) };
}
