import { gainFrom, isUpgrade } from '../engine/goods/equipment.js';
import { isWanted, openShop, wares } from '../engine/goods/merchant.js';
import { merchantsAt } from '../engine/places/surroundings.js';
import { find, type Item } from '../engine/world.js';
import { faint } from '../i18n/markup.js';
import { bagContents, buyAndEquip, itemLine } from './bag.js';
import { buyControl, COLOUR, control, equipControl, nav, navRow } from './controls.js';
import { itemFacts } from './descriptions.js';
import { direction, walkTo } from './guidance.js';
import { fillPages, turnTo } from './pages.js';
import { portraitOf } from './portraits.js';
import { type Control, lines, MENU_LENGTH, only, type Row, type Screen } from './screen.js';
import type { View } from './view.js';
import { itemName, KIND_EMOJI, vitals } from './wording.js';

const ITEMS_A_PAGE = 12;
const MOST_RECOMMENDED = 3;
/** A larger stock goes in a menu. */
const MOST_ON_BUTTONS = 4;

/** The best gear for each slot that the hero can pay for, and does not have already. */
function recommended({ world, state: { player } }: View, stock: readonly Item[]): Item[] {
  return stock
    .filter((item) => item.price <= player.gold && isUpgrade(world, player, item) && !(item.id in player.inventory))
    .sort((a, b) => gainFrom(world, player, b) - gainFrom(world, player, a))
    .filter((item, index, all) => all.findIndex(({ kind }) => kind === item.kind) === index)
    .slice(0, MOST_RECOMMENDED);
}

/** What the merchants here sell, and what of the bag they would buy. */
interface Tradable {
  readonly stock: readonly Item[];
  readonly saleable: ReturnType<typeof bagContents>;
}

function tradableIn(view: View): Tradable {
  const merchants = merchantsAt(view.world, view.state);
  return {
    stock: wares(view.world, merchants),
    saleable: bagContents(view).filter(([item]) => isWanted(merchants, item)),
  };
}

/** The rows by which to deal in one page of the goods, with the best of the whole stock, and the hint's way on. */
function counterOf(view: View, stock: readonly Item[], page: Tradable): { rows: Row[]; onward: Control[] } {
  const { t, state } = view;
  const purchases = page.stock.map((item) => ({
    ...buyControl(t, item),
    emoji: KIND_EMOJI[item.kind],
    detail: itemFacts(view, item, state.player),
  }));
  const sales = page.saleable.map(([item, held]) => {
    // Trophies pile up, so they go all at once.
    const lot = item.kind === 'trophy' ? held : 1;
    const label = t('button-sell', { item: itemName(view, item.id, lot), gold: item.price * lot });
    return control('sell', label, { item: item.id, count: lot });
  });
  const best = recommended(view, stock).map((item) => buyAndEquip(view, item, 'primary'));
  const rest = purchases.filter(({ args }) => !best.some((button) => button.args?.item === args?.item));
  const rows = [
    ...(stock.length <= MOST_ON_BUTTONS
      ? [[...best, ...rest]]
      : [best, { placeholder: t('menu-buy'), options: purchases }]),
    { placeholder: t('menu-sell'), options: sales },
  ];
  const { stop } = direction(view);
  const onward = only(stop && { ...walkTo(view, stop), style: best.length > 0 ? undefined : ('primary' as const) });
  return { rows, onward };
}

export function shopScreen(view: View, page?: number): Screen {
  const { t, world, state } = view;
  const merchants = openShop(world, state).slice(0, 3);
  const [keeper] = merchants;
  const { stock, saleable } = tradableIn(view);
  const entries = stock.map((item) => ({ item, text: itemLine(view, item, 1, t('gold', { gold: item.price })) }));
  const stockPages = fillPages(entries, ({ text }) => text.length, ITEMS_A_PAGE);
  const salePages = fillPages(saleable, () => 0, MENU_LENGTH);
  const { index, turners } = turnTo(t, Math.max(stockPages.length, salePages.length), { command: 'shop', page });
  const shown = stockPages[index] ?? stockPages.at(-1) ?? [];
  const counter = counterOf(view, stock, {
    stock: shown.map(({ item }) => item),
    saleable: salePages[index] ?? salePages.at(-1) ?? [],
  });
  return {
    title: `🛒 ${merchants.map(({ name }) => t.text(name)).join(', ')}`,
    text: faint(t.text(keeper?.description ?? '')),
    portrait: keeper && portraitOf(view, keeper),
    fields: [{ name: t('field-wares'), text: lines(...shown.map(({ text }) => text)) || t('shop-empty') }],
    footer: vitals(view, state),
    colour: COLOUR.goods,
    rows: [...counter.rows, [...turners, ...counter.onward, ...navRow(t, 'look', 'inventory')]],
  };
}

/** A deal leaves the hero at the counter, so that the next takes one click. */
export function receiptScreen(view: View, text: string, bought: string | undefined): Screen {
  const { t, world, state } = view;
  const item = bought === undefined ? undefined : find(world.items, bought);
  const [keeper] = merchantsAt(world, state);
  const { stock, saleable } = tradableIn(view);
  const firstPage = { stock: stock.slice(0, ITEMS_A_PAGE), saleable: saleable.slice(0, MENU_LENGTH) };
  const { rows, onward } = counterOf(view, stock, firstPage);
  const next = only(
    item && isUpgrade(world, state.player, item) && equipControl(t, item, 'success'),
    item?.kind === 'potion' &&
      item.price <= state.player.gold &&
      stock.length > MOST_ON_BUTTONS &&
      control('buy', t('button-buy-again'), { item: item.id }),
  );
  return {
    text,
    portrait: keeper && portraitOf(view, keeper),
    footer: vitals(view, state),
    colour: COLOUR.goods,
    rows: [next, ...rows, only(...onward, ...navRow(t, 'look', 'shop', 'inventory'), view.canUndo && nav(t, 'undo'))],
  };
}
