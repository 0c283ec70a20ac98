import { consume } from '../../engine/fights/fight.js';
import { isWearable } from '../../engine/goods/equipment.js';
import { drop } from '../../engine/places/explore.js';
import { withinReach } from '../../engine/places/surroundings.js';
import { useItem } from '../../engine/places/verbs.js';
import { takeOff, wear } from '../../engine/places/wearing.js';
import { refuse } from '../../engine/refusal.js';
import { ensurePeace } from '../../engine/turn.js';
import { ALL_SLOTS, find } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import { type Candidate, optional, page, thing } from '../../game/options/options.js';
import { suggestingMoves } from '../../game/options/suggestions.js';
import {
  atHand,
  bagItem,
  candidates,
  candidatesById,
  carried,
  count,
  everyItem,
  looseItem,
} from '../../game/options/things.js';
import { showMove } from '../../game/present.js';
import { offer } from '../../game/refusals/remedies.js';
import { bagScreen } from '../../screens/bag.js';
import type { Screen } from '../../screens/screen.js';
import { enemyCandidates, enemyKey } from '../fight/targets.js';
import { lighten } from './lighten.js';

const inventory = command({
  name: 'inventory',
  emoji: '🎒',
  kind: 'view',
  options: { page },
  run: (context, values): Screen => bagScreen(context.view, values.page),
});

/** What lies within reach can be worn from there. */
function wearables(context: Context): Candidate[] {
  const { world, state } = context;
  const lying = withinReach(world, state).map(({ item }) => find(world.items, item));
  return [...carried(context, isWearable), ...candidates(context, lying.filter(isWearable))];
}

const putOn = command({
  name: 'equip',
  emoji: '🧥',
  kind: 'move',
  options: { item: suggestingMoves(thing({ here: wearables, elsewhere: everyItem, missing: 'not-carried' }), wear) },
  run: (context, { item }): Screen => showMove(context, 'equip', (turn) => wear(turn, item)),
});

/** A slot can also be named by what is in it. */
function slots({ t, world, state }: Context, areFilled: boolean): Candidate[] {
  const { equipment } = state.player;
  return ALL_SLOTS.filter((slot) => slot in equipment === areFilled).map((id) => {
    const name = equipment[id] === undefined ? {} : find(world.items, equipment[id]).name;
    return {
      id,
      names: [t(`slot-${id}`), ...Object.values(name)],
      label: () => `${t(`slot-${id}`)} · ${t.text(name)}`,
    };
  });
}

function wornWithoutSlot(context: Context): Candidate[] {
  return candidatesById(context, context.world.items, context.state.progress.worn);
}

const remove = command({
  name: 'unequip',
  emoji: '🧥',
  kind: 'move',
  options: {
    slot: suggestingMoves(
      thing({
        here: (context) => [...slots(context, true), ...wornWithoutSlot(context)],
        elsewhere: (context) => slots(context, false),
        missing: 'not-worn',
      }),
      ({ state }) => ensurePeace(state),
    ),
  },
  run(context, values): Screen {
    const { player, progress } = context.state;
    const slot = ALL_SLOTS.find((known) => known === values.slot && !progress.worn.includes(known));
    const item = slot ? player.equipment[slot] : values.slot;
    return showMove(context, 'unequip', (turn) => {
      ensurePeace(turn.state);
      takeOff(turn, item ?? refuse('slot-empty', { slot: values.slot }));
    });
  },
});

const target = thing({
  here: (context) => (context.state.fight ? enemyCandidates(context) : atHand(context)),
  missing: 'use-not-seen',
});

/** What the world itself answers stays in the list, which would otherwise give its puzzles away. */
const usable = suggestingMoves(
  bagItem(undefined, 'use-not-carried'),
  (turn, id) => (turn.state.fight ? consume(turn, id) : useItem(turn, id)),
  ['authored', 'nothing-happens'],
);

const use = command({
  name: 'use',
  emoji: '🧪',
  kind: 'move',
  options: { item: usable, target: optional(target) },
  run: (context, values): Screen =>
    showMove(context, 'use', (turn) => {
      const { fight } = turn.state;
      if (fight) consume(turn, values.item, enemyKey(context, fight.battle, values.target));
      else useItem(turn, values.item, values.target);
    }),
});

const putDown = command({
  name: 'drop',
  emoji: '🗑️',
  kind: 'move',
  options: { item: suggestingMoves(looseItem, (turn, id) => drop(turn, id, 1)), count },
  run: (context, values): Screen => showMove(context, 'drop', (turn) => drop(turn, values.item, values.count ?? 1)),
});

const commands = [inventory, putOn, remove, use, putDown];

export const bagFeature: Feature<typeof commands> = {
  topic: 'hero',
  commands,
  shortcuts: () => ({ hero: ['inventory'] }),
  remedies: { overloaded: lighten, 'item-worn': offer('inventory') },
};
