import type { Battle, Bout } from '../battle/fighter.js';
import { heroIn, isStanding, monsterIn } from '../battle/fighter.js';
import { announce } from '../battle/monsters.js';
import { fightOn, resultOf } from '../battle/round.js';
import { beginBattle } from '../battle/setup.js';
import { changePhases, openBattle } from '../battle/turns.js';
import { modified } from '../descent/skirmish.js';
import { sum } from '../numbers.js';
import { find } from '../world.js';
import type { Hold, SortieRule } from './army.js';
import { COMMANDER } from './army.js';
import { heroWith, type Kit } from './kit.js';
import type { Battlefield, Siege } from './siege.js';
import { holdStands, leaderStats, offenceAt, outpostsIn, roomIn, stateOf } from './siege.js';

export const ROUNDS = 6;
const CASTS = 3;
/** Where more have piled up, the rest wait for the sortie after. */
export const MOST_LEAVINGS = 3;
/** With a click to choose the hold, one to set out and one to leave something, a sortie takes a dozen at most. */
const MOST_ROUNDS = 8;
/** A hold that falls this soon was all but taken, so the sortie is given back. */
export const SHORT_ROUNDS = 2;
/** So many still fit a screen. */
const MOST_ESCORTS = 4;
/** Stragglers have this many of their leader's shares, so that they outlast a sortie. */
const STRAGGLING_SHARES = 5;

/** One fight against a copy of a hold. */
export interface Sortie extends Bout {
  /** The hold's health when it began, and the harm at which it ends. */
  readonly left: number;
  readonly room: number;
}

/** All that a sortie depends on. `extras` are what was left for it, and a cast that was earned. */
export interface Orders extends Battlefield {
  readonly siege: Siege;
  readonly weekday: number;
  readonly hold: Hold;
  readonly kit: Kit;
  readonly extras: readonly SortieRule[];
  /** The sorties that the siege has seen. Routines begin that many steps on, so that each opens otherwise than the last. */
  readonly beat: number;
}

/** What the outposts mean for a sortie against a hold: the powers of those that stand, and the boons of the rest. */
export function outpostRules({ army, siege, hold }: Pick<Orders, 'army' | 'siege' | 'hold'>) {
  const outposts = outpostsIn(army, siege);
  return {
    powers: outposts.filter(({ id }) => hold.id === COMMANDER && holdStands(siege, id)),
    boons: outposts.filter(({ id }) => !holdStands(siege, id)),
  };
}

function rulesOf(orders: Orders): SortieRule[] {
  const { army, hold, extras } = orders;
  const { powers, boons } = outpostRules(orders);
  const outposts = [...powers.map(({ power }) => power), ...boons.map(({ boon }) => boon)];
  return [army.works, army.fails, hold.rule, ...outposts, ...extras];
}

export function limitsOf(orders: Orders): Record<'rounds' | 'casts', number> {
  const more = (what: 'rounds' | 'casts'): number => sum(rulesOf(orders).map((rule) => rule[what]));
  return {
    rounds: Math.min(MOST_ROUNDS, Math.max(SHORT_ROUNDS + 1, ROUNDS + more('rounds'))),
    casts: Math.max(0, CASTS + more('casts')),
  };
}

/** Sets up a sortie. The monsters announce their moves at once, so that the first round is already a choice. */
export function beginSortie(orders: Orders): Sortie {
  const { world, siege, weekday, hold, kit } = orders;
  const rules = rulesOf(orders);
  const { rounds, casts } = limitsOf(orders);
  const bans = rules.flatMap(({ forbids }) => forbids);
  const own = heroWith(world, bans.includes('relics') ? { ...kit, relics: [] } : kit, siege.rank);
  const hero = {
    ...own,
    ...rules.reduce(modified, own),
    traits: rules.flatMap(({ traits }) => traits),
    casts,
    companions: [kit, ...rules].flatMap(({ companion }) => companion ?? []),
  };
  const share = leaderStats(world, hold);
  const { health = share.health * STRAGGLING_SHARES, harm = 0 } = stateOf(siege, hold.id) ?? {};
  const escorts = [...hold.escorts, ...rules.flatMap(({ joins }) => joins ?? [])].slice(0, MOST_ESCORTS);
  const band = [
    { foe: hold.leader, stats: { ...share, health } },
    ...escorts.map((foe) => ({ foe, stats: hold.stats?.escort ?? find(world.monsters, foe) })),
  ].map(({ foe, stats }) => ({ foe, stats: { ...stats, offence: offenceAt(siege.rank, stats.offence) } }));
  const battle = beginBattle(world, [[hero], band], { bans, lastRound: rounds });
  Object.assign(monsterIn(battle), { healthLeft: health - harm, healthShare: share.health });
  const opened = fightOn(world, battle, (clash) => {
    changePhases(clash);
    openBattle(clash);
    for (const monster of clash.battle.fighters.filter(({ role }) => role === 'monster')) {
      monster.step += orders.beat;
      announce(clash, monster);
    }
  });
  return { ...opened, left: health - harm, room: roomIn(siege, hold.id, weekday) };
}

/** What the leader and the escorts have lost, on balance. Their servants count for nothing, since they come without end. */
export function harmIn({ left, room }: Sortie, battle: Battle): number {
  const leader = monsterIn(battle);
  let harm = 0;
  for (const monster of battle.fighters)
    if (monster.role === 'monster')
      harm += Math.max(0, (monster === leader ? left : monster.health) - monster.healthLeft);
  return Math.min(harm, room);
}

export function harmOf(sortie: Sortie): number {
  return harmIn(sortie, sortie.battle);
}

export function isEnded(sortie: Sortie, battle = sortie.battle): boolean {
  return resultOf(battle) !== undefined || harmIn(sortie, battle) >= sortie.room;
}

export function hasStood({ battle }: Sortie): boolean {
  return isStanding(heroIn(battle));
}

export function wasShort(sortie: Sortie): boolean {
  return harmOf(sortie) >= sortie.room && sortie.battle.round - 1 <= SHORT_ROUNDS;
}

/** The leaver's part of the credit of a sortie that took what they left. */
export function leaversCredit(harm: number): number {
  return Math.round(harm / 5);
}
