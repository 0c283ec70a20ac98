import { exactMatches, namesOf } from '../../../engine/names.js';
import type { DeadEnd, Direction, Exit } from '../../../engine/places/geography.js';
import { deadEndsOf, exitsOf, placeOf } from '../../../engine/places/surroundings.js';
import { find } from '../../../engine/world.js';
import type { Context } from '../../../game/context.js';
import type { Candidate } from '../../../game/options/options.js';
import { wordFor } from '../../../screens/actions.js';
import { only } from '../../../screens/screen.js';
import { joined } from '../../../screens/view.js';
import { meanings, phrase, type Words } from './meanings.js';
import { vocabularyOf } from './vocabulary.js';

/** An exit's own direction, or else the one that its label begins with, as "North" and "Up the stairs" do. */
export function directionOf(context: Context, { direction, label }: Exit | DeadEnd): Direction | undefined {
  const vocabulary = vocabularyOf(context);
  const [first = ''] = vocabulary.content(context.t.text(label).split(' '));
  const named = [...namesOf(label), ...(first.length > 1 ? [first] : [])];
  return direction ?? named.map((name) => vocabulary.directionOf(name)).find(Boolean);
}

/** The exits here, each by its label, its destination's name and its direction. An only way is also the way out, and the door. */
export function exitCandidates(context: Context): Candidate[] {
  const { t, world, state } = context;
  const place = placeOf(world, state);
  const exits = [...exitsOf(state, place), ...deadEndsOf(state, place)];
  return exits.map((exit) => {
    const directions = only(directionOf(context, exit), ...(exits.length === 1 ? (['out', 'door'] as const) : []));
    const destination = 'to' in exit ? namesOf(find(world.places, exit.to).name) : [];
    return {
      id: 'to' in exit ? exit.to : exit.id,
      names: [...namesOf(exit.label), ...destination, ...directions.flatMap((it) => vocabularyOf(context).list(it))],
      label: () => t.text(exit.label),
    };
  });
}

/** The ways from here in words, each with its direction if its label does not give that. */
export function exitsText(context: Context): string {
  const { t, world, state } = context;
  const place = placeOf(world, state);
  const names = [...exitsOf(state, place), ...deadEndsOf(state, place)].map(({ label, direction }) =>
    direction ? `${t.text(label)} (${wordFor(context, direction)})` : t.text(label),
  );
  return t('story-exits', { exits: joined(t, names) || '—' });
}

/** Whether some words alone are a direction, the whole name of an exit, or "to the" and any name for one. */
export function isWay(context: Context, words: Words): boolean {
  const name = phrase(context, words);
  if (
    vocabularyOf(context).is('fillers', words[0] ?? '') &&
    words.length > 1 &&
    meanings(context, exitCandidates(context), words).length > 0
  )
    return true;
  return (
    vocabularyOf(context).directionOf(name) !== undefined || exactMatches(exitCandidates(context), name).length > 0
  );
}
