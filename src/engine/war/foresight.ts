import type { BattleAction } from '../battle/actions.js';
import type { Battle, Fighter } from '../battle/fighter.js';
import { enemiesOf, heroIn, isStanding, monsterIn, servantsOf } from '../battle/fighter.js';
import { bestAction } from '../battle/look-ahead.js';
import { blowOf, pending, staying, turnsGained } from '../battle/outlook.js';
import { fork, playRound } from '../battle/round.js';
import type { World } from '../world.js';
import { heroWith } from './kit.js';
import { stateOf, withHarm } from './siege.js';
import { beginSortie, harmIn, harmOf, hasStood, isEnded, type Orders, type Sortie } from './sortie.js';

/** In plain blows: what a charge and a cast are worth while there is a round to use them, and what it is to leave a gift. */
const WORTH = { charge: 0.2, cast: 0.35, standing: 1.2 };
/** Monsters' moves do more than their plain blows. */
const MOVES = 1.3;
const ENDLESS = 1000;
const MOST_FORESEEN = { spells: 12, skills: 30 };

/** The harm that a sortie has done, and a guess at what the rest of it will do. */
function prospect(sortie: Sortie, battle: Battle, hero: Fighter): number {
  const harm = harmIn(sortie, battle);
  if (!isStanding(hero)) return harm;
  const leader = monsterIn(battle);
  const blow = blowOf(hero, leader);
  const rounds = (battle.terms.lastRound ?? 0) + 1 - battle.round;
  if (isEnded(sortie, battle)) return harm + blow * (WORTH.standing + 9 * rounds);
  let [threat, coming] = [1, 0];
  for (const foe of enemiesOf(battle, hero)) {
    const { amount = 0, rounds: lasting = 0 } = foe.statuses.wound ?? {};
    threat += MOVES * blowOf(foe, hero);
    if (foe.role === 'monster') coming += Math.min(foe.healthLeft, amount * Math.min(lasting, rounds));
  }
  for (const servant of servantsOf(battle, hero))
    coming += 0.8 * Math.min(servant.term ?? rounds, rounds) * blowOf(servant, leader);
  const saved = WORTH.charge * pending(hero, 'charge') + WORTH.cast * Math.min(hero.casts ?? 0, rounds);
  const lasts = Math.min(rounds + WORTH.standing, 1 + staying(hero) / threat);
  return harm + coming + blow * (lasts + saved + Math.min(rounds, turnsGained(hero, leader)));
}

/** Plays a sortie out. At a `depth` of 1 it weighs only the coming round, which is what the screen foretells. */
export function playOut(world: World, sortie: Sortie, depth = 1): Sortie & { actions: BattleAction[] } {
  const battle = fork(sortie.battle);
  const hero = heroIn(battle);
  const judge = (next: Battle, who: Fighter): number => prospect(sortie, next, who);
  const actions: BattleAction[] = [];
  while (!isEnded(sortie, battle)) {
    const action = bestAction(world, battle, hero, { depth, judge });
    actions.push(action);
    playRound({ world, battle, log: [] }, hero, action);
  }
  return { ...sortie, battle, log: [], actions };
}

/** An ordinary sortie, were the hold to last for all of it. */
function usualSortie(orders: Orders): Sortie {
  const { world, siege, hold } = orders;
  const holds = siege.holds.map((it) =>
    it.id === hold.id ? { ...it, health: it.health * ENDLESS, harm: Math.min(it.harm, it.health - 1) * ENDLESS } : it,
  );
  const sortie = beginSortie({ ...orders, siege: { ...siege, holds } });
  return playOut(world, { ...sortie, room: sortie.left });
}

export function usualHarm(orders: Orders): number {
  return harmOf(usualSortie(orders));
}

/** A screen does without forecasts for a hero of so many spells or skills that others would wait for them. */
export function isForeseeable({ world, kit }: Orders): boolean {
  const { spellbook, skills } = heroWith(world, kit, 1).sheet;
  return spellbook.length <= MOST_FORESEEN.spells && skills.length <= MOST_FORESEEN.skills;
}

export function foretell(orders: Orders): { harm: number; stands: boolean } | undefined {
  const sortie = isForeseeable(orders) ? usualSortie(orders) : undefined;
  return sortie && { harm: Math.round(harmOf(sortie) / 10) * 10, stands: hasStood(sortie) };
}

/** The same sortie, were one more outpost taken. */
export function withTaken(orders: Orders, outpost: string): Orders {
  return { ...orders, siege: withHarm(orders.siege, outpost, stateOf(orders.siege, outpost)?.health ?? 0) };
}

/** In one member's sorties without gifts: what it costs to take the rest of an outpost, and what that saves at the commander. */
export function worthOf(
  orders: Orders,
  harmBy: (orders: Orders) => number = usualHarm,
): { costs: number; saves: number } {
  const sortiesFor = (each: Orders): number => {
    const { health = 0, harm = 0 } = stateOf(each.siege, each.hold.id) ?? {};
    return (health - harm) / Math.max(1, harmBy({ ...each, extras: [], beat: 0 }));
  };
  const atCommander = { ...orders, hold: orders.army.commander };
  return {
    costs: sortiesFor(orders),
    saves: sortiesFor(atCommander) - sortiesFor(withTaken(atCommander, orders.hold.id)),
  };
}
