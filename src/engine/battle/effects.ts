import { tally } from '../game-state.js';
import { percentOf } from '../numbers.js';
import { absorb, dismiss, riseOrFall, strike } from './blows.js';
import { heal, takeDamage } from './creature.js';
import {
  type Battle,
  type Clash,
  currentOffence,
  type Fighter,
  healthBase,
  isStanding,
  type StatusKind,
  servantsOf,
} from './fighter.js';
import { amountOf, type Effect, type Summon } from './powers.js';
import { enlistMonster } from './setup.js';
import { boosted } from './traits.js';

/** Turns for which a fighter cannot be stunned again, so that nobody is ever locked out of a fight. */
export const STEADY_ROUNDS = 3;

export const MOST_CHARGES = 5;

const HARMFUL: ReadonlySet<Effect['kind']> = new Set([
  'breakGuard',
  'stun',
  'harm',
  'wound',
  'fester',
  'rupture',
  'weaken',
  'expose',
  'dispel',
  'drain',
  'bash',
  'rally',
]);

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
  return master.role !== 'servant' && kept.length < effect.most;
}

function summon(clash: Clash, master: Fighter, effect: Summon): void {
  if (!canSummon(clash.battle, master, effect)) return;
  const { share, rounds } = effect;
  const stats = share && {
    health: Math.max(1, percentOf(share.health, healthBase(master))),
    offence: percentOf(share.offence, master.offence),
    defence: percentOf(share.defence, master.defence),
  };
  const part = { role: 'servant', master: master.key } as const;
  const servant = enlistMonster(clash, master.side, { foe: effect.monster, stats }, part);
  if (rounds !== undefined) servant.term = rounds;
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

function harm(clash: Clash, target: Fighter, damage: number): void {
  const amount = takeDamage(target, damage - absorb(target, damage));
  clash.log.push({ type: 'harmed', who: target.key, amount, healthLeft: target.healthLeft });
  riseOrFall(clash, target);
}

/** Ends a status, and returns what it was still worth: its amount, for each round that it had to go. */
export function cashIn(bearer: Fighter, kind: StatusKind): number {
  const status = bearer.statuses[kind];
  delete bearer.statuses[kind];
  return status ? status.amount * (status.rounds ?? 1) : 0;
}

function lift(clash: Clash, target: Fighter, type: 'cleansed' | 'dispelled', kinds: readonly StatusKind[]): void {
  if (kinds.some((kind) => target.statuses[kind])) clash.log.push({ type, who: target.key });
  for (const kind of kinds) delete target.statuses[kind];
}

/** A price in health never kills. */
function pay(clash: Clash, payer: Fighter, price: number): void {
  const amount = takeDamage(payer, Math.min(price, payer.healthLeft - 1));
  if (amount > 0) clash.log.push({ type: 'paid', who: payer.key, amount, healthLeft: payer.healthLeft });
}

function recall(clash: Clash, caster: Fighter): void {
  const spell = caster.lastSpell;
  if (spell === undefined || !caster.counts[spell]) return;
  tally(caster.counts, spell, -1);
  if (caster.casts !== undefined) caster.casts += 1;
  clash.log.push({ type: 'recalled', who: caster.key, spell });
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
    case 'harm':
      harm(clash, target, boosted(clash, 'harm', user, target, amountOf(effect.amount, currentOffence(user))));
      break;
    case 'rupture':
    case 'bash': {
      const worth =
        effect.kind === 'bash' ? boosted(clash, 'harm', user, target, cashIn(user, 'shield')) : cashIn(target, 'wound');
      if (worth > 0) harm(clash, target, percentOf(effect.percent, worth));
      break;
    }
    case 'wound':
    case 'fester': {
      const open = effect.kind === 'fester' ? target.statuses.wound : undefined;
      const depth = boosted(clash, 'wound', user, target, amountOf(effect.amount, currentOffence(user)));
      const amount = (open?.amount ?? 0) + Math.max(1, depth);
      afflict(clash, target, 'wound', amount, Math.max(effect.rounds, open?.rounds ?? 0));
      break;
    }
    case 'expose':
    case 'weaken':
    case 'rage':
      afflict(clash, target, effect.kind, effect.percent, effect.rounds);
      break;
    case 'heal':
      restore(clash, target, amountOf(effect.amount, healthBase(target)));
      break;
    case 'shield':
      afflict(clash, target, 'shield', Math.max(1, amountOf(effect.amount, healthBase(target))));
      break;
    case 'revive':
      afflict(clash, target, 'revive', effect.percent);
      break;
    case 'cleanse':
      lift(clash, target, 'cleansed', ['wound', 'weaken', 'expose']);
      break;
    case 'dispel':
      lift(clash, target, 'dispelled', ['rage', 'shield']);
      break;
    case 'charge': {
      const held = target.statuses.charge?.amount ?? 0;
      if (held < MOST_CHARGES) afflict(clash, target, 'charge', Math.min(MOST_CHARGES, held + effect.count));
      break;
    }
    case 'pay':
      pay(clash, user, amountOf(effect.amount, healthBase(user)));
      break;
    case 'recall':
      recall(clash, target);
      break;
    case 'rally':
      for (const servant of servantsOf(clash.battle, user)) {
        if (servant.armed && isStanding(target)) strike(clash, servant, target, { extra: true });
      }
      break;
    case 'sacrifice':
      for (const servant of servantsOf(clash.battle, user).slice(0, 1)) dismiss(clash, servant);
      break;
    case 'summon':
      summon(clash, target, effect);
      break;
  }
}
