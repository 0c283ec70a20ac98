import type { GameState } from '../game-state.js';
import type { Turn } from '../turn.js';
import { holds } from './conditions.js';
import { emptyLostContainers } from './containers.js';
import { stockHolders } from './holders.js';
import { end } from './results.js';

/** Runs after every move, whatever it was: things follow what became of them, and the story may end. */
export function reviewStory(turn: Turn, before: GameState): void {
  const { world, state } = turn;
  const { player, progress } = state;
  stockHolders(world, state);
  emptyLostContainers(turn, before.player);
  progress.worn = progress.worn.filter((id) => id in player.inventory);
  if (progress.ending || state.fight) return;
  const ending = [...world.endings.values()].find(({ when }) => when && holds(state, when));
  if (ending) end(turn, ending.id);
}
