import { attack, takeDamage } from './creature.js';
import type { Adjustment } from './events.js';
import { type Clash, currentOffence, type Fighter, monsterOf, servantsOf, traitsOf } from './fighter.js';
import { percentOf } from './powers.js';

const PARRY_PERCENT = 75;

export interface BlowOptions {
  readonly bonus?: number;
  readonly parried?: boolean;
  readonly extra?: boolean;
}

export function isBloodied(fighter: Fighter): boolean {
  return fighter.healthLeft * 2 < fighter.health;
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

/** Follows every loss of health: a fighter at zero rises again if it can, and otherwise falls with its servants. */
export function settleFate(clash: Clash, fighter: Fighter): void {
  if (fighter.healthLeft > 0) return;
  const { revive } = fighter.statuses;
  fighter.statuses = {};
  if (revive) {
    const amount = Math.max(1, percentOf(revive.amount, fighter.health));
    fighter.healthLeft = amount;
    clash.log.push({ type: 'revived', who: fighter.key, amount, healthLeft: amount });
    return;
  }
  delete fighter.announced;
  clash.log.push({ type: 'fell', who: fighter.key });
  for (const servant of servantsOf(clash.battle, fighter)) dismiss(clash, servant);
}

/** Strikes once: the formula first, then traits, the parry and the shield. Returns the health that the target lost. */
export function strike(clash: Clash, attacker: Fighter, target: Fighter, options: BlowOptions = {}): number {
  const { world } = clash;
  const blow = attack({ offence: currentOffence(attacker), armed: attacker.armed }, target, options.bonus);
  const adjustments: Adjustment[] = [];
  let { damage } = blow;
  const adjust = (why: Adjustment[0], change: number): void => {
    if (change === 0) return;
    adjustments.push([why, change]);
    damage += change;
  };
  const kind = target.foe === undefined ? undefined : monsterOf(world, target.foe).kind;
  for (const trait of traitsOf(world, attacker)) {
    if (trait.kind === 'bane' && trait.against === kind) adjust('bane', percentOf(trait.percent, blow.damage));
    if (trait.kind === 'fury' && isBloodied(attacker)) adjust('fury', percentOf(trait.percent, blow.damage));
  }
  for (const trait of traitsOf(world, target)) {
    if (trait.kind === 'resist') adjust('resist', -percentOf(trait.percent, damage));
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
  settleFate(clash, target);
  return lost;
}
