import { raceOf } from '../engine/hero/player.js';
import { read } from '../engine/places/conditions.js';
import { lyingHere, merchantsAt, placeOf } from '../engine/places/surroundings.js';
import { COLOUR, nav, navRow } from './controls.js';
import { type Guidance, guidance } from './guidance.js';
import { pageOf } from './pages.js';
import { ENTRY_GROUPS, type PlaceEntry, placeEntries } from './place-entries.js';
import { type Control, type Field, isSame, only, paragraphs, type Row, type Screen } from './screen.js';
import { isClassic, say, type View } from './view.js';
import { vitals } from './wording.js';

const ENTRIES_A_PAGE = 20;
const ROW = 5;
const MENU_ORDER: PlaceEntry['group'][] = ['actions', 'people', 'scenery', 'things', 'monsters', 'exits', 'travel'];

interface Overview extends Guidance {
  readonly entries: readonly PlaceEntry[];
  readonly turners: Control[];
}

function overviewOf(view: View, page?: number, isProbing = false): Overview {
  const guide = guidance(view);
  const { shown, turners } = pageOf(view.t, placeEntries(view, guide.lead, isProbing), ENTRIES_A_PAGE, {
    command: 'look',
    page,
  });
  return { entries: shown, turners, ...guide };
}

/** What to do here, where to go, a menu of all the rest, and the hero's own screens. */
function rowsOf(view: View, { entries, suggestions, turners }: Overview): Row[] {
  const { t, world, state } = view;
  const of = (...groups: PlaceEntry['group'][]): Control[] =>
    entries.filter(({ group }) => groups.includes(group)).map(({ control }) => control);
  const isHurt = state.wholeAt !== null;
  const foes = entries
    .filter(({ group, isSettled }) => group === 'monsters' && !isSettled)
    .map(({ control }) => control);
  const needsGuard = !state.player.armed && foes.length > 0;
  const doings = only(
    ...suggestions,
    needsGuard && nav(t, 'engarde', undefined, 'primary'),
    isHurt && nav(t, raceOf(world, state.player)?.healing ? 'heal' : 'rest'),
    merchantsAt(world, state).length > 0 && nav(t, 'shop'),
    ...of('things'),
    ...(needsGuard ? [] : foes),
  ).slice(0, ROW);
  const ways = [...of('exits'), ...of('travel').filter(({ style }) => style)];
  const walks =
    ways.length > ROW
      ? [...ways.filter(({ style }) => style), ...ways.filter(({ style }) => !style)].slice(0, ROW)
      : ways;
  const buttons = [...doings, ...walks];
  const rest = entries
    .filter(({ control }) => !buttons.some((shown) => isSame(shown, control)))
    .sort((a, b) => MENU_ORDER.indexOf(a.group) - MENU_ORDER.indexOf(b.group))
    .map(({ control }) => control);
  const own = only('look', 'inventory', world.quests.size > 0 && 'quest list', 'map', 'more');
  return [doings, walks, { placeholder: t('menu-place'), options: rest }, navRow(t, ...own), turners];
}

function descriptionOf({ t, world, state }: View, isEntering: boolean): string {
  const place = placeOf(world, state);
  const isBare = lyingHere(world, state).length === 0;
  const text =
    (isEntering ? read(state, place.enter) : undefined) ??
    (isBare ? read(state, place.empty) : undefined) ??
    read(state, place.look) ??
    (isClassic(world) && !isBare ? undefined : read(state, place.enter));
  return text ? t.text(text) : '';
}

/** The things lying here, one line for each surface. */
function surfaces(view: View, entries: readonly PlaceEntry[]): string[] {
  const things = entries.filter(({ group }) => group === 'things');
  return [...new Set(things.map(({ on }) => on))].map((surface) => {
    const items = things
      .filter(({ on }) => on === surface)
      .map(({ text }) => text)
      .join(', ');
    return surface ? say(view, 'surface', { surface, items }) : items;
  });
}

function classicText(view: View, entries: readonly PlaceEntry[], isEntering: boolean): string {
  const place = placeOf(view.world, view.state);
  const texts = (...groups: PlaceEntry['group'][]): string =>
    entries
      .filter(({ group }) => groups.includes(group))
      .map(({ text }) => text)
      .join(', ');
  const isGlance = isEntering && place.enter.length > 0;
  const parts = only(
    descriptionOf(view, isEntering),
    ...(isGlance ? [] : [...surfaces(view, entries), texts('people', 'monsters')]),
  );
  return say(view, 'place', { name: place.name, text: parts.join('. '), exits: texts('exits') });
}

function fieldsOf(view: View, entries: readonly PlaceEntry[]): Field[] {
  return ENTRY_GROUPS.flatMap((group) => {
    const here = entries.filter((entry) => entry.group === group);
    const texts = group === 'things' ? surfaces(view, here) : here.map(({ text }) => text);
    return texts.length > 0 ? [{ name: view.t(`sights-${group}`), text: texts.join('\n'), inline: true }] : [];
  });
}

function frame(view: View, here: Overview, text: string, fields: Field[] = []): Screen {
  const { t, world, state } = view;
  const { name, region, town } = placeOf(world, state);
  const rows = rowsOf(view, here);
  const colour = world.regions.get(region ?? '')?.colour ?? COLOUR.plain;
  if (isClassic(world)) return { text, rows, colour };
  const hint = here.hint ? [{ name: t('field-next'), text: here.hint }] : [];
  return {
    title: `${town ? '🏰' : '📍'} ${t.text(name)}`,
    text,
    fields: [...fields, ...hint],
    footer: vitals(view, state),
    rows,
    colour,
  };
}

/** The hero's place in full, after any news. */
export function placeScreen(
  view: View,
  options: { news?: string; entering?: boolean; page?: number | undefined } = {},
): Screen {
  const { news, entering = false, page } = options;
  const here = overviewOf(view, page);
  if (isClassic(view.world)) return frame(view, here, paragraphs(news, classicText(view, here.entries, entering)));
  return frame(view, here, paragraphs(news, descriptionOf(view, entering)), fieldsOf(view, here.entries));
}

/** Something that happened at the hero's place, with the place's buttons but without describing it again. */
export function asideScreen(view: View, text: string, options: { first?: Control[]; probing?: boolean } = {}): Screen {
  const { first = [], probing } = options;
  const here = overviewOf(view, undefined, probing);
  const suggestions = [
    ...first,
    ...here.suggestions.filter((suggestion) => !first.some((other) => isSame(suggestion, other))),
  ];
  return frame(view, { ...here, suggestions }, text);
}
