import type { GameState } from '../engine/game-state.js';
import { refuse } from '../engine/refusal.js';

/**
 * Each step brings a state from one format to the next, in place. The state lacks what this step and the later ones
 * add, whatever its type says. A new step goes at the end, which raises the format. A released one never changes.
 */
const STEPS: readonly ((state: GameState) => void)[] = [
  // Format 2 packs the same state in another way.
  () => {},
  ({ progress }) => {
    Object.assign(progress, { opened: [], worn: [], counters: {}, ending: null });
  },
];

export const STATE_FORMAT = STEPS.length + 1;

export function ensureKnown(format: number): void {
  if (format > STATE_FORMAT) refuse('snapshot-newer');
  if (!Number.isInteger(format) || format < 1) refuse('snapshot-damaged');
}

/** Brings the freshly read state of a hero, a snapshot or a save up to this version's format. */
export function upgrade(state: GameState, format: number): GameState {
  ensureKnown(format);
  for (const step of STEPS.slice(format - 1)) step(state);
  return state;
}
