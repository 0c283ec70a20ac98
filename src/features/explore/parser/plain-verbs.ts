import { ANY, actionFor, comeToNothing, UNSEEN } from '../../../engine/places/actions.js';
import { owns } from '../../../engine/places/conditions.js';
import { monstersAt, peopleAt } from '../../../engine/places/surroundings.js';
import { useItem } from '../../../engine/places/verbs.js';
import { ensurePeace } from '../../../engine/turn.js';
import { find } from '../../../engine/world.js';
import type { Context } from '../../../game/context.js';
import { UnclearName } from '../../../game/options/options.js';
import { atHand, candidates } from '../../../game/options/things.js';
import { showMove } from '../../../game/present.js';
import type { Screen } from '../../../screens/screen.js';
import { isStory } from '../../../screens/view.js';
import { HANDS_ON_VERBS, isAmong, type PlainVerb } from '../../../world/words.js';
import { playAction } from '../moves.js';
import { asCommand } from './as-command.js';
import { Backdrop } from './backdrop.js';
import { meanings, type Words } from './meanings.js';
import { cuts, objectsNamed, one } from './nouns.js';
import { topicOn } from './topics.js';
import { vocabularyOf } from './vocabulary.js';

/** "The key to the cook", or "the cook the key": the thing, and then the person. */
function giftNamed(context: Context, words: Words): string[] | undefined {
  const people = candidates(context, peopleAt(context.world, context.state));
  const things = atHand(context).filter(({ id }) => !people.some((person) => person.id === id));
  const pairs = cuts(context, words).flatMap(
    ([first, second]) =>
      [
        [first, second],
        [second, first],
      ] as const,
  );
  const isWhole = meanings(context, things, words).length > 0;
  const [what, whom] = pairs.find(([, last]) => !isWhole && meanings(context, people, last).length > 0) ?? [];
  if (what && whom) return [one(context, things, what, 'not-carried'), one(context, people, whom, 'nobody-here')];
  const [person, other] = people;
  return isWhole && person && !other ? [one(context, things, words, 'not-carried'), person.id] : undefined;
}

/** What is only backdrop is `UNSEEN`. A verb that needs no object overlooks words that name none, as in "wait a bit". */
function objectsOf(context: Context, verb: PlainVerb, words: Words): string[] {
  try {
    return (verb === 'give' && giftNamed(context, words)) || objectsNamed(context, words);
  } catch (error) {
    if (error instanceof Backdrop) return [UNSEEN];
    const isOverlooked = error instanceof UnclearName && error.code !== 'ambiguous' && verb !== 'enter';
    if (isOverlooked && !isAmong(HANDS_ON_VERBS, verb)) return [];
    throw error;
  }
}

/** In a world with fights and shops, some of these verbs are commands. */
function commandFor(context: Context, verb: PlainVerb, words: Words): string | undefined {
  const { world, state } = context;
  if (verb === 'buy' && [...world.people.values()].some(({ sells }) => sells.length > 0)) return verb;
  if (verb !== 'attack' || isStory(world)) return undefined;
  const isFoe = meanings(context, candidates(context, monstersAt(world, state)), words).length > 0;
  return state.fight || isFoe || meanings(context, atHand(context), words).length === 0 ? verb : undefined;
}

/** What a plain verb comes to by itself, if anything: a potion is drunk, a gift is talked about, a greeting returned. */
function byItself(context: Context, verb: PlainVerb, objects: readonly string[]): Screen | undefined {
  const { world, state } = context;
  const [first = UNSEEN, second = UNSEEN] = objects;
  const isConsumable = owns(state.player, first) && find(world.items, first).effects.length > 0;
  if ((verb === 'eat' || verb === 'drink') && isConsumable)
    return showMove(context, 'use', (turn) => useItem(turn, first));
  const topic = verb === 'give' && world.people.has(second) ? topicOn(context, [second], [first]) : undefined;
  if (topic) return playAction(context, topic);
  const isAnybody = verb === 'greet' && objects.length === 0;
  const person = peopleAt(world, state).find(({ id }) => isAnybody || id === first);
  return verb === 'greet' && person ? asCommand('talk')(context, [person.id]) : undefined;
}

/** The author's action for a verb, or for a verb of the world's own that means the same, or else the default answer. */
export function obeyPlainVerb(context: Context, verb: PlainVerb, words: Words): Screen {
  const { world, state } = context;
  const name = commandFor(context, verb, words);
  if (name) return asCommand(name)(context, words);
  ensurePeace(state);
  const objects = objectsOf(context, verb, words);
  // A catch-all waits until the verb's other readings have been tried.
  const action = [verb, ...vocabularyOf(context).ownVerbsLike(verb)]
    .map((id) => actionFor(world, state, id, objects, world.verbs.has(id)))
    .find((found) => found && found.verb !== ANY);
  const screen = action ? playAction(context, action) : byItself(context, verb, objects);
  if (screen) return screen;
  const person = objects.map((id) => world.people.get(id)).find(Boolean);
  const isHandsOn = isAmong(HANDS_ON_VERBS, verb);
  const isGift = verb === 'give' && person && objects.length > 1;
  const isIncomplete = verb === 'give' ? !isGift : isHandsOn && objects.length === 0;
  const code = isIncomplete ? 'which-thing' : person && isHandsOn && !isGift ? 'hands-off' : `plain-${verb}`;
  return comeToNothing(context, world.verbs.get(verb)?.otherwise, code, { name: person?.name ?? '' });
}
