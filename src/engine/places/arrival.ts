import { remember } from '../game-state.js';
import type { Turn } from '../turn.js';
import { find } from '../world.js';

export function arrive(turn: Turn, id: string, via: readonly string[] = []): void {
  const { state } = turn;
  state.location = id;
  remember(state.progress.visited, id);
  for (const passed of [...via, id]) if (find(turn.world.places, passed).town) state.progress.lastTown = passed;
  turn.events.push({ type: 'moved', place: id, ...(via.length > 0 && { via }) });
}
