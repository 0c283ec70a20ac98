import { parcel } from '../../engine/goods/goods.js';
import { ensureWelcome, give } from '../../engine/goods/transfer.js';
import { command } from '../../game/command.js';
import type { Feature } from '../../game/feature.js';
import { notify } from '../../game/members/notices.js';
import { recordBest } from '../../game/members/tallies.js';
import { optional, person } from '../../game/options/options.js';
import { count, gold, looseItem } from '../../game/options/things.js';
import { ensureTrading } from '../../game/refusals/switches.js';
import { COLOUR, navRow } from '../../screens/controls.js';
import { narrate } from '../../screens/narration.js';
import { lines, type Screen } from '../../screens/screen.js';
import { goodsText } from '../../screens/wording.js';
import { pick } from './picker.js';

const giveCommand = command({
  name: 'give',
  emoji: '🎁',
  kind: 'move',
  options: { player: person, item: optional(looseItem), count, gold },
  run(context, values): Screen {
    const { t, world, hero, custody } = context;
    ensureTrading(context);
    const receiver = context.partner(values.player);
    const goods = parcel(values.item, values.count, values.gold);
    custody.move(hero, 'give', (turn) => give(turn, goods), receiver.playerId);
    ensureWelcome(world, receiver.state, goods);
    const { events } = custody.deliver(receiver, 'gift', goods, hero.playerId);
    recordBest(context, hero, 'gave');
    notify(context, receiver, 'gift', { ...goods, reach: 'inbox' });
    const giver = hero.state.player;
    const taught = narrate(
      context.view,
      events.filter(({ type }) => type === 'spell-learnt'),
    );
    return {
      text: lines(
        t('gave', { giver: giver.name, receiver: receiver.state.player.name, goods: goodsText(context, goods) }),
        goods.gold > 0 && t('gold-left', { name: giver.name, gold: giver.gold }),
        taught,
      ),
      footer: t('sealed-note'),
      colour: COLOUR.goods,
      rows: [navRow(t, 'look', 'inventory', 'ledger')],
      private: false,
    };
  },
});

const commands = [giveCommand, pick];

export const giveFeature: Feature<typeof commands> = {
  topic: 'goods',
  commands,
};
