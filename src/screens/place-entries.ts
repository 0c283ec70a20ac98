import { holds } from '../engine/places/conditions.js';
import type { Action } from '../engine/places/geography.js';
import {
  deadEndsOf,
  exitsOf,
  knownTowns,
  lyingHere,
  monstersAt,
  peopleAt,
  placeOf,
  sceneryHere,
} from '../engine/places/surroundings.js';
import { offersOf } from '../engine/quests/quests.js';
import { find } from '../engine/world.js';
import { actionControls, hasSecrets, wearControls } from './actions.js';
import { approachControl, wildAt } from './companions.js';
import { control, nav } from './controls.js';
import { type Guidance, walkTo } from './guidance.js';
import { type Control, only } from './screen.js';
import { canHealNow, type View } from './view.js';
import { itemName } from './wording.js';

export const ENTRY_GROUPS = ['people', 'monsters', 'wild', 'things', 'scenery', 'exits'] as const;

/** One thing at a place, with what can be done about it. Only some groups are listed in words. */
export interface PlaceEntry {
  readonly group: (typeof ENTRY_GROUPS)[number] | 'actions' | 'travel';
  readonly text: string;
  readonly control: Control;
  /** The surface that a thing lies on. */
  readonly on?: string;
  /** Already dealt with, so it belongs in the menu and not on a button. */
  readonly isSettled?: boolean;
}

function ways(view: View, { stop }: Guidance): PlaceEntry[] {
  const { t, world, state } = view;
  const exits = exitsOf(state, placeOf(world, state));
  const go = (to: string, label: string): Control => control('go', label, { to }, to === stop ? 'primary' : undefined);
  const towns = knownTowns(world, state).filter(({ id }) => !exits.some(({ to }) => to === id));
  const isFar = stop !== undefined && !exits.some(({ to }) => to === stop) && !towns.some(({ id }) => id === stop);
  return [
    ...(isFar ? [{ group: 'travel', text: '', control: walkTo(view, stop) } as const] : []),
    ...exits.map(({ to, label, when }): PlaceEntry => {
      const isOpen = holds(state, when);
      const text = t.text(label);
      return { group: 'exits', text, control: { ...go(to, text), ...(!isOpen && { emoji: '🔒' }) } };
    }),
    ...deadEndsOf(state, placeOf(world, state)).map(
      ({ id, label }): PlaceEntry => ({ group: 'exits', text: t.text(label), control: go(id, t.text(label)) }),
    ),
    ...towns.map(
      ({ id, name }): PlaceEntry => ({
        group: 'travel',
        text: '',
        control: { ...go(id, t('button-travel', { place: name })), emoji: '🐎' },
      }),
    ),
  ];
}

function monsters(view: View, { quarry }: Guidance): PlaceEntry[] {
  const { t, world, state } = view;
  const heal = canHealNow(view) || undefined;
  return monstersAt(world, state).map(({ id, name, level, boss }) => {
    const isBeaten = boss && (state.progress.kills[id] ?? 0) > 0;
    const label = t(heal ? 'button-heal-attack' : isBeaten ? 'button-attack-again' : 'button-attack-target', {
      monster: name,
    });
    return {
      group: 'monsters',
      isSettled: isBeaten && id !== quarry,
      text: t(isBeaten ? 'sight-beaten' : boss ? 'sight-boss' : 'sight-monster', { monster: name, level }),
      control: control('attack', label, { target: id, heal }, id === quarry ? 'danger' : undefined),
    };
  });
}

/** An action on scenery alone would give its puzzle away, so it is offered only once the player has begun to probe. */
function actions(view: View, isProbing: boolean): PlaceEntry[] {
  const { t, world, state } = view;
  const scenery = new Set(sceneryHere(world, state).map(({ id }) => id));
  const isPuzzle = ({ objects }: Action): boolean => objects.length > 0 && objects.every((id) => scenery.has(id));
  return [
    ...actionControls(view, (action) => !action.topic && (isProbing || !isPuzzle(action))),
    ...wearControls(
      view,
      lyingHere(world, state).map(({ item }) => item),
    ),
    ...only(hasSecrets(world) && { ...nav(t, 'improvise'), emoji: '⌨️' }),
  ].map((control) => ({ group: 'actions', text: '', control }));
}

/** Everything at the hero's place, in the order in which it is paged. */
export function placeEntries(view: View, guide: Guidance, isProbing: boolean): PlaceEntry[] {
  const { t, world, state } = view;
  return [
    ...ways(view, guide),
    ...monsters(view, guide),
    ...wildAt(view).map(
      (wild): PlaceEntry => ({
        group: 'wild',
        text: `${wild.emoji} ${t.text(wild.name)}`,
        control: approachControl(view, wild),
      }),
    ),
    ...lyingHere(world, state).map(({ item, count, on }): PlaceEntry => {
      const text = itemName(view, item, count);
      const label = t('button-take', { item: find(world.items, item).name });
      return { group: 'things', text, on: on && t.text(on), control: control('take', label, { item }) };
    }),
    ...peopleAt(world, state).map((person): PlaceEntry => {
      const marks = only(person.sells.length > 0 && '🛒', offersOf(world, state, [person]).length > 0 && '❗');
      const label = t('button-talk', { person: person.name });
      return {
        group: 'people',
        text: [t.text(person.name), ...marks].join(' '),
        control: control('talk', label, { npc: person.id }),
      };
    }),
    ...sceneryHere(world, state)
      .filter(({ isDetail }) => !isDetail)
      .map(
        ({ id, name }): PlaceEntry => ({
          group: 'scenery',
          text: t.text(name),
          control: { ...control('look', t('button-look-at', { thing: name }), { at: id }), emoji: '🔍' },
        }),
      ),
    ...actions(view, isProbing),
  ];
}
