import { remember, tally } from '../game-state.js';
import type { World } from '../world.js';
import { type Assault, assail, assist, isHostile, plainAssault } from './assault.js';
import { applyEffect, cashIn, isHarmful } from './effects.js';
import type { BattleEvent, TraitSource } from './events.js';
import { type Clash, enemiesOf, type Fighter, fighterOf, isStanding, winningSide } from './fighter.js';
import type { BlowKind, Effect, Occasion, Trigger } from './powers.js';
import { isSo, type OwnTrait, traitsOf } from './traits.js';

type OwnTrigger = OwnTrait & Trigger;

/** Triggers that wait for the same thing share a count. */
function countKey({ on, of, if: circumstance }: Trigger): string {
  return of || circumstance ? `on:${on}:${of ?? ''}:${circumstance ?? ''}` : `on:${on}`;
}

/** Counts an occasion, and returns the fighter's traits that it sets off. */
function triggered(clash: Clash, owner: Fighter, occasion: Occasion, foe?: Fighter): OwnTrigger[] {
  const { counts } = owner;
  const due: OwnTrigger[] = [];
  let counted: string[] | undefined;
  for (const trait of traitsOf(clash.world, owner)) {
    if (trait.kind !== 'trigger' || trait.on !== occasion) continue;
    if ((trait.of && trait.of !== owner.lastSpell) || !isSo(clash.battle, trait.if, owner, foe)) continue;
    const key = countKey(trait);
    counted ??= [];
    if (remember(counted, key)) tally(counts, key, 1);
    const turn = (counts[key] ?? 0) / trait.every;
    if (Number.isInteger(turn) && turn <= (trait.times ?? turn)) due.push(trait);
  }
  return due;
}

function magnified(effect: Effect, times: number): Effect {
  if ('percent' in effect) return { ...effect, percent: effect.percent * times };
  if (!('amount' in effect)) return effect;
  return { ...effect, amount: { flat: effect.amount.flat * times, percent: effect.amount.percent * times } };
}

/** Names a trait in the log, ahead of whatever it does. One that does nothing goes unmentioned. */
function credit({ log }: Clash, owner: Fighter, { source }: OwnTrait, act: () => void): void {
  const start = log.length;
  act();
  if (source && log.length > start) log.splice(start, 0, { type: 'trait', who: owner.key, source });
}

interface Aim {
  readonly foe?: Fighter;
  readonly ally?: Fighter;
  /** The damage of the attack that the trait comes with. */
  readonly dealt?: number;
}

function fire(clash: Clash, owner: Fighter, trait: OwnTrigger, { foe, ally = owner, dealt }: Aim): void {
  const { battle } = clash;
  const charges = trait.spend ? cashIn(owner, 'charge') : 1;
  if (charges === 0) return;
  const all = trait.effects.map((effect) => magnified(effect, charges));
  // Once the fight is won, only what outlasts it is worth a line.
  const effects = winningSide(battle) === undefined ? all : all.filter(({ kind }) => LASTING.includes(kind));
  const victims = trait.to === 'self' ? [owner] : trait.to === 'all' ? enemiesOf(battle, owner) : foe ? [foe] : [];
  const helped = trait.to === 'allies' ? battle.fighters.filter(({ side }) => side === owner.side) : [ally];
  credit(clash, owner, trait, () => {
    for (const victim of victims) {
      if (trait.strike && victim !== owner) assail(clash, owner, victim, plainAssault(1, effects), { extra: true });
      else for (const effect of effects.filter(isHarmful)) applyEffect(clash, effect, owner, victim, dealt);
    }
    for (const friend of helped) assist(clash, owner, effects, friend);
  });
}

const LASTING: readonly Effect['kind'][] = ['heal', 'drain', 'pay', 'recall'];

/** Sets off a fighter's traits for an occasion, against `enemy` or else the first one standing. */
export function trigger(clash: Clash, owner: Fighter, occasion: Occasion, enemy?: Fighter, ally?: Fighter): void {
  if (!isStanding(owner) || !hasTrigger(clash, owner, occasion)) return;
  const foe = enemy ?? enemiesOf(clash.battle, owner)[0];
  for (const trait of triggered(clash, owner, occasion, foe)) fire(clash, owner, trait, { foe, ally });
}

function hasTrigger({ world }: Clash, owner: Fighter, occasion: Occasion): boolean {
  return traitsOf(world, owner).some((trait) => trait.kind === 'trigger' && trait.on === occasion);
}

