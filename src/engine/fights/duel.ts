import type { Bout } from '../battle/fighter.js';
import { type Fighter, heroIn, otherSide, type Side } from '../battle/fighter.js';
import { fightOn } from '../battle/round.js';
import type { BySeat, HeroEntrant } from '../battle/setup.js';
import { beginBattle, entrantOf, withCompanion } from '../battle/setup.js';
import { MOST_ROUNDS, openBattle } from '../battle/turns.js';
import { coins } from '../goods/goods.js';
import type { Arrival } from '../goods/transfer.js';
import { type Player, raceOf, statsAtLevel, statsOf } from '../hero/player.js';
import type { Stats, World } from '../world.js';
import { atLevel, stripped } from './levelling.js';

/** Striking first is an edge, so it goes to the one who was challenged. */
const FIRST: Side = 1;

/** The two sheets of an even duel: both at the higher level, and neither with anything that gold or luck gave. */
export function evened(world: World, first: Player, second: Player): [Player, Player] {
  const even = (player: Player): Player => stripped(world, atLevel(world, player, Math.max(first.level, second.level)));
  return [even(first), even(second)];
}

export function duelStats(world: World, player: Player, isEven: boolean): Stats {
  const even = isEven && raceOf(world, player)?.even;
  return even ? statsAtLevel(even, player.level) : statsOf(world, player);
}

/** Copies of two heroes. Each one's seat is their side: 0 challenged, and 1 accepted. An even duel has no companions. */
export function beginDuel(
  world: World,
  challenger: Player,
  challenged: Player,
  isEven = false,
  companions: BySeat = [],
): Bout {
  const party = (player: Player, seat: Side): HeroEntrant[] => [
    withCompanion(entrantOf(world, player, duelStats(world, player, isEven)), isEven ? undefined : companions[seat]),
  ];
  const battle = beginBattle(world, [party(challenger, 0), party(challenged, 1)], {
    first: FIRST,
    lastRound: MOST_ROUNDS,
  });
  return fightOn(world, battle, openBattle);
}

export interface DuelResult {
  winner: Side | null;
  by: 'blows' | 'yield' | 'time';
  experience: number;
}

/** The loser of a duel that counts: one who attacked, and then fell. Any other duel moves only its stakes. */
export function beatenInEarnest(
  duel: Bout | null,
  { winner, by }: Omit<DuelResult, 'experience'>,
): Fighter | undefined {
  const loser = duel && winner !== null && by === 'blows' ? heroIn(duel.battle, otherSide(winner)) : undefined;
  return loser?.lastTarget === undefined ? undefined : loser;
}

/** Both stakes go to the winner, or each back to its owner after a draw. */
export function duelPayouts(stake: number, { winner, experience }: DuelResult): [Side, Arrival][] {
  if (winner !== null) return [[winner, { ...coins(stake * 2), experience }]];
  return [
    [0, coins(stake)],
    [1, coins(stake)],
  ];
}

/** While a duel is being played, it holds both stakes. */
export interface DuelState {
  readonly stake: number;
  readonly even: boolean;
  readonly bout: Bout | null;
  readonly result: DuelResult | null;
}
