import { companionsAt } from '../../engine/companions/taming.js';
import { wares } from '../../engine/goods/merchant.js';
import { read } from '../../engine/places/conditions.js';
import { isHolder } from '../../engine/places/holders.js';
import { merchantsAt, monstersAt, objectsAtHand, peopleAt, sceneryHere } from '../../engine/places/surroundings.js';
import { find, type Named } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { optional, page } from '../../game/options/options.js';
import { atPeace, candidates } from '../../game/options/things.js';
import { presentScreen, withWaiting } from '../../game/present.js';
import { bold } from '../../i18n/markup.js';
import { actionControls } from '../../screens/actions.js';
import { monsterFacts } from '../../screens/arena.js';
import { itemScreen } from '../../screens/bag.js';
import { approachControl, hintText, wildAt } from '../../screens/companions.js';
import { navRow } from '../../screens/controls.js';
import { talkScreen } from '../../screens/conversation.js';
import { holderScreen } from '../../screens/holder.js';
import { asideScreen } from '../../screens/place.js';
import { portraitOf } from '../../screens/portraits.js';
import { lines, type Screen } from '../../screens/screen.js';
import { isClassic, told } from '../../screens/view.js';
import { withSiege } from '../war/mentions.js';
import { showUnlessOverruled } from './moves.js';
import { spoken } from './parser/nouns.js';

function visible({ world, state }: Context): Named[] {
  const onSale = wares(world, merchantsAt(world, state));
  return [
    ...new Set([...objectsAtHand(world, state), ...monstersAt(world, state), ...companionsAt(world, state), ...onSale]),
  ];
}

function examineCompanion({ t, world, view }: Context, id: string): Screen {
  const [monster, wild] = [find(world.monsters, id), wildAt(view).find((companion) => companion.id === id)];
  const text = lines(bold(t.text(monster.name)), t.text(monster.description), wild && hintText(view, wild));
  const portrait = portraitOf(view, monster);
  if (view.state.fight) return { text, portrait, rows: [navRow(t, 'look')] };
  return { ...asideScreen(view, text, { first: wild && [approachControl(view, wild)] }), portrait };
}

function examine(context: Context, id: string): Screen {
  const { t, world, state } = context;
  if (companionsAt(world, state).some((companion) => companion.id === id)) return examineCompanion(context, id);
  const scenery = sceneryHere(world, state).find((piece) => piece.id === id);
  const monster = monstersAt(world, state).find((candidate) => candidate.id === id);
  const person = peopleAt(world, state).find((candidate) => candidate.id === id);
  const seen = scenery ?? monster ?? person;
  const words = scenery ? read(state, scenery.text) : (monster ?? person ?? find(world.items, id)).description;
  const holder = objectsAtHand(world, state).find((thing) => thing.id === id);
  if (isHolder(holder) && !state.fight) return holderScreen(context.view, holder, told(context.view, words));
  if (!seen) return itemScreen(context.view, find(world.items, id));
  const text = lines(told(context.view, words) || t('nothing-special'), monster && monsterFacts(context, monster));
  const face = isClassic(world) ? undefined : (monster ?? person);
  const portrait = face && portraitOf(context, face);
  if (state.fight) return { text, portrait, rows: [navRow(t, 'look')] };
  const actions = actionControls(context, ({ objects, topic }) => !topic && objects.includes(id));
  const screen = asideScreen(context.view, isClassic(world) ? text : lines(bold(t.text(seen.name)), text), {
    first: actions.map((action) => ({ ...action, style: 'primary' })),
    probing: actions.length > 0,
    examined: id,
  });
  return { ...screen, portrait };
}

export const lookCommand = command({
  name: 'look',
  emoji: '👀',
  kind: ({ at }) => (at === undefined ? 'view' : 'act'),
  options: {
    at: optional(spoken('look', { here: (context) => candidates(context, visible(context)), missing: 'not-seen' })),
    page,
  },
  run(context, { at, page }): Screen {
    if (at === undefined) return withSiege(context, withWaiting(context, presentScreen(context, page)));
    return showUnlessOverruled(context, 'look', at, () => examine(context, at));
  },
});

export const talkCommand = command({
  name: 'talk',
  emoji: '💬',
  kind: 'act',
  options: {
    npc: spoken('talk', {
      here: atPeace((context) => candidates(context, peopleAt(context.world, context.state))),
      missing: 'nobody-here',
    }),
  },
  run: (context, { npc }): Screen =>
    showUnlessOverruled(context, 'talk', npc, () => talkScreen(context.view, find(context.world.people, npc))),
});
