import { wares } from '../../engine/goods/merchant.js';
import { read } from '../../engine/places/conditions.js';
import { go, take } from '../../engine/places/explore.js';
import {
  exitsOf,
  knownTowns,
  lyingHere,
  merchantsAt,
  monstersAt,
  peopleAt,
  placeOf,
  sceneryHere,
} from '../../engine/places/surroundings.js';
import { objectsAtHand, possibleActions } from '../../engine/places/verbs.js';
import { offersOf, unpaidQuests } from '../../engine/quests/quests.js';
import { find, type Named } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import { type Candidate, optional, page, thing } from '../../game/options.js';
import { presentScreen, showMove, withWaiting } from '../../game/present.js';
import { atPeace, candidate, candidates } from '../../game/things.js';
import { bold } from '../../i18n/markup.js';
import { monsterFacts } from '../../screens/arena.js';
import { itemScreen } from '../../screens/bag.js';
import { control, navRow } from '../../screens/controls.js';
import { guidance } from '../../screens/guidance.js';
import { asideScreen } from '../../screens/place.js';
import { actionLabel } from '../../screens/place-entries.js';
import { portraitOf } from '../../screens/portraits.js';
import { lines, only, type Screen } from '../../screens/screen.js';
import { isClassic } from '../../screens/view.js';
import { mapScreen } from './map.js';
import { verbCommands } from './verbs.js';

function visible({ world, state }: Context): Named[] {
  const onSale = wares(world, merchantsAt(world, state));
  return [...new Set([...objectsAtHand(world, state), ...monstersAt(world, state), ...onSale])];
}

function examine(context: Context, id: string): Screen {
  const { t, world, state } = context;
  const scenery = sceneryHere(world, state).find((piece) => piece.id === id);
  const monster = monstersAt(world, state).find((candidate) => candidate.id === id);
  const person = peopleAt(world, state).find((candidate) => candidate.id === id);
  const seen = scenery ?? monster ?? person;
  if (!seen) return itemScreen(context, find(world.items, id));
  const words = scenery ? read(state, scenery.text) : (monster ?? person)?.description;
  const text = lines(t.text(words ?? '') || t('nothing-special'), monster && monsterFacts(context, monster));
  const face = isClassic(world) ? undefined : (monster ?? person);
  const portrait = face && portraitOf(context, face);
  if (state.fight) return { text, portrait, rows: [navRow(t, 'look')] };
  const actions = possibleActions(world, state).flatMap((action, index) =>
    action.objects.includes(id) ? [control('act', actionLabel(context, action), { action: index }, 'primary')] : [],
  );
  const screen = asideScreen(context, isClassic(world) ? text : lines(bold(t.text(seen.name)), text), {
    first: actions,
    probing: actions.length > 0,
  });
  return { ...screen, portrait };
}

const look = command({
  name: 'look',
  kind: 'view',
  options: {
    at: optional(thing({ here: (context) => candidates(context, visible(context)), missing: 'not-seen' })),
    page,
  },
  run: (context, values) =>
    values.at === undefined ? withWaiting(context, presentScreen(context, values.page)) : examine(context, values.at),
});

/** Where a long walk can end besides a town: the places visited, the latest first, and the one that the hint names. */
function walkable(context: Context): Named[] {
  const { world, state } = context;
  if (!world.longWalks) return [];
  const ids = new Set(only(guidance(context).stop, ...state.progress.visited.toReversed()));
  return [...ids]
    .map((id) => find(world.places, id))
    .filter(({ id, town }) => !town || !state.progress.visited.includes(id));
}

/** An exit answers to its label and to its destination's name. */
function ways(context: Context): Candidate[] {
  const { t, world, state } = context;
  const exits = exitsOf(state, placeOf(world, state));
  const isFar = ({ id }: Named): boolean => id !== state.location && !exits.some(({ to }) => to === id);
  return [
    ...exits.map(({ to, label }) => ({
      id: to,
      names: [...Object.values(label), ...Object.values(find(world.places, to).name)],
      label: () => t.text(label),
    })),
    ...knownTowns(world, state)
      .filter(isFar)
      .map((town) => candidate(context, town, () => t('quick-travel'))),
    ...candidates(context, walkable(context).filter(isFar)),
  ];
}

/** A world that words the refusal itself says the same for every place that has no way to it. */
function ownPlace(context: Context): Candidate[] {
  const { world, state } = context;
  return world.replies.has('no-way') ? [] : [candidate(context, placeOf(world, state))];
}

const walk = command({
  name: 'go',
  kind: 'move',
  options: { to: thing({ here: atPeace(ways), elsewhere: ownPlace, missing: 'no-way' }) },
  run: (context, { to }) => showMove(context, 'go', (turn) => go(turn, to)),
});

function lying(context: Context): Candidate[] {
  const { world, state } = context;
  return candidates(context, new Set(lyingHere(world, state).map(({ item }) => find(world.items, item))));
}

const pickUp = command({
  name: 'take',
  kind: 'move',
  options: { item: thing({ here: atPeace(lying), missing: 'not-lying-here' }) },
  run: (context, { item }) => showMove(context, 'take', (turn) => take(turn, item)),
});

const talk = command({
  name: 'talk',
  kind: 'view',
  options: {
    npc: thing({
      here: atPeace((context) => candidates(context, peopleAt(context.world, context.state))),
      missing: 'nobody-here',
    }),
  },
  run(context, { npc }) {
    const { t, world, state } = context;
    const person = find(world.people, npc);
    const words = t.text(read(state, person.talk) ?? person.description) || t('silence');
    const business = [
      ...unpaidQuests(world, state.player)
        .filter(({ giver }) => giver === npc)
        .map((quest) => ['reward', quest] as const),
      ...offersOf(world, state, [person]).map((quest) => ['begin', quest] as const),
    ].map(([kind, { id, name }]) =>
      control(`quest ${kind}`, t(`button-quest-${kind}`, { quest: name }), { quest: id }, 'success'),
    );
    if (isClassic(world)) return asideScreen(context, words, { first: business });
    const text = `${bold(t.text(person.name))}: ${words}`;
    return { ...asideScreen(context, text, { first: business }), portrait: portraitOf(context, person) };
  },
});

const map = command({ name: 'map', kind: 'view', options: {}, run: mapScreen });

export const exploreFeature: Feature = {
  topic: 'explore',
  commands: [look, walk, pickUp, talk, map, ...verbCommands],
  shortcuts: () => ({ play: ['map'] }),
};
