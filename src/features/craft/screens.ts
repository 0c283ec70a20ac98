import { timesAffordable, yieldOf } from '../../engine/goods/crafting.js';
import { COUNT_CAP } from '../../engine/goods/goods.js';
import type { Place } from '../../engine/places/geography.js';
import { knownRoutes, nextStop } from '../../engine/places/routes.js';
import { sourcesOf } from '../../engine/quests/wants.js';
import { refuse } from '../../engine/refusal.js';
import { find, type Recipe } from '../../engine/world.js';
import { bold, faint } from '../../i18n/markup.js';
import { COLOUR, control, nav, navRow } from '../../screens/controls.js';
import { itemFacts } from '../../screens/descriptions.js';
import { pageOf } from '../../screens/pages.js';
import { type Control, lines, MENU_LENGTH, only, paragraphs, type Screen } from '../../screens/screen.js';
import type { HeroWording, View } from '../../screens/view.js';
import { goodsText, itemName, KIND_EMOJI, vitals } from '../../screens/wording.js';

const RECIPES_A_PAGE = 5;
const SOURCES_SHOWN = 2;

/** What can be made now comes first, then what the hero has begun to gather for, and otherwise the world's order. */
export function inOrder({ world, state: { player } }: HeroWording): Recipe[] {
  const nearness = (recipe: Recipe): number =>
    timesAffordable(recipe, player) > 0 ? 2 : Number(Object.keys(recipe.cost.items).some((id) => player.inventory[id]));
  return [...world.recipes.values()].sort((a, b) => nearness(b) - nearness(a));
}

function product(view: View, recipe: Recipe, times = 1): string {
  return itemName(view, recipe.id, yieldOf(recipe, view.state.player.race) * times);
}

function ingredientsOf({ state }: View, { cost }: Recipe): { id: string; need: number; have: number }[] {
  return Object.entries(cost.items).map(([id, need]) => ({ id, need, have: state.player.inventory[id] ?? 0 }));
}

function makeControl(view: View, recipe: Recipe, times: number): Control {
  const label = view.t('button-make', { item: product(view, recipe, times) });
  return control('craft', label, { recipe: recipe.id, count: times });
}

interface Lead {
  readonly place: Place;
  readonly isKnown: boolean;
  /** Who drops it, if anybody does, and where. A place that the hero has not seen is given only by its region. */
  readonly names: readonly string[];
}

/** Where an item can be had, with the places that the hero knows first. */
function leadsTo({ t, world, state }: View, item: string): Lead[] {
  const leads = sourcesOf(world, state, `item:${item}`).flatMap(({ place: id, monster, puzzle }) => {
    if (id === undefined || puzzle) return [];
    const place = find(world.places, id);
    const isKnown = state.progress.visited.includes(id);
    const where = (!isKnown && world.regions.get(place.region ?? '')) || place;
    return [{ place, isKnown, names: only(monster && t.text(find(world.monsters, monster).name), t.text(where.name)) }];
  });
  return leads.sort((a, b) => Number(b.isKnown) - Number(a.isKnown));
}

function leadLines(view: View, item: string): string[] {
  const told = new Set(leadsTo(view, item).map(({ names }) => faint(`← ${names.join(', ')}`)));
  return [...told].slice(0, SOURCES_SHOWN);
}

/** The way to the first of the items' places that one move reaches. */
function wayToAny(view: View, items: readonly string[]): Control | undefined {
  const { t, world, state } = view;
  const routes = state.fight ? undefined : knownRoutes(world, state);
  const lead = items
    .flatMap((item) => leadsTo(view, item))
    .find(({ place, isKnown }) => isKnown && nextStop(world, state, routes?.get(place.id)) === place.id);
  return lead && control('go', t.text(lead.place.name), { to: lead.place.id });
}

