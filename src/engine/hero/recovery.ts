import { heal } from '../battle/creature.js';
import type { GameState } from '../game-state.js';
import { refuse } from '../refusal.js';
import type { Turn } from '../turn.js';
import type { World } from '../world.js';
import { creatureOf, type Player, raceOf, statsOf } from './player.js';

export const RECOVERY_MS = 5000;

/** The state as it is at a given time: a hero whose wait is over is whole. One that is too long means a clock set back. */
export function asOf(world: World, state: GameState, now: number): GameState {
  if (state.wholeAt === null || (state.wholeAt > now && state.wholeAt <= now + RECOVERY_MS)) return state;
  return { ...state, wholeAt: null, player: { ...state.player, healthLeft: statsOf(world, state.player).health } };
}

export function secondsToWait(state: GameState, now: number): number {
  return state.wholeAt === null ? 0 : Math.max(0, Math.ceil((state.wholeAt - now) / 1000));
}

/** Runs after every move. Gaining an item never heals and losing one never kills; any hurt starts the wait. */
export function reviewHealth({ world, state, now }: Turn): void {
  if (state.fight) return;
  const { health } = statsOf(world, state.player);
  state.player.healthLeft = Math.max(1, Math.min(state.player.healthLeft, health));
  state.wholeAt = state.player.healthLeft === health ? null : (state.wholeAt ?? now + RECOVERY_MS);
}

export function ensureHealer(world: World, player: Pick<Player, 'race'>): void {
  const race = raceOf(world, player);
  if (!race) refuse('no-magic');
  if (!race.healing) refuse('cannot-heal', { class: race.class });
}

/** Heals outside a fight. Without an amount it is healing magic, which makes the hero whole at once. */
export function recover(turn: Turn, amount = Number.POSITIVE_INFINITY): void {
  const { player } = turn.state;
  const creature = creatureOf(turn.world, player);
  if (creature.healthLeft >= creature.health) refuse('already-whole', { name: player.name });
  turn.events.push({ type: 'recovered', amount: heal(creature, amount) });
  player.healthLeft = creature.healthLeft;
}

/** Spares a hurt hero the wait before a fight. One who has got their health back meanwhile needs no magic. */
export function healBeforeFight(turn: Turn): void {
  const { world, state } = turn;
  if (state.fight || state.wholeAt === null) return;
  ensureHealer(world, state.player);
  recover(turn);
  state.wholeAt = null;
}
