import type { Ban } from '../descent/dungeon.js';
import { refuse } from '../refusal.js';
import type { World } from '../world.js';
import { find } from '../world.js';
import type { BattleAction } from './actions.js';
import { castableSpells, effectsOf, ensureDoable, HEAL, usesLeft } from './actions.js';
import { isHostile } from './assault.js';
import { isHarmful } from './effects.js';
import type { Battle, Deed, Fighter } from './fighter.js';
import { enemiesOf, heroesIn, isStanding, protectorOf, targetsOf } from './fighter.js';
import type { Effect } from './powers.js';

/** What a hero has at hand to use in a battle, by id. */
export type Pouch = Readonly<Record<string, number>>;

export function deedOf(action: BattleAction): Deed {
  if (action.kind === 'attack') return action.spell === undefined ? 'plain' : 'cast';
  return action.kind === 'item' ? 'use' : action.kind;
}

function isBanned(battle: Battle, hero: Fighter, action: BattleAction): boolean {
  const deed = deedOf(action);
  const breaks: Record<Ban, boolean> = {
    heal: deed === 'heal',
    spells: deed === 'cast',
    items: deed === 'use',
    // A broken guard can always be raised again.
    guard: deed === 'guard' && hero.armed,
    repeats: deed === hero.last && hero.armed,
    'same-target':
      deed === 'plain' && 'target' in action && action.target === hero.lastTarget && enemiesOf(battle, hero).length > 1,
    relics: false,
  };
  return battle.terms.bans.some((ban) => breaks[ban]);
}

function attacks(world: World, battle: Battle, hero: Fighter, enemies: readonly Fighter[]): BattleAction[] {
  const actions: BattleAction[] = [];
  for (const enemy of enemies)
    if (!protectorOf({ world, battle }, enemy)) actions.push({ kind: 'attack', target: enemy.key });
  for (const spell of castableSpells(world, battle, hero)) {
    const aims = isHostile(spell) && !spell.sweep ? enemies : enemies.slice(0, 1);
    for (const { key } of aims) actions.push({ kind: 'attack', target: key, spell: spell.id });
  }
  return actions;
}

function heals(world: World, battle: Battle, hero: Fighter): BattleAction[] {
  const isHurt = (friend: Fighter): boolean => isStanding(friend) && friend.healthLeft < friend.health;
  const hurt = heroesIn(battle).filter((friend) => friend.side === hero.side && isHurt(friend));
  if (hurt.length === 0 || usesLeft(world, hero, HEAL) <= 0) return [];
  return hurt.map(({ key }) => (key === hero.key ? { kind: 'heal' } : { kind: 'heal', target: key }));
}

function uses(world: World, hero: Fighter, enemies: readonly Fighter[], pouch: Pouch): BattleAction[] {
  return Object.keys(hero.casts === 0 ? {} : pouch).flatMap((item) => {
    const effects = effectsOf(find(world.items, item));
    const isWasted = (effect: Effect): boolean => effect.kind === 'heal' && hero.healthLeft === hero.health;
    const aims = effects.every(isWasted) ? [] : enemies.slice(0, effects.some(isHarmful) ? undefined : 1);
    return aims.map(({ key }) => ({ kind: 'item', item, target: key }));
  });
}

/**
 * All that a hero may do this round, always in the same order, since a run keeps each choice as its position. Bans that
 * would leave nothing leave the guard.
 */
export function allowedActions(world: World, battle: Battle, hero: Fighter, pouch: Pouch = {}): BattleAction[] {
  const enemies = targetsOf(battle, hero);
  const possible: BattleAction[] = [
    ...(hero.armed ? attacks(world, battle, hero, enemies) : []),
    ...heals(world, battle, hero),
    { kind: 'guard' },
    ...uses(world, hero, enemies, pouch),
  ];
  const allowed = battle.terms.bans.length > 0 ? possible.filter((it) => !isBanned(battle, hero, it)) : possible;
  return allowed.length > 0 ? allowed : [{ kind: 'guard' }];
}

/** Refuses an action that the hero cannot take, or that the battle bans. */
export function ensureAllowed(world: World, battle: Battle, hero: Fighter, action: BattleAction): void {
  ensureDoable(world, battle, hero, action);
  if (battle.terms.bans.length === 0 || !isBanned(battle, hero, action)) return;
  if (action.kind !== 'guard' || allowedActions(world, battle, hero).some(({ kind }) => kind !== 'guard'))
    refuse('action-banned');
}
