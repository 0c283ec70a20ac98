import { type BattleAction, ensureDoable, heroActs } from '../battle/actions.js';
import type { BattleEvent } from '../battle/events.js';
import {
  type Battle,
  type Clash,
  enlistHero,
  type Fighter,
  fighterOf,
  newBattle,
  otherSide,
  type Side,
  winningSide,
} from '../battle/fighter.js';
import { monstersAct } from '../battle/monsters.js';
import { clearFallen, isOver, MOST_ROUNDS, openBattle } from '../battle/turns.js';
import { copy } from '../game-state.js';
import { coins } from '../goods/goods.js';
import type { Arrival } from '../goods/transfer.js';
import { type Player, raceOf, statsAtLevel, statsOf } from '../hero/player.js';
import type { Stats, World } from '../world.js';
import { atLevel, stripped } from './levelling.js';

/** Two copies of heroes, turn by turn. Each hero's key is their side: 0 challenged, 1 accepted. */
export interface Duel {
  battle: Battle;
  turn: Side;
  log: BattleEvent[];
}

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

export function beginDuel(world: World, challenger: Player, challenged: Player, isEven = false): Duel {
  const clash: Clash = { world, battle: newBattle(), log: [] };
  enlistHero(world, clash.battle, 0, challenger, duelStats(world, challenger, isEven));
  enlistHero(world, clash.battle, 1, challenged, duelStats(world, challenged, isEven));
  openBattle(clash);
  return { battle: clash.battle, turn: FIRST, log: clash.log };
}

export function duelResult({ battle }: Duel): Side | 'draw' | undefined {
  return winningSide(battle) ?? (battle.round > MOST_ROUNDS ? 'draw' : undefined);
}

/** Plays the turn of whoever is to move, and of their servants. A stunned opponent's turn passes with it. */
export function duelTurn(world: World, duel: Duel, action: BattleAction): Duel {
  const battle = copy(duel.battle);
  const clash: Clash = { world, battle, log: [] };
  let { turn } = duel;
  clearFallen(battle);
  ensureDoable(world, battle, fighterOf(battle, turn), action);
  do {
    heroActs(clash, fighterOf(battle, turn), action);
    monstersAct(clash, turn);
    turn = otherSide(turn);
    if (turn === FIRST && !isOver(battle)) battle.round += 1;
  } while (!isOver(battle) && battle.round <= MOST_ROUNDS && fighterOf(battle, turn).statuses.stun);
  return { battle, turn, log: clash.log };
}

export interface DuelResult {
  winner: Side | null;
  by: 'blows' | 'yield' | 'time';
  experience: number;
}

/** The loser of a duel that counts: one who attacked, and then fell. Any other duel moves only its stakes. */
export function beatenInEarnest(
  duel: Duel | null,
  { winner, by }: Omit<DuelResult, 'experience'>,
): Fighter | undefined {
  const loser = duel && winner !== null && by === 'blows' ? fighterOf(duel.battle, otherSide(winner)) : undefined;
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
