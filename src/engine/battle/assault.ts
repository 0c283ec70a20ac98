import { type BlowOptions, strike } from './blows.js';
import { applyEffect, canSummon, isHarmful } from './effects.js';
import { type Battle, type Clash, currentOffence, type Fighter, isStanding } from './fighter.js';
import { type AttackMethod, amountOf, type Effect } from './powers.js';

/** Blows with effects: the shape shared by a plain attack, a spell, a move, a thrown potion and a trait. */
export type Assault = Pick<AttackMethod, 'strikes' | 'damage' | 'effects'>;

const NO_DAMAGE = { flat: 0, percent: 0 };

export function plainAssault(strikes: number, effects: readonly Effect[] = []): Assault {
  return { strikes, damage: NO_DAMAGE, effects };
}

export function isHostile({ strikes, effects }: Assault): boolean {
  return strikes > 0 || effects.some(isHarmful);
}

/** A call for servants does nothing while they are all still there. */
export function isRedundant(battle: Battle, user: Fighter, { strikes, effects }: Assault): boolean {
  const isWasted = (effect: Effect): boolean => effect.kind === 'summon' && !canSummon(battle, user, effect);
  return strikes === 0 && effects.length > 0 && effects.every(isWasted);
}

/**
 * The harmful half of an assault. A guard breaks before the blows, so they meet no defence; the rest follows them.
 * Returns the damage of the blows.
 */
export function assail(
  clash: Clash,
  user: Fighter,
  target: Fighter,
  assault: Assault,
  options: BlowOptions = {},
): number {
  const effects = options.parried ? [] : assault.effects.filter(isHarmful);
  for (const effect of effects) if (effect.kind === 'breakGuard') applyEffect(clash, effect, user, target);
  const bonus = amountOf(assault.damage, currentOffence(user));
  let dealt = 0;
  for (let blows = 0; blows < assault.strikes && user.armed && isStanding(target); blows++) {
    dealt += strike(clash, user, target, { bonus, ...options });
  }
  for (const effect of effects) if (effect.kind !== 'breakGuard') applyEffect(clash, effect, user, target, dealt);
  return dealt;
}

/** The helpful half of an assault. */
export function assist(clash: Clash, user: Fighter, effects: readonly Effect[], ally = user): void {
  for (const effect of effects) if (!isHarmful(effect)) applyEffect(clash, effect, user, ally);
}
