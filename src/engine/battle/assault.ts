import { tally } from '../game-state.js';
import { isBloodied, strike } from './blows.js';
import { applyEffect, canSummon, isHarmful } from './effects.js';
import { type Battle, type Clash, currentOffence, enemiesOf, type Fighter, isStanding, traitsOf } from './fighter.js';
import { type AttackMethod, amountOf, type Effect, type Occasion, type Trigger } from './powers.js';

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

/** Counts an occasion, and returns the fighter's traits that it sets off. */
function triggered(clash: Clash, fighter: Fighter, occasion: Occasion): Trigger[] {
  const triggers = traitsOf(clash.world, fighter).filter(
    (trait): trait is Trigger => trait.kind === 'trigger' && trait.on === occasion,
  );
  if (triggers.length === 0) return triggers;
  const key = `on:${occasion}`;
  tally(fighter.counts, key, 1);
  return triggers.filter(({ every }) => (fighter.counts[key] ?? 0) % every === 0);
}

/** The harmful half of an assault. A guard breaks before the blows, so they meet no defence; the rest follows them. */
export function assail(
  clash: Clash,
  user: Fighter,
  target: Fighter,
  assault: Assault,
  options: { parried?: boolean; extra?: boolean } = {},
): void {
  const effects = options.parried ? [] : assault.effects.filter(isHarmful);
  for (const effect of effects) if (effect.kind === 'breakGuard') applyEffect(clash, effect, user, target);
  const bonus = amountOf(assault.damage, currentOffence(user));
  let dealt = 0;
  for (let blows = 0; blows < assault.strikes && user.armed && isStanding(target); blows++) {
    dealt += strike(clash, user, target, { bonus, ...options });
  }
  for (const effect of effects) if (effect.kind !== 'breakGuard') applyEffect(clash, effect, user, target, dealt);
}

/** The helpful half of an assault. */
export function assist(clash: Clash, user: Fighter, effects: readonly Effect[], ally = user): void {
  for (const effect of effects) if (!isHarmful(effect)) applyEffect(clash, effect, user, ally);
}

/** Sets off a fighter's traits for an occasion, against `enemy` or else the first one standing. */
export function trigger(clash: Clash, fighter: Fighter, occasion: Occasion, enemy?: Fighter, ally?: Fighter): void {
  if (!isStanding(fighter)) return;
  for (const { strike: strikes, effects } of triggered(clash, fighter, occasion)) {
    const target = enemy ?? enemiesOf(clash.battle, fighter)[0];
    if (target) assail(clash, fighter, target, plainAssault(Number(strikes), effects), { extra: true });
    assist(clash, fighter, effects, ally);
  }
}

/** A fighter's own attack. Traits that come with it add their effects to the blow, or strike again after it. */
export function attackWith(clash: Clash, user: Fighter, target: Fighter, assault: Assault, parried = false): void {
  const triggers = assault.strikes > 0 ? triggered(clash, user, 'attack') : [];
  const effects = [...assault.effects, ...triggers.flatMap((trait) => (trait.strike ? [] : trait.effects))];
  assail(clash, user, target, { ...assault, effects }, { parried });
  assist(clash, user, effects);
  for (const trait of triggers.filter(({ strike: strikes }) => strikes)) {
    assail(clash, user, target, plainAssault(1, trait.effects), { extra: true });
    assist(clash, user, trait.effects);
  }
  if (parried) parry(clash, target, user);
}

export function parry(clash: Clash, defender: Fighter, attacker: Fighter): void {
  if (!isStanding(defender)) return;
  clash.log.push({ type: 'parried', who: defender.key });
  trigger(clash, defender, 'parry', attacker);
}

/** Sets off `wounded` traits, once a battle, for whoever has fallen below half health. */
export function noticeWounds(clash: Clash): void {
  for (const fighter of [...clash.battle.fighters]) {
    if (isBloodied(fighter) && !fighter.counts['on:wounded']) trigger(clash, fighter, 'wounded');
  }
}
