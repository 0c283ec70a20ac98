import { namesOf } from '../../../engine/names.js';
import type { Place, Thing } from '../../../engine/places/geography.js';
import { find } from '../../../engine/world.js';
import type { Wording } from '../../../screens/view.js';
import { vocabularyOf } from './vocabulary.js';

const LONGEST_PHRASE = 4;

/** Every name that can be looked at in a place, at one time or another. */
function namesAt({ world }: Wording, place: Place): string[] {
  const things: Thing[] = [
    place,
    ...place.scenery,
    ...place.items.map(({ item }) => find(world.items, item)),
    ...[...Object.keys(world.start.items), ...world.start.wears].map((id) => find(world.items, id)),
    ...place.people.map(({ id }) => find(world.people, id)),
    ...place.monsters.map(({ id }) => find(world.monsters, id)),
    ...place.exits.map(({ to }) => find(world.places, to)),
  ];
  const labels = [...place.exits, ...place.deadEnds].flatMap(({ label }) => namesOf(label));
  return [...things.flatMap(({ name, synonyms = [] }) => [...namesOf(name), ...synonyms]), ...labels];
}

/**
 * The phrases of a place's description that name nothing there. A phrase is what follows an article, a numeral or a
 * preposition, up to the next small word or stop, so a noun that has none before it is missed.
 */
export function unexaminedAt(wording: Wording, place: Place): string[] {
  const vocabulary = vocabularyOf(wording);
  const known = [
    ...namesAt(wording, place),
    ...(['everywhere', 'door', 'here', 'me', 'not-things'] as const).flatMap((key) => vocabulary.list(key)),
  ];
  const isSmall = (word: string): boolean =>
    (['before-nouns', 'fillers', 'and', 'it'] as const).some((key) => vocabulary.is(key, word));
  const texts = [...place.look, ...place.enter, ...place.empty].map(({ text }) => wording.t.text(text));
  const phrases = texts
    .flatMap((text) => text.toLowerCase().split(/[^\p{L}\p{M}\p{N}'’ -]/u))
    .flatMap((clause) => {
      const words = clause.split(' ').filter(Boolean);
      return words.flatMap((word, index) => {
        const after = words.slice(index + 1, index + 1 + LONGEST_PHRASE);
        const end = after.findIndex(isSmall);
        return vocabulary.is('before-nouns', word) && end !== 0 && after.length > 0
          ? [end < 0 ? after : after.slice(0, end)]
          : [];
      });
    });
  const isKnown = (word: string): boolean =>
    vocabulary.formOf(word)(known) || vocabulary.directionOf(word) !== undefined;
  return [...new Set(phrases.filter((words) => !words.some(isKnown)).map((words) => words.join(' ')))];
}
