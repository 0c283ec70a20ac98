import type { GameEvent } from './events.js';
import type { GameState } from './game-state.js';
import { refuse } from './refusal.js';
import type { World } from './world.js';

/** All that a move may know besides the state. The engine has no clock and no dice of its own. */
export interface Setting {
  readonly world: World;
  readonly now: number;
  /** The day by the server's clock. Without it, days go by UTC. */
  readonly today?: number;
  /** The hero's secret, from which every roll follows. */
  readonly seed: number;
}

/** A move in the making. Its state is a private draft, so a rule may change it freely and still refuse. */
export interface Turn extends Setting {
  readonly state: GameState;
  readonly events: GameEvent[];
}

export function ensurePeace(state: GameState): void {
  if (state.fight) refuse('in-fight');
  if (state.progress.ending) refuse('story-over');
}
