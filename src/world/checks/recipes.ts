import { yieldOf } from '../../engine/goods/crafting.js';
import { isEmpty } from '../../engine/goods/goods.js';
import { find, type World } from '../../engine/world.js';
import { excerpt, type Finding } from '../fault.js';

/**
 * No recipe may make more, by the items' prices, than it takes. Merchants deal at those prices too, so no chain of
 * buying, crafting and selling can then end with more than it began with.
 */
export function checkRecipes(world: World, doubts: ReadonlySet<string>): Finding[] {
  return [...world.recipes.values()].flatMap((recipe): Finding[] => {
    const { id, cost } = recipe;
    const path = ['recipes', id];
    const ids = [id, ...Object.keys(cost.items)];
    if (ids.some((item) => doubts.has(item) || !world.items.has(item))) return [];
    const barred = ids.find((item) => find(world.items, item).kind === 'quest');
    if (barred !== undefined) return [{ path, code: 'fault-recipe-item', facts: { id: excerpt(barred) } }];
    if (isEmpty(cost)) return [{ path, code: 'fault-recipe-free', facts: { id: excerpt(id) } }];
    const priceOf = (item: string): number => find(world.items, item).price;
    const spent = Object.entries(cost.items).reduce((sum, [item, count]) => sum + priceOf(item) * count, cost.gold);
    const count = yieldOf(recipe, recipe.race);
    const worth = priceOf(id) * count;
    return worth > spent
      ? [{ path, code: 'fault-recipe-profit', facts: { id: excerpt(id), count, worth, spent } }]
      : [];
  });
}
