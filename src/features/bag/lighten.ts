import { bearsStats } from '../../engine/goods/goods.js';
import { merchantsAt } from '../../engine/places/surroundings.js';
import { find } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import { control, navRow } from '../../screens/controls.js';
import { MENU_LENGTH, only, type Screen } from '../../screens/screen.js';
import { itemName } from '../../screens/wording.js';

/** Ways to lighten a bag that is too heavy to fight with. */
export function lighten(context: Context): Screen {
  const { t, world, state } = context;
  const heavy = Object.entries(state.player.inventory).filter(([id]) => {
    const item = find(world.items, id);
    return bearsStats(item) && item.kind !== 'quest';
  });
  const options = heavy
    .slice(0, MENU_LENGTH)
    .map(([item, count]) => control('drop', itemName(context, item, count), { item, count }));
  const places = only(merchantsAt(world, state).length > 0 && 'shop', 'inventory', 'look');
  return { rows: [{ placeholder: t('menu-drop'), options }, navRow(t, ...places)] };
}
