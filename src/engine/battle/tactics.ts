import { raceOf } from '../hero/player.js';
import { find, type World } from '../world.js';
import { type BattleAction, castableSpells, HEAL, usesLeft } from './actions.js';
import { coverOf } from './allies.js';
import { type Battle, enemiesOf, type Fighter, isLeader, monsterOf, protectorOf } from './fighter.js';
import { amountOf, type Move, type Spell } from './powers.js';

export interface Threat {
  readonly monster: Fighter;
  readonly move: Move;
}

/** The announced moves that concern a hero this round. A monster with a broken guard must raise it first. */
export function threatsTo(world: World, battle: Battle, hero: Fighter): Threat[] {
  return enemiesOf(battle, hero).flatMap((monster) => {
    if (!monster.announced || !monster.armed) return [];
    const move = find(world.moves, monster.announced.move);
    const isSpared =
      move.answer === 'guard' &&
      ((!move.sweep && monster.announced.target !== hero.key) || coverOf(world, battle, hero));
    return isSpared ? [] : [{ monster, move }];
  });
}

function damageOf(hero: Fighter, target: Fighter, spell?: Spell): number {
  const bonus = spell ? amountOf(spell.damage, hero.offence) : 0;
  return Math.max(0, hero.offence + bonus - target.defence) * (spell?.strikes ?? 1);
}

export function isStunning({ effects }: Spell): boolean {
  return effects.some(({ kind }) => kind === 'stun');
}

/** Whether the monster has a move with a given answer, so that the answer is worth keeping back. */
function hasMove(world: World, { foe }: Fighter, answer: Move['answer']): boolean {
  if (foe === undefined) return false;
  const { pattern, phases } = monsterOf(world, foe);
  return [pattern, ...phases.map((phase) => phase.pattern)]
    .flat()
    .some((id) => id !== null && find(world.moves, id).answer === answer);
}

/**
 * What a player who reads the announced move would do. It plays the demo and the simulations,
 * and is the yardstick that monsters are tuned against. `potion` is a healing item at hand, if any.
 */
export function carefulAction(world: World, battle: Battle, hero: Fighter, potion?: string): BattleAction {
  const enemies = enemiesOf(battle, hero);
  const leader = enemies.find(isLeader);
  if (!hero.armed || !leader) return { kind: 'guard' };
  const threats = threatsTo(world, battle, hero);
  const threat = (answer: Move['answer']): Threat | undefined => threats.find(({ move }) => move.answer === answer);
  const castable = castableSpells(world, battle, hero);
  const spells = hasMove(world, leader, 'none') ? castable.filter((spell) => !isStunning(spell)) : castable;
  const striking = spells
    .filter(({ strikes }) => strikes > 0)
    .sort((a, b) => damageOf(hero, leader, b) - damageOf(hero, leader, a));
  const [strongest] = striking;
  const support = spells.find(
    ({ strikes, effects }) => strikes === 0 && effects.some(({ kind }) => kind !== 'heal' && !(kind in hero.statuses)),
  );
  const healing = hero.hero && raceOf(world, hero.hero)?.healing;
  const missing = hero.health - hero.healthLeft;
  const canHeal = healing && usesLeft(world, hero, HEAL) > 0 && missing >= amountOf(healing.amount, hero.health) / 2;

  const health = leader.healthLeft + (leader.statuses.shield?.amount ?? 0);
  if (!leader.statuses.revive && damageOf(hero, leader, strongest) >= health) {
    return { kind: 'attack', spell: strongest?.id };
  }
  if (threat('guard')) return { kind: 'guard' };
  const caster = threat('spell')?.monster;
  if (caster && strongest) return { kind: 'attack', target: caster.key, spell: strongest.id };
  const [unstoppable, stun] = [threat('none')?.monster, castable.find(isStunning)];
  if (unstoppable && stun && !unstoppable.statuses.steady)
    return { kind: 'attack', target: unstoppable.key, spell: stun.id };
  const waiting = threat('hold')?.monster;
  const minion = enemies.find(
    (enemy) => !isLeader(enemy) && enemy !== waiting && damageOf(hero, enemy) >= enemy.healthLeft,
  );
  const isLow = hero.healthLeft < hero.health * 0.35;
  if (canHeal && (isLow || waiting === leader)) return { kind: 'heal' };
  if (isLow && potion) return { kind: 'item', item: potion };
  if (minion && health > damageOf(hero, leader) * 3) return { kind: 'attack', target: minion.key };
  const isLong = health > damageOf(hero, leader) * 3;
  const summons = support?.effects.some(({ kind }) => kind === 'summon');
  if (support && (waiting === leader || (summons && isLong))) return { kind: 'attack', spell: support.id };
  if (waiting === leader) return { kind: 'guard' };
  const reserve = hasMove(world, leader, 'spell') ? 2 : 0;
  const spare = striking.reduce((sum, { id }) => sum + usesLeft(world, hero, id), 0) > reserve;
  return { kind: 'attack', spell: spare ? strongest?.id : undefined };
}

/** The spell that answers an announced move: the strongest blow for a chant, or a stun for what nothing else stops. */
function spellAgainst(world: World, battle: Battle, hero: Fighter, { monster, move }: Threat): Spell | undefined {
  const spells = castableSpells(world, battle, hero);
  if (move.answer === 'none') return monster.statuses.steady ? undefined : spells.find(isStunning);
  const force = ({ damage, strikes }: Spell): number => (hero.offence + amountOf(damage, hero.offence)) * strikes;
  const striking = move.answer === 'spell' ? spells.filter(({ strikes }) => strikes > 0) : [];
  return striking.sort((a, b) => force(b) - force(a))[0];
}

/** What a newcomer is pointed to: the answer to an announced move, or else a plain blow. */
export function obviousAction(world: World, battle: Battle, hero: Fighter): BattleAction {
  const threats = threatsTo(world, battle, hero);
  if (!hero.armed || threats.some(({ move }) => move.answer === 'guard' || move.answer === 'hold'))
    return { kind: 'guard' };
  for (const threat of threats) {
    const spell = spellAgainst(world, battle, hero, threat);
    if (spell) return { kind: 'attack', target: threat.monster.key, spell: spell.id };
  }
  const leader = enemiesOf(battle, hero).find(isLeader);
  return { kind: 'attack', target: leader && (protectorOf({ world, battle }, leader) ?? leader).key };
}
