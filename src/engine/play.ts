import type { GameEvent } from './events.js';
import { copy, type GameState } from './game-state.js';
import { asOf, reviewHealth } from './hero/recovery.js';
import { reviewStory } from './places/review.js';
import { reviewQuests } from './quests/quests.js';
import type { Setting, Turn } from './turn.js';

export interface Step {
  readonly state: GameState;
  readonly events: readonly GameEvent[];
}

/** Plays one move: a state goes in, and a new state with its events comes out, or a `Refusal` is thrown. */
export function play(setting: Setting, state: GameState, move: (turn: Turn) => void): Step {
  const { world, now, seed } = setting;
  const turn: Turn = { world, now, seed, state: copy(asOf(world, state, now)), events: [] };
  move(turn);
  reviewQuests(turn);
  reviewStory(turn, state);
  reviewHealth(turn);
  return { state: turn.state, events: turn.events };
}