/** The first ingredient that is short, with who drops it, or else the whole cost. */
function standing(view: View, recipe: Recipe): string {
  const short = ingredientsOf(view, recipe).find(({ need, have }) => have < need);
  if (!short) return goodsText(view, recipe.cost);
  const source = leadsTo(view, short.id)[0]?.names[0];
  return only(`${itemName(view, short.id)} ${short.have}/${short.need}`, source).join(' ← ');
}

export function recipesScreen(view: View, page?: number): Screen {
  const { t, world, state } = view;
  if (world.recipes.size === 0) refuse('no-recipes');
  const all = inOrder(view);
  const ready = all.filter((recipe) => timesAffordable(recipe, state.player) > 0);
  const { shown, turners } = pageOf(t, all, RECIPES_A_PAGE, { command: 'recipes', page });
  const facts = ({ id }: Recipe): string => itemFacts(view, find(world.items, id));
  const entries = shown.map((recipe) =>
    lines(
      `${ready.includes(recipe) ? '✅' : '▫️'} ${bold(product(view, recipe))}`,
      facts(recipe),
      faint(standing(view, recipe)),
    ),
  );
  const makings = ready.map((recipe) => ({
    ...makeControl(view, recipe, 1),
    detail: goodsText(view, recipe.cost),
  }));
  const readings = shown.map((recipe) => ({
    ...control('recipes', itemName(view, recipe.id), { recipe: recipe.id }),
    emoji: KIND_EMOJI[find(world.items, recipe.id).kind],
    detail: goodsText(view, recipe.cost),
  }));
  return {
    title: `⚗️ ${t('recipes-title', { ready: ready.length, total: all.length })}`,
    text: paragraphs(...entries),
    footer: vitals(view, state),
    colour: COLOUR.goods,
    rows: [
      { placeholder: t('menu-make'), options: makings.slice(0, MENU_LENGTH) },
      { placeholder: t('menu-recipes'), options: readings },
      [...turners, ...navRow(t, 'inventory', 'look')],
    ],
  };
}

/** One recipe, or with `news` the making of it. */
export function recipeScreen(view: View, recipe: Recipe, isTrading: boolean, news?: string): Screen {
  const { t, world, state } = view;
  const item = find(world.items, recipe.id);
  const ingredients = ingredientsOf(view, recipe);
  const short = ingredients.filter(({ need, have }) => have < need);
  const mark = (isEnough: boolean): string => (isEnough ? '✅' : '❌');
  const needs = ingredients.flatMap(({ id, need, have }) => [
    `${mark(have >= need)} ${itemName(view, id)} ${t.number(have)}/${t.number(need)}`,
    ...(have < need ? leadLines(view, id) : []),
  ]);
  const { gold } = recipe.cost;
  const people = recipe.race && find(world.races, recipe.race);
  const most = Math.min(timesAffordable(recipe, state.player), Math.floor(COUNT_CAP / yieldOf(recipe, recipe.race)));
  const wanted = isTrading ? short.slice(0, 3) : [];
  return {
    title: `${KIND_EMOJI[item.kind]} ${product(view, recipe)}`,
    text: paragraphs(
      news ?? t.text(item.description),
      lines(
        itemFacts(view, item),
        people && faint(t(people.id === state.player.race ? 'recipe-yours' : 'recipe-theirs', { race: people.name })),
      ),
      lines(...needs, gold > 0 && `${mark(state.player.gold >= gold)} ${t('gold', { gold })}`),
    ),
    footer: vitals(view, state),
    colour: COLOUR.goods,
    rows: [
      only<Control>(
        most > 0 && { ...makeControl(view, recipe, 1), style: 'primary' },
        most > 1 && makeControl(view, recipe, most),
        wayToAny(
          view,
          short.map(({ id }) => id),
        ),
        ...wanted.map(({ id }) => control('market browse', itemName(view, id), { item: id })),
      ),
      only(...navRow(t, 'recipes', 'look'), news && view.canUndo && nav(t, 'undo')),
    ],
  };
}
