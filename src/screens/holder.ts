import { holdings } from '../engine/goods/goods.js';
import { fitsIn } from '../engine/places/containers.js';
import { contentsOf, type Holder, holdersOf, isShut } from '../engine/places/holders.js';
import { find } from '../engine/world.js';
import { actionControls } from './actions.js';
import { itemControls } from './bag.js';
import { buttonsOrMenu, COLOUR, control, navRow } from './controls.js';
import { type Control, lines, MENU_LENGTH, only, type Screen } from './screen.js';
import { isClassic, joined, type View } from './view.js';
import { itemName } from './wording.js';

function contentsText(view: View, holder: Holder): string {
  const { t, state } = view;
  const { name, storage } = holder;
  if (isShut(state, holder)) return t('holder-shut', { name });
  const items = joined(
    t,
    contentsOf(state, holder).map(({ item, count }) => itemName(view, item, count)),
  );
  if (items) return t('surface', { surface: storage.label ?? name, items });
  return storage.kind === 'in' ? t('holder-empty', { name }) : '';
}

/** A container or surface from close by: what it holds, and what can be taken from it or put there. */
export function holderScreen(view: View, holder: Holder, words: string): Screen {
  const { t, world, state } = view;
  const { id, name, storage } = holder;
  const isOpen = !isShut(state, holder);
  const index = [...holdersOf(world).keys()].indexOf(id);
  const handle = (verb: string, label: string, item?: string): Control =>
    control('handle', label, { verb, holder: index, item });
  const takes = (isOpen ? contentsOf(state, holder) : []).map(({ item }) =>
    handle('take', t('button-take', { item: find(world.items, item).name }), item),
  );
  const item = world.items.get(id);
  const doings = only(
    !isOpen && handle('open', t('button-open', { name })),
    ...takes,
    ...actionControls(view, ({ objects }) => objects.includes(id)),
    isOpen && storage.lid && handle('close', t('button-close', { name })),
    ...(item ? itemControls(view, item) : []),
  );
  // A list of only what fits would solve the puzzle, so whatever is carried is offered.
  const puts = Object.keys(holdings(state.player).items)
    .map((held) => find(world.items, held))
    .filter((held) => isOpen && held.id !== id && (storage.fits.length > 0 || fitsIn(world, held, holder)))
    .map((held) => handle('put', t.text(held.name), held.id));
  return {
    title: isClassic(world) ? undefined : `🔍 ${t.text(name)}`,
    text: lines(words, contentsText(view, holder)),
    colour: COLOUR.goods,
    rows: [
      buttonsOrMenu(t('menu-place'), doings.slice(0, MENU_LENGTH)),
      { placeholder: t('menu-put'), options: puts.slice(0, MENU_LENGTH) },
      navRow(t, 'look', 'inventory'),
    ],
  };
}
