import { equip } from '../../engine/goods/equipment.js';
import { buy, isWanted, openShop, sell, wares } from '../../engine/goods/merchant.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import { type Candidate, optional, page, thing, yesNo } from '../../game/options/options.js';
import { suggestingMoves } from '../../game/options/suggestions.js';
import { candidate, carried, count, everyItem } from '../../game/options/things.js';
import { showMove } from '../../game/present.js';
import { offer } from '../../game/refusals/remedies.js';
import type { Screen } from '../../screens/screen.js';
import { shopScreen } from '../../screens/shop.js';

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
  command({
    name: 'shop',
    emoji: '🛒',
    kind: 'view',
    options: { page },
    run: (context, values): Screen => shopScreen(context.view, values.page),
  }),
  command({
    name: 'buy',
    emoji: '🛒',
    kind: 'move',
    options: {
      item: suggestingMoves(thing({ here: onSale, elsewhere: everyItem, missing: 'not-in-shop' }), (turn, id) =>
        buy(turn, id, 1),
      ),
      count,
      equip: optional(yesNo),
    },
    run: (context, values): Screen =>
      showMove(context, 'buy', (turn) => {
        buy(turn, values.item, values.count ?? 1);
        if (values.equip) equip(turn, values.item);
      }),
  }),
  command({
    name: 'sell',
    emoji: '💰',
    kind: 'move',
    options: { item: thing({ here: saleable, elsewhere: everyItem, missing: 'not-carried' }), count },
    run: (context, values): Screen => showMove(context, 'sell', (turn) => sell(turn, values.item, values.count ?? 1)),
  }),
];

export const shopFeature: Feature<typeof shopCommands> = {
  topic: 'town',
  commands: shopCommands,
  remedies: { 'no-merchant': offer('map', 'look'), 'not-for-sale': offer('shop') },
};
