import { bearsStats } from '../engine/goods/goods.js';
import { raceOf } from '../engine/hero/player.js';
import { merchantsAt } from '../engine/places/surroundings.js';
import type { Refusal } from '../engine/refusal.js';
import { find } from '../engine/world.js';
import { control, nav, navRow } from '../screens/controls.js';
import { only, type Screen } from '../screens/screen.js';
import { say } from '../screens/view.js';
import { itemName } from '../screens/wording.js';
import type { Context } from './context.js';
import { presentScreen, racesScreen } from './present.js';
import { RefusalWithScreen } from './refusal-with-screen.js';

type Remedy = (context: Context) => Screen;

const offer =
  (...commands: string[]): Remedy =>
  ({ t }) => ({ rows: [navRow(t, ...commands)] });

function lighten(context: Context): Screen {
  const { t, world, state } = context;
  const heavy = Object.entries(state.player.inventory).filter(([id]) => {
    const item = find(world.items, id);
    return bearsStats(item) && item.kind !== 'quest';
  });
  const options = heavy
    .slice(0, 25)
    .map(([item, count]) => control('drop', itemName(context, item, count), { item, count }));
  const places = only(merchantsAt(world, state).length > 0 && 'shop', 'inventory', 'look');
  return { rows: [{ placeholder: t('menu-drop'), options }, navRow(t, ...places)] };
}

/** What a refusal offers, by its cause. */
const REMEDIES: Readonly<Record<string, Remedy>> = {
  'no-hero': racesScreen,
  'in-fight': (context) => presentScreen(context),
  unarmed: ({ t }) => ({ rows: [[nav(t, 'engarde', undefined, 'primary')]] }),
  recovering: (context) =>
    offer(...only(raceOf(context.world, context.state.player)?.healing && 'heal', 'rest'))(context),
  overloaded: lighten,
  'hero-exists': offer('look', 'hero show'),
  'world-changed': offer('world list', 'hero delete'),
  'item-worn': offer('inventory'),
  'no-merchant': offer('map', 'look'),
  'not-for-sale': offer('shop'),
  'giver-elsewhere': offer('quest list', 'look'),
  'quest-unfinished': offer('quest list'),
  'queue-empty': offer('arena list'),
  'queue-full': offer('arena list'),
  'spell-unlearnt': offer('spellbook'),
  'no-such-command': offer('help'),
  'no-heap-game': offer('nim start'),
};

/** A refusal is private, names its cause, and offers a way on where there is one. */
export function refusalScreen(context: Context, refusal: Refusal): Screen {
  const remedy = refusal instanceof RefusalWithScreen ? refusal.show : REMEDIES[refusal.code];
  const shown = remedy?.(context) ?? {};
  const note = only(say(context, refusal.code, refusal.facts), shown.note).join(' ');
  return { ...shown, note, private: true, ping: undefined };
}
