import { craft } from '../../engine/goods/crafting.js';
import { Refusal } from '../../engine/refusal.js';
import { find, type Recipe } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import { recordBest } from '../../game/members/tallies.js';
import { optional, page, thing } from '../../game/options/options.js';
import { suggestingMoves } from '../../game/options/suggestions.js';
import { candidate, count } from '../../game/options/things.js';
import { refuseShowing } from '../../game/refusals/refusal-with-screen.js';
import { offer } from '../../game/refusals/remedies.js';
import { narrate } from '../../screens/narration.js';
import type { Screen } from '../../screens/screen.js';
import { goodsText } from '../../screens/wording.js';
import { inOrder, recipeScreen, recipesScreen } from './screens.js';

const anyRecipe = thing({
  here: (context) =>
    inOrder(context).map((recipe) =>
      candidate(context, find(context.world.items, recipe.id), () => goodsText(context, recipe.cost)),
    ),
  missing: 'no-such-recipe',
});

function make(context: Context, recipe: Recipe, times: number): Screen {
  const { hero, custody } = context;
  const { events } = custody.move(hero, 'craft', (turn) => craft(turn, recipe.id, times));
  recordBest(context, hero, 'crafted');
  if (recipe.race === hero.state.player.race) recordBest(context, hero, 'crafted-own');
  return recipeScreen(context.view, recipe, context.server.trading, narrate(context.view, events));
}

const craftCommand = command({
  name: 'craft',
  emoji: '⚗️',
  kind: 'move',
  options: { recipe: optional(suggestingMoves(anyRecipe, (turn, id) => craft(turn, id, 1))), count },
  run(context, values): Screen {
    if (values.recipe === undefined) return recipesScreen(context.view);
    const recipe = find(context.world.recipes, values.recipe);
    try {
      return make(context, recipe, values.count ?? 1);
    } catch (error) {
      if (!(error instanceof Refusal && error.code.startsWith('not-enough-'))) throw error;
      refuseShowing(error.code, error.facts, ({ view, server }) => recipeScreen(view, recipe, server.trading));
    }
  },
});

/** What `/craft` shows, as a view, whose buttons never go stale. */
const recipesCommand = command({
  name: 'recipes',
  emoji: '⚗️',
  kind: 'view',
  hidden: true,
  options: { recipe: optional(anyRecipe), page },
  run: (context, values): Screen =>
    values.recipe === undefined
      ? recipesScreen(context.view, values.page)
      : recipeScreen(context.view, find(context.world.recipes, values.recipe), context.server.trading),
});

const commands = [craftCommand, recipesCommand];

export const craftFeature: Feature<typeof commands> = {
  topic: 'goods',
  commands,
  remedies: { 'no-such-recipe': offer('recipes') },
  shortcuts: ({ world }) => ({ hero: [world.recipes.size > 0 && 'recipes'] }),
};
