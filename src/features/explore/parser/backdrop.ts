import { matches } from '../../../engine/names.js';
import { NothingHappens } from '../../../engine/places/actions.js';
import { holds, owns, read } from '../../../engine/places/conditions.js';
import {
  deadEndsOf,
  exitsOf,
  isDark,
  objectsAtHand,
  peopleAt,
  placeOf,
  sceneryHere,
} from '../../../engine/places/surroundings.js';
import type { Facts } from '../../../engine/refusal.js';
import type { Text } from '../../../engine/world.js';
import type { Context } from '../../../game/context.js';
import { TYPED_LENGTH } from '../../../game/options/options.js';
import { atHand, candidates, everyItem } from '../../../game/options/things.js';
import { lastEvents } from '../../../game/present.js';
import { clip } from '../../../i18n/markup.js';
import { only } from '../../../screens/screen.js';
import { exitCandidates, exitsText } from './directions.js';
import { MOST_NAME_WORDS, meanings, phrase, type Words } from './meanings.js';
import { vocabularyOf } from './vocabulary.js';

/** The answer for something that is there, but is no object to act on: a door, the sky, a word of the description. */
export class Backdrop extends NothingHappens {}

type Answer = [code: string, facts?: Facts];

/** A way that is shut says why, and an open one where it leads. A bare "door" may be any of them. */
function asWay(context: Context, words: Words): Answer | undefined {
  const { world, state } = context;
  const vocabulary = vocabularyOf(context);
  const place = placeOf(world, state);
  const ways = exitCandidates(context);
  const rest = words.filter((word) => !vocabulary.formOf(word)(vocabulary.list('door')));
  const [way] = [...meanings(context, ways, words), ...meanings(context, ways, rest)];
  const isAnyDoor = rest.length === 0 && ways.length > 0;
  if (!way && !isAnyDoor) return undefined;
  const shut = [
    ...exitsOf(state, place).flatMap(({ to, when, refusal }) => (holds(state, when) ? [] : { id: to, refusal })),
    ...deadEndsOf(state, place),
  ].find(({ id }) => !way || id === way.id);
  if (shut?.refusal) return ['authored', { text: shut.refusal }];
  if (way) return ['only-a-way', { name: way.label() }];
  return isMentioned(context, words) ? undefined : ['authored', { text: exitsText(context) }];
}

/** What the hero can have read here. */
function textsHere(context: Context): Text[] {
  const { world, state } = context;
  const place = placeOf(world, state);
  const own = isDark(world, state) ? [place.darkness] : [place.look, place.enter, place.empty];
  const prose = [...own, ...sceneryHere(world, state).map(({ text }) => text)];
  return only(
    place.name,
    ...prose.map((versions) => read(state, versions)),
    ...place.items.map(({ on }) => on),
    ...peopleAt(world, state).map(({ description }) => description),
    ...objectsAtHand(world, state).map(({ id }) => world.items.get(id)?.description),
    ...lastEvents(context).map((event) => event.type === 'said' && event.text),
  );
}

/** A thing of the world's that is elsewhere, or hidden for now, is not there however often it is mentioned. */
function isMentioned(context: Context, words: Words): boolean {
  const { t, world, state } = context;
  const vocabulary = vocabularyOf(context);
  const texts = [...textsHere(context).map(t.text), ...vocabulary.list('everywhere')];
  const isRead = words.every((word) => !vocabulary.is('fillers', word) && vocabulary.formOf(word)(texts));
  if (!isRead && !vocabulary.directionOf(words.join(' '))) return false;
  const things = candidates(context, [...world.people.values(), ...placeOf(world, state).scenery]);
  return matches([...things, ...everyItem(context)], words.join(' ')).length === 0;
}

function answerFor(context: Context, words: Words, isTaking: boolean): Answer | undefined {
  const { world, state } = context;
  const vocabulary = vocabularyOf(context);
  const content = vocabulary.content(words);
  const facts = { name: clip(phrase(context, words), TYPED_LENGTH) };
  if (content.length > MOST_NAME_WORDS) return undefined;
  if (vocabulary.is('me', content.join(' '))) return [isTaking ? 'fixed' : 'self', facts];
  const [thing] = meanings(context, atHand(context), words);
  if (thing) {
    const code = owns(state.player, thing.id) ? 'already-carried' : world.people.has(thing.id) ? 'hands-off' : 'fixed';
    return [code, { name: thing.label() }];
  }
  if (vocabulary.is('it', content.join(' '))) return undefined;
  const way = asWay(context, content);
  if (!way && !isMentioned(context, content)) return undefined;
  return isTaking ? ['fixed', facts] : (way ?? ['only-scenery', facts]);
}

/**
 * Answers for words that name nothing that the verb can have, if the player had reason to type them. A world that
 * words the `missing` reply, and not this one, is left to say exactly what it says.
 */
export function refuseIfBackdrop(context: Context, words: Words, missing: string): void {
  const { world, state } = context;
  const [code, facts] = (!state.fight && answerFor(context, words, missing === 'not-lying-here')) || [];
  const isOverruled =
    world.replies.has(missing) && !world.replies.has(code === 'authored' ? 'only-a-way' : (code ?? ''));
  if (code && !isOverruled) throw new Backdrop(code, facts);
}
