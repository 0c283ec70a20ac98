import { command } from '../../game/command.js';
import { page, serial } from '../../game/options/options.js';
import { bagContents } from '../../screens/bag.js';
import { control } from '../../screens/controls.js';
import { pageOf } from '../../screens/pages.js';
import { formScreen } from '../../screens/questions.js';
import { MENU_LENGTH, only, type Screen } from '../../screens/screen.js';
import { itemName, KIND_EMOJI } from '../../screens/wording.js';
import { tableOf } from './table.js';

/** A private list of the player's bag, so that a table can be filled by clicking. */
const pick = command({
  name: 'trade pick',
  emoji: '🤝',
  kind: 'view',
  hidden: true,
  options: { trade: serial, page },
  run(context, values): Screen {
    const { t } = context;
    const { trade, side } = tableOf(context, values.trade);
    const offer = trade.offers[side];
    const args = { trade: trade.id };
    const spare = bagContents(context).filter(
      ([item, held]) => item.kind !== 'quest' && held > (offer.items[item.id] ?? 0),
    );
    const { shown, turners } = pageOf(t, spare, MENU_LENGTH, { command: 'trade pick', args, page: values.page });
    const additions = shown.map(([{ id, kind }]) => ({
      ...control('trade add', itemName(context, id), { ...args, item: id }),
      emoji: KIND_EMOJI[kind],
    }));
    const removals = only(
      ...Object.entries(offer.items).map(([item, lot]) =>
        control('trade remove', itemName(context, item, lot), { ...args, item }),
      ),
      offer.gold > 0 && control('trade remove', t('gold', { gold: offer.gold }), { ...args, gold: offer.gold }),
    );
    return {
      note: t('trade-pick-note', { gold: context.state.player.gold }),
      rows: [
        { placeholder: t('menu-trade-add'), options: additions },
        { placeholder: t('menu-trade-remove'), options: removals },
        [{ ...control('trade gold', t('button-trade-gold'), args), emoji: '🪙' }, ...turners],
      ],
      private: true,
    };
  },
});

const askGold = command({
  name: 'trade gold',
  emoji: '🤝',
  kind: 'view',
  hidden: true,
  options: { trade: serial },
  run({ t }, { trade }): Screen {
    const submit = control('trade add', t('button-trade-gold'), { trade });
    return formScreen(submit, { label: t('label-gold'), option: 'gold', most: 10 });
  },
});

export const tradePickerCommands = [pick, askGold];
