import type { GameEvent } from '../engine/events.js';
import { isUpgrade } from '../engine/goods/equipment.js';
import { find } from '../engine/world.js';
import { arenaRows, arenaScreen } from './arena.js';
import { COLOUR, control, nav, navRow } from './controls.js';
import { fightScreen, foughtIn } from './fight.js';
import { narrate } from './narration.js';
import { asideScreen, placeScreen } from './place.js';
import { only, type Screen } from './screen.js';
import type { View } from './view.js';
import { vitals } from './wording.js';

function receiptScreen(view: View, text: string, bought: string | undefined): Screen {
  const { t, world, state } = view;
  const item = bought === undefined ? undefined : find(world.items, bought);
  const next = only(
    item &&
      isUpgrade(world, state.player, item) &&
      control('equip', t('button-equip', { item: item.name }), { item: item.id }, 'success'),
    item?.kind === 'potion' &&
      item.price <= state.player.gold &&
      control('buy', t('button-buy-again'), { item: item.id }),
    ...navRow(t, 'shop', 'look'),
    view.canUndo && nav(t, 'undo'),
  );
  return { text, footer: vitals(view, state), colour: COLOUR.goods, rows: [next] };
}

/** How a move looks. It needs only the state and the events, so a replay shows each step as it was. */
export function stepScreen(view: View, events: readonly GameEvent[]): Screen {
  if (view.state.fight || foughtIn(events)) return fightScreen(view, events);
  const news = narrate(view, events);
  const has = (...types: GameEvent['type'][]): boolean => events.some(({ type }) => types.includes(type));
  if (has('moved', 'created') || news === '') return placeScreen(view, { news, entering: has('moved') });
  if (has('queued', 'arena-cleared')) return arenaScreen(view, news);
  const [first] = events;
  if (has('bought', 'sold')) return receiptScreen(view, news, first?.type === 'bought' ? first.item : undefined);
  const screen = asideScreen(view, news, { probing: has('said') });
  const isBetweenFights = has('recovered', 'armed') && view.state.progress.arena.length > 0;
  return isBetweenFights
    ? { ...screen, rows: [...arenaRows(view).slice(0, 1), ...(screen.rows ?? []).slice(0, 4)] }
    : screen;
}