/** Sets off the traits for an occasion that comes once in a battle. */
export function triggerOnce(clash: Clash, owner: Fighter, occasion: 'start' | 'wounded'): void {
  if (owner.counts[`on:${occasion}`] || !hasTrigger(clash, owner, occasion)) return;
  trigger(clash, owner, occasion);
  owner.counts[`on:${occasion}`] = 1;
}

/**
 * A fighter's own attack. Of the traits that come with it, one that breaks the guard acts before the blows, and the
 * others after them.
 */
export function attackWith(
  clash: Clash,
  user: Fighter,
  targets: readonly Fighter[],
  assault: Assault,
  kind: BlowKind,
): void {
  const [foe] = targets;
  const isParriedBy = (target?: Fighter): boolean =>
    kind === 'spell' && isHostile(assault) && target?.braced === true && target.armed;
  const parriers = targets.filter(isParriedBy);
  const traits = [
    ...(assault.strikes > 0 ? triggered(clash, user, 'attack', foe) : []),
    ...(kind === 'plain' ? triggered(clash, user, 'plain', foe) : []),
  ];
  const opens = ({ strike, to, effects }: Trigger): boolean =>
    !strike && to !== 'self' && effects.some((effect) => effect.kind === 'breakGuard');
  const open = isParriedBy(foe) ? undefined : foe;
  for (const trait of traits.filter(opens)) fire(clash, user, trait, { foe: open });
  let dealt = 0;
  for (const target of targets)
    dealt += assail(clash, user, target, assault, { parried: parriers.includes(target), kind });
  assist(clash, user, assault.effects);
  for (const trait of traits) if (!opens(trait)) fire(clash, user, trait, { foe: trait.strike ? foe : open, dealt });
  for (const parrier of parriers) parry(clash, parrier, user);
}

export function parry(clash: Clash, defender: Fighter, attacker: Fighter): void {
  if (!isStanding(defender)) return;
  clash.log.push({ type: 'parried', who: defender.key });
  trigger(clash, defender, 'parry', attacker);
}

/** What an event of the log is to a fighter, if anything. `subject` is the fighter that it names. */
function occasionIn(event: BattleEvent, subject: Fighter, owner: Fighter): Occasion | undefined {
  const isFoe = subject.side !== owner.side;
  switch (event.type) {
    case 'blow':
      return event.target === owner.key ? 'struck' : undefined;
    case 'summoned':
      return subject === owner ? 'summon' : undefined;
    case 'fell':
    case 'faded':
      if (subject.role === 'servant' && subject.master === owner.key) return 'loss';
      return event.type === 'faded' || subject.role === 'ally' ? undefined : isFoe ? 'kill' : 'mourn';
    case 'guard-broken':
      return isFoe ? 'break' : undefined;
    case 'interrupted':
    case 'fizzled':
      return isFoe ? 'foil' : undefined;
    default:
      return undefined;
  }
}

/**
 * Sets off the traits that answer what the log tells from `start` on, and then those that answer them. A fighter meets
 * each such occasion at most once a turn, and a servant raised meanwhile meets none, so every chain ends.
 */
export function react(clash: Clash, start: number): void {
  const { battle, log } = clash;
  const owners = [...battle.fighters];
  const met: string[] = [];
  for (let index = start; index < log.length; index++) {
    const event = log[index];
    if (!event || event.type === 'round') continue;
    const subject = fighterOf(battle, event.who);
    for (const owner of owners) {
      const occasion = occasionIn(event, subject, owner);
      if (!occasion || !hasTrigger(clash, owner, occasion) || !remember(met, `${owner.key}:${occasion}`)) continue;
      trigger(clash, owner, occasion, subject.side !== owner.side && isStanding(subject) ? subject : undefined);
    }
  }
}

/** How far each of a fighter's skills and relics that waits for its third time, or its fourth, has counted. */
export function countdownsOf(world: World, fighter: Fighter): { source: TraitSource; count: number; every: number }[] {
  return traitsOf(world, fighter).flatMap((trait) => {
    if (trait.kind !== 'trigger' || trait.every === 1 || !trait.source) return [];
    const { source, every, times = Number.POSITIVE_INFINITY } = trait;
    const met = fighter.counts[countKey(trait)] ?? 0;
    return met < every * times ? [{ source, count: met % every, every }] : [];
  });
}
