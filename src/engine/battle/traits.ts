import { raceOf } from '../hero/player.js';
import { percentOf } from '../numbers.js';
import { find, type World } from '../world.js';
import type { TraitSource } from './events.js';
import { type Battle, type Clash, enemiesOf, type Fighter, type HeroSheet, servantsOf } from './fighter.js';
import type { Circumstance, DamageKind, Trait } from './powers.js';

/** The charges from which a fighter counts as `charged`. */
export const WELL_CHARGED = 3;

/** A trait, with the skill or item that it comes from. A race's and a monster's own have no source. */
export type OwnTrait = Trait & { readonly source?: TraitSource };

/** Every blow asks for a hero's traits, and they do not change during a battle. */
const gathered = new WeakMap<HeroSheet, { world: World; traits: readonly OwnTrait[] }>();
const joined = new WeakMap<readonly Trait[], { own: readonly Trait[]; traits: readonly OwnTrait[] }>();

export function heroTraits(world: World, hero: HeroSheet): readonly OwnTrait[] {
  const known = gathered.get(hero);
  if (known?.world === world) return known.traits;
  const traits = [
    ...(raceOf(world, hero)?.traits ?? []),
    ...hero.skills.flatMap((skill) =>
      find(world.skills, skill).traits.map((trait) => ({ ...trait, source: { skill } })),
    ),
    ...(hero.items ?? []).flatMap((item) =>
      find(world.items, item).traits.map((trait) => ({ ...trait, source: { item } })),
    ),
  ];
  gathered.set(hero, { world, traits });
  return traits;
}

export function traitsOf(world: World, { hero, foe, traits: lent }: Fighter): readonly OwnTrait[] {
  const own = hero ? heroTraits(world, hero) : typeof foe === 'string' ? find(world.monsters, foe).traits : [];
  if (!lent) return own;
  const known = joined.get(lent);
  if (known?.own === own) return known.traits;
  const traits = [...own, ...lent];
  joined.set(lent, { own, traits });
  return traits;
}

export function isBloodied(fighter: Fighter): boolean {
  return fighter.healthLeft * 2 < fighter.health;
}

const TESTS: Readonly<Record<Circumstance, (owner: Fighter, foe: Fighter | undefined, battle: Battle) => unknown>> = {
  low: isBloodied,
  hale: (owner) => !isBloodied(owner),
  shielded: ({ statuses }) => statuses.shield,
  bare: ({ statuses }) => !statuses.shield,
  bleeding: ({ statuses }) => statuses.wound,
  raging: ({ statuses }) => statuses.rage,
  charged: ({ statuses }) => (statuses.charge?.amount ?? 0) >= WELL_CHARGED,
  served: (owner, _, battle) => servantsOf(battle, owner).length > 0,
  alone: (owner, _, battle) => servantsOf(battle, owner).length === 0,
  outnumbered: (owner, _, battle) => enemiesOf(battle, owner).filter(({ role }) => role !== 'ally').length > 1,
  'after-plain': ({ last }) => last === 'plain',
  'after-cast': ({ last }) => last === 'cast',
  'after-guard': ({ last }) => last === 'guard',
  'foe-low': (_, foe) => foe && isBloodied(foe),
  'foe-bleeding': (_, foe) => foe?.statuses.wound,
  'foe-weak': (_, foe) => foe?.statuses.weaken,
  'foe-open': (_, foe) => foe && (!foe.armed || foe.statuses.stun),
  'foe-preparing': (_, foe) => foe?.announced,
  'foe-idle': (_, foe) => foe && !foe.announced,
};

export function isSo(battle: Battle, circumstance: Circumstance | undefined, owner: Fighter, foe?: Fighter): boolean {
  return circumstance === undefined || Boolean(TESTS[circumstance](owner, foe, battle));
}

/** An amount of some kind of damage, after the traits of its owner's that name that kind. */
export function boosted(clash: Clash, kind: DamageKind, owner: Fighter, foe: Fighter, amount: number): number {
  let percent = 100;
  for (const trait of owner.side === foe.side ? [] : traitsOf(clash.world, owner)) {
    if ('with' in trait && trait.with === kind && isSo(clash.battle, trait.if, owner, foe))
      percent += trait.kind === 'might' ? trait.percent : -trait.percent;
  }
  return percentOf(Math.max(0, percent), amount);
}

/** Whether a trait costs its owner something. */
export function isDrawback(trait: Trait): boolean {
  if (trait.kind !== 'trigger') return trait.kind === 'frail' || trait.kind === 'falter';
  return trait.to === 'self' || trait.effects.some(({ kind }) => kind === 'pay' || kind === 'sacrifice');
}
