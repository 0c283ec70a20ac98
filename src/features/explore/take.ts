import { matches } from '../../engine/names.js';
import { isBuiltIn, possibleActions } from '../../engine/places/actions.js';
import { holds } from '../../engine/places/conditions.js';
import { take } from '../../engine/places/explore.js';
import type { Pickup } from '../../engine/places/geography.js';
import { contentsOf, holdersOf, isShut } from '../../engine/places/holders.js';
import { lyingHere, objectsAtHand, withinReach } from '../../engine/places/surroundings.js';
import { refuse } from '../../engine/refusal.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { type Candidate, type Option, UnclearName } from '../../game/options/options.js';
import { atHand, atPeace, candidates, candidatesById } from '../../game/options/things.js';
import { cleanLine } from '../../i18n/markup.js';
import type { Screen } from '../../screens/screen.js';
import { showEach } from './moves.js';
import { meanings, type Words } from './parser/meanings.js';
import { isList, several, splitAt, spoken } from './parser/nouns.js';

interface Haul {
  readonly items: readonly string[];
  readonly holder?: string;
}

function itemsOf(context: Context, pickups: readonly Pickup[]): Candidate[] {
  return candidatesById(context, context.world.items, new Set(pickups.map(({ item }) => item)));
}

const lying = atPeace((context) => itemsOf(context, withinReach(context.world, context.state)));

/** The scenery that the world has something to say about taking. */
function fixtures(context: Context): Candidate[] {
  const { world, state } = context;
  const ids = possibleActions(world, state).flatMap(({ verb, objects }) =>
    verb === 'take' && isBuiltIn(world, verb) ? objects : [],
  );
  return candidates(
    context,
    objectsAtHand(world, state).filter(({ id }) => ids.includes(id) && !world.items.has(id)),
  );
}

const single = spoken('take', { here: lying, missing: 'not-lying-here' });

/** "Lamp and key", "all but the anvil", "the letter from the desk". */
function haulOf(context: Context, words: Words): Haul {
  const { world, state } = context;
  const [what, where] = splitAt(context, words, 'from');
  const [source] = where ? meanings(context, atHand(context), where) : [];
  const holder = holdersOf(world).get(source?.id ?? '');
  if (holder && isShut(state, holder)) refuse('shut', { name: holder.name });
  const pickups = holder ? contentsOf(state, holder) : withinReach(world, state);
  const all = (holder ? pickups : lyingHere(world, state))
    .filter(({ when }) => holds(state, when))
    .map(({ item }) => item);
  const things = [...itemsOf(context, pickups), ...fixtures(context)];
  return {
    items: several(context, things, where && isList(context, where) ? words : what, 'not-lying-here', all),
    holder: holder?.id,
  };
}

const haul: Option<Haul> = {
  ...single,
  read(context, given) {
    const text = String(given);
    const words = cleanLine(text.slice(0, 200)).split(' ');
    try {
      if (matches(lying(context), words.join(' ')).length === 0) return haulOf(context, words);
    } catch (error) {
      if (!(error instanceof UnclearName) || isList(context, words)) throw error;
    }
    return { items: [single.read(context, given)] };
  },
};

export const takeCommand = command({
  name: 'take',
  emoji: '✋',
  kind: 'move',
  options: { item: haul },
  run: (context, { item: { items, holder } }): Screen =>
    showEach(context, 'take', items, (turn, item) => take(turn, item, holder)),
});
