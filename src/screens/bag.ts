import { isWearable, slotWith } from '../engine/goods/equipment.js';
import { burden } from '../engine/goods/goods.js';
import { wornStats } from '../engine/hero/player.js';
import { ALL_SLOTS, find, ITEM_KINDS, type Item } from '../engine/world.js';
import { bold, faint } from '../i18n/markup.js';
import { COLOUR, control, equipControl, navRow } from './controls.js';
import { itemFacts } from './descriptions.js';
import { textPageOf } from './pages.js';
import { type Control, lines, MENU_LENGTH, only, type Screen } from './screen.js';
import type { HeroWording } from './view.js';
import { isClassic, joined, type View, type Wording } from './view.js';
import { entryText, itemName, KIND_EMOJI, someNames, statsText, vitals } from './wording.js';

export const ITEMS_A_PAGE = 10;

/** The bag's items with their counts, gear first. */
export function bagContents({ world, state }: HeroWording): [Item, number][] {
  return Object.entries(state.player.inventory)
    .map(([id, count]): [Item, number] => [find(world.items, id), count])
    .sort(([a], [b]) => ITEM_KINDS.indexOf(a.kind) - ITEM_KINDS.indexOf(b.kind) || a.id.localeCompare(b.id));
}

function heldName(view: View, { id }: Item, count: number): string {
  const item = itemName(view, id, count);
  return view.state.progress.worn.includes(id) ? view.t('worn', { item }) : item;
}

export function itemLine(view: View, item: Item, count = 1, price?: string): string {
  const name = `${KIND_EMOJI[item.kind]} ${bold(heldName(view, item, count))}`;
  return entryText(view, only(name, price).join(' · '), itemFacts(view, item, view.state.player));
}

/** What can be done with an item that is held. */
export function itemControls({ t, state }: View, item: Item): Control[] {
  const slot = state.progress.worn.includes(item.id) ? item.id : slotWith(state.player, item.id);
  const isCarried = item.id in state.player.inventory;
  const named = { item: item.name };
  return only(
    isCarried && isWearable(item) && !slot && equipControl(t, item),
    slot && control('unequip', t('button-unequip', named), { slot }),
    isCarried && item.effects.length > 0 && control('use', t('button-use', named), { item: item.id }),
    isCarried && item.kind !== 'quest' && control('drop', t('button-drop', named), { item: item.id }),
  );
}

export function bagScreen(view: View, page: number | undefined): Screen {
  const { t, world, state } = view;
  const { player } = state;
  const entries = bagContents(view).map(([item, count]) => ({ item, count, text: itemLine(view, item, count) }));
  const { shown, turners } = textPageOf(t, entries, ITEMS_A_PAGE, { command: 'inventory', page });
  const worn = ALL_SLOTS.flatMap((slot) => (player.equipment[slot] ? [find(world.items, player.equipment[slot])] : []));
  const actions = [
    ...shown.map(({ item }) => item),
    ...worn.filter(({ id }) => !shown.some(({ item }) => item.id === id)),
  ]
    .flatMap((item) => itemControls(view, item).map((action) => ({ ...action, detail: itemFacts(view, item) })))
    .filter(({ command }) => command !== 'drop')
    .slice(0, MENU_LENGTH);
  const inspect = shown.map(({ item }) => ({
    ...control('look', t.text(item.name), { at: item.id }),
    emoji: KIND_EMOJI[item.kind],
  }));
  const rows = [
    { placeholder: t('menu-bag'), options: actions },
    { placeholder: t('menu-inspect'), options: inspect },
    [...turners, ...navRow(t, 'look', 'hero show', 'more')],
  ];
  if (isClassic(world)) {
    const items = joined(
      t,
      shown.map(({ item, count }) => heldName(view, item, count)),
    );
    return { text: items ? view.t('carrying', { items }) : view.t('bag-empty'), rows, colour: COLOUR.goods };
  }
  // A phone has no room for the stats here, and shows them in the menu.
  const wornLines = worn.map((item) =>
    only(
      `${KIND_EMOJI[item.kind]} ${t.text(item.name)}`,
      view.isTerminal && statsText(t, wornStats(item), '-short'),
    ).join(' · '),
  );
  return {
    title: `🎒 ${t('bag-title', { load: burden(world, player.inventory), limit: world.bagLimit })}`,
    text: lines(...shown.map(({ text }) => text)) || view.t('bag-empty'),
    fields: worn.length > 0 ? [{ name: t('field-worn'), text: lines(...wornLines) }] : [],
    footer: vitals(view, state),
    colour: COLOUR.goods,
    rows,
  };
}

export function itemScreen(view: View, item: Item): Screen {
  const { t, world, state } = view;
  const products = [...world.recipes.values()]
    .filter(({ cost }) => item.id in cost.items)
    .map(({ id }) => itemName(view, id));
  const rows = [itemControls(view, item), navRow(t, ...only(products.length > 0 && 'recipes', 'inventory', 'look'))];
  const description = t.text(item.description) || t('nothing-special');
  if (isClassic(world)) return { text: description, rows };
  return {
    title: `${KIND_EMOJI[item.kind]} ${t.text(item.name)}`,
    text: lines(
      faint(description),
      itemFacts(view, item, state.player),
      item.price > 0 && t('worth', { gold: item.price }),
      products.length > 0 && t('goes-into', { items: someNames(t, products) }),
    ),
    colour: COLOUR.goods,
    rows,
  };
}

export function buyAndEquip({ t }: Wording, item: Item, style: Control['style']): Control {
  const label = t('button-buy-equip', { item: item.name });
  return { ...control('buy', label, { item: item.id, equip: true }, style), emoji: KIND_EMOJI[item.kind] };
}
