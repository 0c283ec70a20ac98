import { command } from '../../game/command.js';
import { heroName } from '../../game/members/names.js';
import { page, person } from '../../game/options/options.js';
import { ensureTrading } from '../../game/refusals/switches.js';
import { bagContents } from '../../screens/bag.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { pageOf } from '../../screens/pages.js';
import { MENU_LENGTH, type Screen } from '../../screens/screen.js';
import { itemName, KIND_EMOJI } from '../../screens/wording.js';

const COINS = [10, 100, 1000];

/** The player's bag and purse, so that a gift can be made by clicking. */
export const pick = command({
  name: 'give pick',
  emoji: '🎁',
  kind: 'view',
  hidden: true,
  options: { player: person, page },
  run(context, values): Screen {
    const { t, state } = context;
    ensureTrading(context);
    const receiver = context.partner(values.player);
    const args = { player: values.player.id };
    const loose = bagContents(context).filter(([item]) => item.kind !== 'quest');
    const { shown, turners } = pageOf(t, loose, MENU_LENGTH, { command: 'give pick', args, page: values.page });
    const items = shown.map(([{ id, kind }]) => ({
      ...control('give', itemName(context, id), { ...args, item: id }),
      emoji: KIND_EMOJI[kind],
    }));
    const purses = COINS.filter((gold) => gold <= state.player.gold).map((gold) => ({
      ...control('give', t('gold', { gold }), { ...args, gold }),
      emoji: '🪙',
    }));
    return {
      text: t(items.length + purses.length > 0 ? 'give-pick' : 'give-nothing', { name: heroName(context, receiver) }),
      footer: t('sealed-note'),
      colour: COLOUR.goods,
      rows: [{ placeholder: t('menu-give'), options: items }, purses, [...turners, nav(t, 'look')]],
    };
  },
});
