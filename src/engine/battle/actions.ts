import { tally } from '../game-state.js';
import { raceOf } from '../hero/player.js';
import { ensureHealer } from '../hero/recovery.js';
import { refuse } from '../refusal.js';
import { find, type Item, type World } from '../world.js';
import { assail, assist, isHostile, isRedundant, plainAssault } from './assault.js';
import { engarde, ensureArmed } from './creature.js';
import { interrupt, restore } from './effects.js';
import { type Battle, type Clash, enemiesOf, type Fighter, isLeader, isStanding, protectorOf } from './fighter.js';
import { amountOf, type Effect, type Spell } from './powers.js';
import { traitsOf } from './traits.js';
import { attackWith, trigger } from './triggers.js';
import { takeTurn } from './turns.js';

/** What a hero does with a round. Without a target, an attack is for the enemy's leader and a heal for oneself. */
export type BattleAction =
  | { readonly kind: 'attack'; readonly target?: number; readonly spell?: string }
  | { readonly kind: 'heal'; readonly target?: number }
  | { readonly kind: 'item'; readonly target?: number; readonly item: string }
  | { readonly kind: 'guard' };

export const HEAL = 'heal';

/** Uses left in this battle of a spell, or of healing. */
export function usesLeft(world: World, fighter: Fighter, what: string, traits = traitsOf(world, fighter)): number {
  const { hero } = fighter;
  let uses = what === HEAL ? ((hero && raceOf(world, hero)?.healing?.uses) ?? 0) : find(world.spells, what).uses;
  // More uses of healing give none to a race without it.
  if (uses === 0) return 0;
  for (const trait of traits) if (trait.kind === 'uses' && trait.of === what) uses += trait.more;
  const left = uses - (fighter.counts[what] ?? 0);
  return what === HEAL ? left : Math.min(left, fighter.casts ?? left);
}

/** What using an item in a battle does. A supply that says nothing of it is thrown, the harder the more it is worth. */
export function effectsOf({ effects, aid, supply }: Item): readonly Effect[] {
  if (effects.length > 0 || supply === 0) return effects;
  return aid ?? [{ kind: 'harm', amount: { flat: 0, percent: Math.min(300, 150 + 5 * supply) } }];
}

export function castableSpells(world: World, battle: Battle, fighter: Fighter): Spell[] {
  const traits = traitsOf(world, fighter);
  return (fighter.hero?.spellbook ?? [])
    .map((id) => find(world.spells, id))
    .filter((spell) => spell.level <= fighter.level && usesLeft(world, fighter, spell.id, traits) > 0)
    .filter((spell) => !isRedundant(battle, fighter, spell));
}

function enemyFor(battle: Battle, fighter: Fighter, key: number | undefined): Fighter {
  const enemies = enemiesOf(battle, fighter);
  return enemies.find((enemy) => (key === undefined ? isLeader(enemy) : enemy.key === key)) ?? refuse('target-gone');
}

function friendFor(battle: Battle, fighter: Fighter, key = fighter.key): Fighter {
  const ally = battle.fighters.find((other) => other.key === key && other.side === fighter.side);
  return ally && isStanding(ally) ? ally : refuse('target-gone');
}

function ensureCastable(world: World, battle: Battle, fighter: Fighter, spell: Spell): void {
  const facts = { spell: spell.name };
  if (!fighter.hero?.spellbook.includes(spell.id)) refuse('spell-unlearnt', facts);
  if (spell.level > fighter.level) refuse('spell-level', { ...facts, level: spell.level });
  if (usesLeft(world, fighter, spell.id) <= 0) refuse('spell-used-up', facts);
  if (isRedundant(battle, fighter, spell)) refuse('servant-present', facts);
}

/** Refuses an action that cannot be done, before it costs anything. */
export function ensureDoable(world: World, battle: Battle, fighter: Fighter, action: BattleAction): void {
  if (action.kind === 'attack') {
    ensureArmed(fighter);
    enemyFor(battle, fighter, action.target);
    if (action.spell) ensureCastable(world, battle, fighter, find(world.spells, action.spell));
  } else if (action.kind === 'heal') {
    ensureHealer(world, fighter.hero ?? { race: null });
    if (usesLeft(world, fighter, HEAL) <= 0) refuse('heals-used-up');
    const ally = friendFor(battle, fighter, action.target);
    if (ally.healthLeft === ally.health) refuse('nothing-to-heal');
  } else if (action.kind === 'item') {
    enemyFor(battle, fighter, action.target);
    if (fighter.casts === 0) refuse('no-casts-left');
    const onlyHeals = effectsOf(find(world.items, action.item)).every(({ kind }) => kind === 'heal');
    if (onlyHeals && fighter.healthLeft === fighter.health) refuse('nothing-to-heal');
  }
}

/** Magic that reaches a monster breaks a move that needs its concentration. */
function disrupt(clash: Clash, target: Fighter): void {
  if (target.announced && find(clash.world.moves, target.announced.move).answer === 'spell') interrupt(clash, target);
}

function cast(clash: Clash, hero: Fighter, target: Fighter, spell: Spell): void {
  tally(hero.counts, spell.id, 1);
  if (hero.casts) hero.casts -= 1;
  clash.log.push({ type: 'cast', who: hero.key, spell: spell.id });
  hero.lastSpell = spell.id;
  const targets = [target, ...(spell.sweep ? enemiesOf(clash.battle, hero).filter((enemy) => enemy !== target) : [])];
  if (spell.strikes > 0) for (const { announced } of targets) announced?.strikers.push(hero.key);
  attackWith(clash, hero, targets, spell, 'spell');
  if (isHostile(spell)) for (const struck of targets) disrupt(clash, struck);
  trigger(clash, hero, 'cast', target);
}

function perform(clash: Clash, hero: Fighter, action: BattleAction): void {
  const { world, battle } = clash;
  if (action.kind === 'guard') {
    engarde(hero);
    hero.braced = true;
    clash.log.push({ type: 'guard', who: hero.key });
    trigger(
      clash,
      hero,
      'guard',
      enemiesOf(battle, hero).find(({ announced }) => announced),
    );
    hero.last = 'guard';
  } else if (action.kind === 'heal') {
    const ally = friendFor(battle, hero, action.target);
    const healing = hero.hero && raceOf(world, hero.hero)?.healing;
    tally(hero.counts, HEAL, 1);
    if (healing) restore(clash, ally, amountOf(healing.amount, ally.health));
    trigger(clash, hero, 'heal', undefined, ally);
    hero.last = 'heal';
  } else if (action.kind === 'item') {
    const target = enemyFor(battle, hero, action.target);
    const assault = plainAssault(0, effectsOf(find(world.items, action.item)));
    if (hero.casts) hero.casts -= 1;
    clash.log.push({ type: 'used', who: hero.key, item: action.item });
    assail(clash, hero, target, assault);
    assist(clash, hero, assault.effects);
    if (isHostile(assault)) disrupt(clash, target);
    trigger(clash, hero, 'use', target);
    hero.last = 'use';
  } else {
    const target = enemyFor(battle, hero, action.target);
    if (action.spell) cast(clash, hero, target, find(world.spells, action.spell));
    else {
      const struck = protectorOf(clash, target) ?? target;
      struck.announced?.strikers.push(hero.key);
      attackWith(clash, hero, [struck], plainAssault(1), 'plain');
    }
    hero.lastTarget = target.key;
    hero.last = action.spell ? 'cast' : 'plain';
  }
}

export function heroActs(clash: Clash, hero: Fighter, action: BattleAction): void {
  takeTurn(clash, hero, () => perform(clash, hero, action));
}
