import { absorb, settleFate } from './blows.js';
import { heal, takeDamage } from './creature.js';
import {
  type Battle,
  type Clash,
  currentOffence,
  enlistMonster,
  type Fighter,
  isStanding,
  type StatusKind,
  servantsOf,
} from './fighter.js';
import { amountOf, type Effect, percentOf, type Summon } from './powers.js';

/** Turns for which a fighter cannot be stunned again, so that nobody is ever locked out of a fight. */
export const STEADY_ROUNDS = 3;

const HARMFUL: ReadonlySet<Effect['kind']> = new Set(['breakGuard', 'stun', 'harm', 'wound', 'weaken', 'drain']);

/** Harmful effects land on the enemy; the others help their user, or the ally chosen. */
export function isHarmful(effect: Effect): boolean {
  return HARMFUL.has(effect.kind);
}

export function restore(clash: Clash, target: Fighter, amount: number): void {
  const gained = heal(target, amount);
  if (gained > 0) clash.log.push({ type: 'healed', who: target.key, amount: gained, healthLeft: target.healthLeft });
}

export function interrupt(clash: Clash, target: Fighter): void {
  if (!target.announced) return;
  clash.log.push({ type: 'interrupted', who: target.key, move: target.announced.move });
  delete target.announced;
}

/** A status does not stack with itself: the stronger amount stays, and the time starts again. */
function afflict(clash: Clash, target: Fighter, status: StatusKind, strength: number, rounds?: number): void {
  const amount = Math.max(strength, target.statuses[status]?.amount ?? 0);
  // A status counts down as its bearer's turn ends, and the turn in which it is gained should not count.
  const spare = Number(clash.acting === target);
  target.statuses[status] = rounds === undefined ? { amount } : { amount, rounds: rounds + spare };
  clash.log.push({ type: 'status', who: target.key, status, amount });
}

export function canSummon(battle: Battle, master: Fighter, effect: Summon): boolean {
  const kept = servantsOf(battle, master).filter(({ foe }) => foe === effect.monster);
  return !master.summoned && kept.length < effect.most;
}

function summon(clash: Clash, master: Fighter, effect: Summon): void {
  if (!canSummon(clash.battle, master, effect)) return;
  const { share, rounds } = effect;
  const stats = share && {
    health: Math.max(1, percentOf(share.health, master.health)),
    offence: percentOf(share.offence, master.offence),
    defence: percentOf(share.defence, master.defence),
  };
  const servant = enlistMonster(clash.world, clash.battle, master.side, effect.monster, stats);
  servant.summoned = rounds === undefined ? { master: master.key } : { master: master.key, rounds };
  clash.log.push({ type: 'summoned', who: master.key, target: servant.key });
}

function stun(clash: Clash, target: Fighter): void {
  if (target.statuses.steady || target.statuses.stun) {
    clash.log.push({ type: 'unshaken', who: target.key });
    return;
  }
  afflict(clash, target, 'stun', 0);
  interrupt(clash, target);
}

/** Applies one effect to `target`. `dealt` is the damage of the blows that came with it, which a drain feeds on. */
export function applyEffect(clash: Clash, effect: Effect, user: Fighter, target: Fighter, dealt = 0): void {
  if (effect.kind === 'drain') {
    if (isStanding(user)) restore(clash, user, percentOf(effect.percent, dealt));
    return;
  }
  if (!isStanding(target)) return;
  switch (effect.kind) {
    case 'breakGuard':
      if (target.armed) clash.log.push({ type: 'guard-broken', who: target.key });
      target.armed = false;
      break;
    case 'stun':
      stun(clash, target);
      break;
    case 'harm': {
      const damage = amountOf(effect.amount, currentOffence(user));
      const amount = takeDamage(target, damage - absorb(target, damage));
      clash.log.push({ type: 'harmed', who: target.key, amount, healthLeft: target.healthLeft });
      settleFate(clash, target);
      break;
    }
    case 'wound':
      afflict(clash, target, 'wound', Math.max(1, amountOf(effect.amount, currentOffence(user))), effect.rounds);
      break;
    case 'weaken':
    case 'rage':
      afflict(clash, target, effect.kind, effect.percent, effect.rounds);
      break;
    case 'heal':
      restore(clash, target, amountOf(effect.amount, target.health));
      break;
    case 'shield':
      afflict(clash, target, 'shield', Math.max(1, amountOf(effect.amount, target.health)));
      break;
    case 'revive':
      afflict(clash, target, 'revive', effect.percent);
      break;
    case 'cleanse':
      if (target.statuses.wound || target.statuses.weaken) clash.log.push({ type: 'cleansed', who: target.key });
      delete target.statuses.wound;
      delete target.statuses.weaken;
      break;
    case 'summon':
      summon(clash, target, effect);
      break;
  }
}
