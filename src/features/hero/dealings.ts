import type { Context } from '../../game/context.js';
import { control, nav, navRow } from '../../screens/controls.js';
import { only, type Row } from '../../screens/screen.js';

/** What can be done with somebody else's hero, from their card. */
export function dealingsWith({ t, server, world }: Context, player: string): Row[] {
  const offers = only(
    server.trading && nav(t, 'give pick', { player }),
    server.trading && control('trade open', t('member-menu-trade-open'), { player }),
    control('duel', t('member-menu-duel'), { player }),
    world.races.size > 0 && control('duel', t('button-duel-even'), { player, even: true }),
    nav(t, 'nim challenge', { opponent: player }),
  );
  return [offers, navRow(t, 'look', 'more')];
}
