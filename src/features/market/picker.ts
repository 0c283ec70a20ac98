import { slotOf } from '../../engine/hero/player.js';
import { relicLevel } from '../../engine/hero/relics.js';
import { find, type Item } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import { bold } from '../../i18n/markup.js';
import { bagContents } from '../../screens/bag.js';
import { COLOUR, control, navRow } from '../../screens/controls.js';
import { itemFacts } from '../../screens/descriptions.js';
import { pageOf } from '../../screens/pages.js';
import { type ControlArgs, lines, MENU_LENGTH, only, type Row, type Screen } from '../../screens/screen.js';
import { itemName, KIND_EMOJI, vitals } from '../../screens/wording.js';
import { tradableItems } from './options.js';
import { lackingItems } from './prospects.js';

interface Shelf {
  readonly name: string;
  readonly emoji: string;
  readonly items: readonly Item[];
}

/** Every item that can be asked for, in groups that are small enough to look through. */
function shelvesOf(context: Context): Shelf[] {
  const { t, world } = context;
  const all = tradableItems(context).map((id) => find(world.items, id));
  const plain = all.filter(({ relic }) => !relic);
  const isNamed = (item: Item): boolean => item.kind === 'trophy' || item.kind === 'potion' || !!slotOf(item);
  return [
    { name: t('market-lacking'), emoji: '🏛️', items: lackingItems(context).map((id) => find(world.items, id)) },
    { name: t('shelf-trophies'), emoji: KIND_EMOJI.trophy, items: plain.filter(({ kind }) => kind === 'trophy') },
    { name: t('shelf-potions'), emoji: KIND_EMOJI.potion, items: plain.filter(({ kind }) => kind === 'potion') },
    { name: t('shelf-gear'), emoji: KIND_EMOJI.weapon, items: plain.filter(slotOf) },
    { name: t('shelf-other'), emoji: KIND_EMOJI.thing, items: plain.filter((item) => !isNamed(item)) },
    ...[...world.families.values()].map(({ id, name, emoji }) => ({
      name: t.text(name),
      emoji,
      items: all
        .filter(({ relic }) => relic?.family === id)
        .sort((a, b) => (a.relic?.grade ?? 0) - (b.relic?.grade ?? 0)),
    })),
  ];
}

/** The part of a draft that has been chosen, and the option that a pick fills in. */
interface Picking {
  readonly args: ControlArgs;
  readonly option: 'item' | 'wanted';
  readonly shelf?: number | undefined;
  readonly page?: number | undefined;
}

function pickerScreen(context: Context, text: string, items: readonly Item[], picking: Picking, shelves?: Row): Screen {
  const { t, state } = context;
  const { args, option, shelf, page } = picking;
  const { shown, turners } = pageOf(t, items, MENU_LENGTH, { command: 'market draft', args: { ...args, shelf }, page });
  const picks = shown.map((item) => ({
    ...control('market draft', itemName(context, item.id, shelves ? 1 : state.player.inventory[item.id]), {
      ...args,
      [option]: item.id,
    }),
    emoji: KIND_EMOJI[item.kind],
    detail: itemFacts(context, item),
  }));
  const rows = only(shelves, { placeholder: t('menu-market-pick'), options: picks }, [
    ...turners,
    ...navRow(t, 'market browse', 'look'),
  ]);
  return { text, footer: vitals(context, state), colour: COLOUR.goods, rows };
}

/** Asks what to give. */
export function bagPicker(context: Context, picking: Picking): Screen {
  const items = bagContents(context)
    .map(([item]) => item)
    .filter(({ id, kind }) => kind !== 'quest' && id !== picking.args.wanted);
  return pickerScreen(context, context.t(items.length > 0 ? 'market-pick-give' : 'market-pick-none'), items, picking);
}

/** Asks what to get. */
export function shelfPicker(context: Context, picking: Picking): Screen {
  const { t } = context;
  const shelves = shelvesOf(context)
    .map((shelf, index) => ({ ...shelf, index, items: shelf.items.filter(({ id }) => id !== picking.args.item) }))
    .filter(({ items }) => items.length > 0);
  // The first shelf, of lacking relics, is no place to start for a hero who cannot find any yet.
  const first = picking.shelf ?? Number(context.state.player.level < relicLevel(context.world));
  const open = shelves.find(({ index }) => index >= first) ?? shelves[0];
  const others = shelves
    .filter((shelf) => shelf !== open)
    .map(({ name, emoji, index }) => ({ ...control('market draft', name, { ...picking.args, shelf: index }), emoji }));
  const text = lines(t('market-pick-get'), open && `${open.emoji} ${bold(open.name)}`);
  return pickerScreen(context, text, open?.items ?? [], picking, {
    placeholder: t('menu-market-shelf'),
    options: others,
  });
}
