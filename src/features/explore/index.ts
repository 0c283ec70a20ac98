import { go } from '../../engine/places/explore.js';
import { knownRoutes } from '../../engine/places/routes.js';
import { exitsOf, knownTowns, placeOf } from '../../engine/places/surroundings.js';
import { find, type Named } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import type { Candidate } from '../../game/options/options.js';
import { suggestingOnly } from '../../game/options/suggestions.js';
import { atPeace, candidate, candidates } from '../../game/options/things.js';
import { presentScreen, showMove } from '../../game/present.js';
import { guidance } from '../../screens/guidance.js';
import { only, type Screen } from '../../screens/screen.js';
import { withSiege } from '../war/mentions.js';
import { doCommands } from './do.js';
import { lookCommand, talkCommand } from './look.js';
import { mapCommand } from './map.js';
import { exitCandidates } from './parser/directions.js';
import { spoken } from './parser/nouns.js';
import { mentions } from './tables.js';
import { takeCommand } from './take.js';

/** Where a long walk can end besides a town: the places visited, the latest first, and the one that the hint names. */
function walkable(context: Context): Named[] {
  const { world, state } = context;
  if (!world.longWalks) return [];
  const ids = new Set(only(guidance(context).stop, ...state.progress.visited.toReversed()));
  return [...ids]
    .map((id) => find(world.places, id))
    .filter(({ id, town }) => !town || !state.progress.visited.includes(id));
}

function ways(context: Context): Candidate[] {
  const { t, world, state } = context;
  const exits = exitsOf(state, placeOf(world, state));
  const isFar = ({ id }: Named): boolean => id !== state.location && !exits.some(({ to }) => to === id);
  return [
    ...exitCandidates(context),
    ...knownTowns(world, state)
      .filter(isFar)
      .map((town) => candidate(context, town, () => t('quick-travel'))),
    ...candidates(context, walkable(context).filter(isFar)),
  ];
}

/** A world that words only the one refusal says the same for every place that has no way to it. */
function ownPlace(context: Context): Candidate[] {
  const { world, state } = context;
  return world.replies.has('no-way') && !world.replies.has('already-here')
    ? []
    : [candidate(context, placeOf(world, state))];
}

const destination = suggestingOnly(
  spoken('go', { here: atPeace(ways), elsewhere: ownPlace, missing: 'no-way' }),
  ({ world, state }: Context) => {
    const routes = knownRoutes(world, state);
    return (id) => routes.has(id);
  },
);

const walk = command({
  name: 'go',
  emoji: '🚶',
  kind: 'move',
  options: { to: destination },
  run: (context, { to }): Screen =>
    withSiege(
      context,
      showMove(context, 'go', (turn) => go(turn, to)),
    ),
});

const commands = [lookCommand, walk, takeCommand, talkCommand, mapCommand, ...doCommands];

export const exploreFeature: Feature<typeof commands> = {
  topic: 'explore',
  commands,
  remedies: { 'story-over': presentScreen },
  tables: [mentions],
  shortcuts: () => ({ play: ['map'] }),
};
