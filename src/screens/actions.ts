import { ANY, everyAction, isBuiltIn, possibleActions, USE } from '../engine/places/actions.js';
import { wears } from '../engine/places/conditions.js';
import { wasRaised } from '../engine/places/conversations.js';
import type { Action, Consequences } from '../engine/places/geography.js';
import { holdersOf } from '../engine/places/holders.js';
import { placeOf } from '../engine/places/surroundings.js';
import { find, type Named, type World } from '../engine/world.js';
import { isAmong, PLAIN_VERBS } from '../world/words.js';
import { control, equipControl } from './controls.js';
import { type Control, only } from './screen.js';
import type { HeroWording, Wording } from './view.js';
import { joined } from './view.js';

const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** The first of the language's words for a stock verb or a direction. */
export const wordFor = ({ t }: Wording, key: string): string => t(`words-${key}`).split(',')[0] ?? '';

export function actionLabel(view: HeroWording, { label, verb, objects, riddle }: Action): string {
  const { t, world, state } = view;
  if (label) return t.text(label);
  if (riddle) return t('button-answer');
  const named = (id: string): Named | undefined =>
    placeOf(world, state).scenery.find((piece) => piece.id === id) ?? world.items.get(id) ?? world.people.get(id);
  const names = objects.map((id) => t.text(named(id)?.name ?? id));
  const stock =
    verb === USE || verb === ANY ? t('button-use-verb') : world.verbs.has(verb) ? '' : capitalised(wordFor(view, verb));
  return only(t.text(world.verbs.get(verb)?.name ?? stock ?? ''), joined(t, names, 'objects')).join(' ');
}

/** A conversation's own flags, which have a slash, do not count. */
export function changesAnything({ set, clear, ...effects }: Consequences): boolean {
  const flags = [...set, ...clear].filter((flag) => !flag.includes('/'));
  return [flags, ...Object.values(effects)].some((part) =>
    typeof part === 'object' ? Object.keys(part).length > 0 : part,
  );
}

/** An action on a built-in verb needs no entry where the verb's ordinary button leads to it, or if it is only a remark. */
export function isListed(world: World, { verb, objects, label, secret, riddle, effects }: Action): boolean {
  if (secret) return false;
  if (label || riddle || !isBuiltIn(world, verb)) return true;
  if (verb === 'say') return true;
  if (isAmong(PLAIN_VERBS, verb)) return changesAnything(effects);
  if (['open', 'close', 'put'].includes(verb))
    return objects.length > 0 && !objects.some((id) => holdersOf(world).has(id));
  return ['take', 'wear'].includes(verb) && objects.some((id) => !world.items.has(id));
}

/** Buttons for those of the possible actions that pass a test. Each names its action by its place among them all. */
export function actionControls(view: HeroWording, test: (action: Action) => boolean): Control[] {
  return possibleActions(view.world, view.state).flatMap((action, index) => {
    if (!test(action) || !isListed(view.world, action)) return [];
    const made = control(action.topic ? 'ask' : 'act', actionLabel(view, action), { action: index });
    const emoji = action.riddle ? '❔' : action.topic && (wasRaised(view.state, action) ? '☑️' : '💬');
    return emoji ? { ...made, emoji } : made;
  });
}

/** Buttons to put on those of some items that are worn for the story's sake, and not for their stats. */
export function wearControls({ t, world, state }: HeroWording, ids: readonly string[]): Control[] {
  return [...new Set(ids)]
    .map((id) => find(world.items, id))
    .filter(({ id, wearable }) => wearable && !wears(state, id))
    .map((item) => equipControl(t, item));
}

const secretive = new WeakMap<World, boolean>();

/** Whether anything in a world has to be typed. Asking this of one place would give its secret away. */
export function hasSecrets(world: World): boolean {
  if (!secretive.has(world))
    secretive.set(
      world,
      everyAction(world).some(({ secret }) => secret),
    );
  return secretive.get(world) === true;
}
