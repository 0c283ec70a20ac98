import { isUpgrade } from '../../engine/goods/equipment.js';
import { buy, isWanted, openShop, sell, wares } from '../../engine/goods/merchant.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import { type Candidate, page, thing } from '../../game/options.js';
import { showMove } from '../../game/present.js';
import { offer } from '../../game/refusals.js';
import { candidate, carried, count, everyItem } from '../../game/things.js';
import { bagContents, itemLine } from '../../screens/bag.js';
import { buttonsOrMenu, COLOUR, control, navRow } from '../../screens/controls.js';
import { fillPages, turnTo } from '../../screens/pages.js';
import { lines, only } from '../../screens/screen.js';
import { itemFacts, itemName, KIND_EMOJI, vitals } from '../../screens/wording.js';

const ITEMS_A_PAGE = 12;

const shop = command({
  name: 'shop',
  kind: 'view',
  options: { page },
  run(context, values) {
    const { t, world, state } = context;
    const { player } = state;
    const merchants = openShop(world, state);
    const stock = wares(world, merchants).map((item) => ({
      item,
      text: itemLine(context, item, 1, t('gold', { gold: item.price })),
    }));
    const stockPages = fillPages(stock, ({ text }) => text.length, ITEMS_A_PAGE);
    const salePages = fillPages(
      bagContents(context).filter(([item]) => isWanted(merchants, item)),
      () => 0,
      25,
    );
    const { index, turners } = turnTo(t, Math.max(stockPages.length, salePages.length), {
      command: 'shop',
      page: values.page,
    });
    const shown = stockPages[index] ?? stockPages.at(-1) ?? [];
    const purchases = shown.map(({ item }) => ({
      ...control('buy', t('button-buy', { item: item.name, gold: item.price }), { item: item.id }),
      emoji: KIND_EMOJI[item.kind],
      detail: itemFacts(context, item, player),
      ...(item.price <= player.gold && isUpgrade(world, player, item) && { style: 'primary' as const }),
    }));
    const sales = (salePages[index] ?? salePages.at(-1) ?? []).map(([item, held]) => {
      // Trophies pile up, so they go all at once.
      const lot = item.kind === 'trophy' ? held : 1;
      const label = t('button-sell', { item: itemName(context, item.id, lot), gold: item.price * lot });
      return control('sell', label, { item: item.id, count: lot });
    });
    return {
      title: `🛒 ${merchants
        .slice(0, 3)
        .map(({ name }) => t.text(name))
        .join(', ')}`,
      text: lines(...shown.map(({ text }) => text)) || t('shop-empty'),
      footer: vitals(context, state),
      colour: COLOUR.goods,
      rows: only(buttonsOrMenu(t('menu-buy'), purchases), { placeholder: t('menu-sell'), options: sales }, [
        ...turners,
        ...navRow(t, 'look', 'inventory'),
      ]),
    };
  },
});

function onSale(context: Context): Candidate[] {
  const { t, world, state } = context;
  return wares(world, openShop(world, state)).map((item) =>
    candidate(context, item, () => t('gold', { gold: item.price })),
  );
}

function saleable(context: Context): Candidate[] {
  const merchants = openShop(context.world, context.state);
  return carried(context, (item) => isWanted(merchants, item));
}

const shopCommands = [
  shop,
  command({
    name: 'buy',
    kind: 'move',
    options: { item: thing({ here: onSale, elsewhere: everyItem, missing: 'not-in-shop' }), count },
    run: (context, values) => showMove(context, 'buy', (turn) => buy(turn, values.item, values.count ?? 1)),
  }),
  command({
    name: 'sell',
    kind: 'move',
    options: { item: thing({ here: saleable, elsewhere: everyItem, missing: 'not-carried' }), count },
    run: (context, values) => showMove(context, 'sell', (turn) => sell(turn, values.item, values.count ?? 1)),
  }),
];

export const shopFeature: Feature = {
  topic: 'town',
  commands: shopCommands,
  remedies: { 'no-merchant': offer('map', 'look'), 'not-for-sale': offer('shop') },
};
