import type { Player } from '../hero/player.js';
import { ensurePeace, type Turn } from '../turn.js';
import { find, type Recipe } from '../world.js';
import { COUNT_CAP, combine, ensureAmount, ensureHeld, ensureUnderCaps, gain, lose, NOTHING, stack } from './goods.js';

const OWN_PEOPLE_FACTOR = 2;

/** How many one making gives a hero of a race. */
export function yieldOf(recipe: Recipe, race: string | null | undefined): number {
  return recipe.count * (recipe.race !== undefined && recipe.race === race ? OWN_PEOPLE_FACTOR : 1);
}

/** How many times a hero can afford to make it. */
export function timesAffordable({ cost }: Recipe, { gold, inventory }: Player): number {
  const byItem = Object.entries(cost.items).map(([id, need]) => (inventory[id] ?? 0) / need);
  return Math.floor(Math.min(COUNT_CAP, cost.gold > 0 ? gold / cost.gold : COUNT_CAP, ...byItem));
}

export function craft(turn: Turn, id: string, times: number): void {
  const { world, state } = turn;
  ensurePeace(state);
  ensureAmount(times, COUNT_CAP);
  const recipe = find(world.recipes, id);
  const cost = combine(NOTHING, recipe.cost, times);
  const count = yieldOf(recipe, state.player.race) * times;
  // The ingredients are checked before the gold, since they are what has to be fetched.
  ensureHeld(world, state.player, { ...cost, gold: 0 });
  lose(turn, cost);
  ensureUnderCaps(world, state.player, stack(id, count));
  turn.events.push({ type: 'crafted', item: id, count }, { type: 'lost', goods: cost });
  gain(turn, stack(id, count));
}
