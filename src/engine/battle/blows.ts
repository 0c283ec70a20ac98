import { percentOf } from '../numbers.js';
import { attack, takeDamage } from './creature.js';
import type { Adjustment, TraitSource } from './events.js';
import { type Clash, currentOffence, type Fighter, followersOf, healthBase, monsterOf } from './fighter.js';
import type { BlowKind, Trait } from './powers.js';
import { boosted, isBloodied, isSo, traitsOf } from './traits.js';

const PARRY_PERCENT = 75;

export interface BlowOptions {
  readonly bonus?: number;
  readonly parried?: boolean;
  readonly extra?: boolean;
  readonly kind?: BlowKind;
}

/** Takes from the target's shield first, and returns how much it soaked up. */
export function absorb(target: Fighter, damage: number): number {
  const { shield } = target.statuses;
  if (!shield) return 0;
  const absorbed = Math.min(shield.amount, damage);
  shield.amount -= absorbed;
  if (shield.amount === 0) delete target.statuses.shield;
  return absorbed;
}

export function dismiss(clash: Clash, servant: Fighter): void {
  servant.healthLeft = 0;
  clash.log.push({ type: 'faded', who: servant.key });
}

/** Follows every loss of health: a fighter at zero rises again if it can, and otherwise falls with its followers. */
export function riseOrFall(clash: Clash, fighter: Fighter): void {
  if (fighter.healthLeft > 0) return;
  const { revive } = fighter.statuses;
  fighter.statuses = {};
  if (revive) {
    const amount = Math.max(1, percentOf(Math.min(100, revive.amount), healthBase(fighter)));
    fighter.healthLeft = amount;
    clash.log.push({ type: 'revived', who: fighter.key, amount, healthLeft: amount });
    return;
  }
  delete fighter.announced;
  clash.log.push({ type: 'fell', who: fighter.key });
  for (const follower of followersOf(clash.battle, fighter)) dismiss(clash, follower);
}

function changesBlow(
  { world, battle }: Clash,
  trait: Trait,
  attacker: Fighter,
  target: Fighter,
  kind?: BlowKind,
): boolean {
  if (trait.kind === 'bane') return target.foe !== undefined && monsterOf(world, target.foe).kind === trait.against;
  if (trait.kind === 'fury') return isBloodied(attacker);
  if (trait.kind !== 'might' && trait.kind !== 'falter') return false;
  return (trait.with === undefined || trait.with === kind) && isSo(battle, trait.if, attacker, target);
}

/** Strikes once: the formula first, then traits, the parry and the shield. Returns the health that the target lost. */
export function strike(clash: Clash, attacker: Fighter, target: Fighter, options: BlowOptions = {}): number {
  const { world, battle } = clash;
  const blow = attack({ offence: currentOffence(attacker), armed: attacker.armed }, target, options.bonus);
  const adjustments: Adjustment[] = [];
  let { damage } = blow;
  const adjust = (why: Adjustment[0], change: number, source?: TraitSource): void => {
    if (change === 0) return;
    adjustments.push(source ? [why, change, source] : [why, change]);
    damage += change;
  };
  for (const trait of traitsOf(world, attacker)) {
    if (!('percent' in trait) || !changesBlow(clash, trait, attacker, target, options.kind)) continue;
    const change = percentOf(trait.percent, blow.damage);
    adjust(trait.kind, trait.kind === 'falter' ? -Math.min(change, damage) : change, trait.source);
  }
  const master = attacker.role === 'servant' && battle.fighters.find(({ key }) => key === attacker.master);
  const lent = master ? boosted(clash, 'servant', master, target, damage) - damage : 0;
  adjust(lent > 0 ? 'might' : 'falter', lent);
  adjust('expose', percentOf(target.statuses.expose?.amount ?? 0, damage));
  for (const trait of traitsOf(world, target)) {
    if ((trait.kind !== 'resist' && trait.kind !== 'frail') || !isSo(battle, trait.if, target, attacker)) continue;
    adjust(trait.kind, percentOf(trait.percent, damage) * (trait.kind === 'resist' ? -1 : 1), trait.source);
  }
  if (options.parried) adjust('parry', -percentOf(PARRY_PERCENT, damage));
  adjust('shield', -absorb(target, damage));

  const lost = takeDamage(target, damage);
  clash.log.push({
    type: 'blow',
    who: attacker.key,
    target: target.key,
    ...blow,
    adjustments,
    healths: [attacker.healthLeft, target.healthLeft],
    ...(options.extra && { extra: true }),
  });
  riseOrFall(clash, target);
  return lost;
}
