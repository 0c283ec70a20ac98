import { mayDescend } from '../engine/descent/access.js';
import { read } from '../engine/places/conditions.js';
import { isDark, lyingHere, merchantsAt, placeOf } from '../engine/places/surroundings.js';
import { remarkText } from './companions.js';
import { companyParts } from './company.js';
import { COLOUR, nav } from './controls.js';
import { type Guidance, guidance } from './guidance.js';
import { pageOf } from './pages.js';
import { ENTRY_GROUPS, type PlaceEntry, placeEntries } from './place-entries.js';
import {
  type CommandName,
  type Control,
  type Field,
  isSame,
  likelyFirst,
  only,
  paragraphs,
  type Row,
  type Screen,
  withLastRow,
} from './screen.js';
import { canHealNow, isClassic, joined, told, type View } from './view.js';
import { vitals } from './wording.js';

const ENTRIES_A_PAGE = 20;
/** Buttons for what is here. The hero's own take the other five at most. */
const MOST_MOVES = 5;
const MENU_ORDER: PlaceEntry['group'][] = [
  'actions',
  'people',
  'scenery',
  'things',
  'monsters',
  'wild',
  'exits',
  'travel',
];

interface Overview extends Guidance {
  readonly entries: readonly PlaceEntry[];
  readonly turners: Control[];
}

function overviewOf(view: View, page?: number, isProbing = false, examined?: string): Overview {
  const guide = guidance(view, examined);
  const { shown, turners } = pageOf(view.t, placeEntries(view, guide, isProbing), ENTRIES_A_PAGE, {
    command: 'look',
    page,
  });
  return { entries: shown, turners, ...guide };
}

/** The likely moves, then what else can be done here, then the exits, for as long as there is room. */
function movesOf(view: View, { entries, suggestions, stop }: Overview): Control[] {
  const { t, world, state } = view;
  const of = (group: PlaceEntry['group']): Control[] =>
    entries.filter((entry) => entry.group === group && !entry.isSettled).map(({ control }) => control);
  const foes = of('monsters');
  const needsGuard = !state.player.armed && foes.length > 0;
  const canHeal = canHealNow(view);
  const isHealOffered = canHeal && foes.length > 0 && !needsGuard;
  const moves = only(
    ...suggestions,
    needsGuard && nav(t, 'engarde', undefined, stop ? undefined : 'primary'),
    ...(needsGuard ? [] : foes),
    merchantsAt(world, state).length > 0 && nav(t, 'shop'),
    ...of('things'),
    ...of('wild'),
    state.wholeAt !== null && !isHealOffered && nav(t, canHeal ? 'heal' : 'rest'),
    ...of('exits'),
    ...of('travel').filter(({ style }) => style),
    // Where there is nothing to fight, talking and looking are the game.
    ...(world.monsters.size === 0 ? [...of('people'), ...of('scenery')] : []),
  );
  return likelyFirst(moves).slice(0, MOST_MOVES);
}

/** The moves, a menu of all the rest, and the hero's own screens. Look is offered wherever it would say more. */
function rowsOf(
  view: View,
  { entries, turners }: Overview,
  moves: readonly Control[],
  isLook: boolean,
  cards: readonly Control[],
): Row[] {
  const { t, world, state } = view;
  const rest = entries
    .filter(({ control }) => !moves.some((move) => isSame(move, control)))
    .sort((a, b) => MENU_ORDER.indexOf(a.group) - MENU_ORDER.indexOf(b.group))
    .map(({ control }) => control);
  const spare = (command: CommandName): Control => ({ ...nav(t, command), spare: true });
  const first = isLook && world.quests.size > 0 ? spare('quest list') : nav(t, 'look');
  const hasToday = world.descent && placeOf(world, state).town && mayDescend(world, state.player);
  const own = only(first, spare('inventory'), spare('map'), nav(t, 'more'), hasToday && spare('today'));
  return withLastRow({ rows: [moves, { placeholder: t('menu-place'), options: [...rest, ...cards] }, own] }, turners);
}

function descriptionOf(view: View, isEntering: boolean): string {
  const { t, world, state } = view;
  const place = placeOf(world, state);
  if (isDark(world, state)) return told(view, read(state, place.darkness)) || t('dark');
  const isBare = lyingHere(world, state).length === 0;
  const text =
    (isEntering ? read(state, place.enter) : undefined) ??
    (isBare ? read(state, place.empty) : undefined) ??
    read(state, place.look) ??
    (isClassic(world) && !isBare ? undefined : read(state, place.enter));
  return told(view, text);
}

/** The things lying here, one line for each surface. */
function surfaces(view: View, entries: readonly PlaceEntry[]): string[] {
  const things = entries.filter(({ group }) => group === 'things');
  return [...new Set(things.map(({ on }) => on))].map((surface) => {
    const items = joined(
      view.t,
      things.filter(({ on }) => on === surface).map(({ text }) => text),
    );
    return surface ? view.t('surface', { surface, items }) : items;
  });
}

function classicText(view: View, entries: readonly PlaceEntry[], isEntering: boolean): string {
  const place = placeOf(view.world, view.state);
  const texts = (...groups: PlaceEntry['group'][]): string =>
    joined(
      view.t,
      entries.filter(({ group }) => groups.includes(group)).map(({ text }) => text),
    );
  const isGlance = isEntering && place.enter.length > 0;
  const parts = only(
    descriptionOf(view, isEntering),
    ...(isGlance ? [] : [...surfaces(view, entries), texts('people', 'monsters', 'wild')]),
  );
  return view.t('place', { name: place.name, text: joined(view.t, parts, 'sentences'), exits: texts('exits') });
}

/** An exit or a piece of scenery that is a button is not listed as well, but for a pipe, which shows no buttons. */
function fieldsOf(view: View, entries: readonly PlaceEntry[], moves: readonly Control[]): Field[] {
  const isButton = ({ group, control }: PlaceEntry): boolean =>
    !view.isTerminal && (group === 'exits' || group === 'scenery') && moves.includes(control);
  const hasExitButton = entries.some((entry) => entry.group === 'exits' && isButton(entry));
  return ENTRY_GROUPS.flatMap((group) => {
    const here = entries.filter((entry) => entry.group === group && !isButton(entry));
    const texts = group === 'things' ? surfaces(view, here) : here.map(({ text }) => text);
    const name = view.t(group === 'exits' && hasExitButton ? 'sights-other-exits' : `sights-${group}`);
    return texts.length > 0 ? [{ name, text: texts.join('\n'), inline: true }] : [];
  });
}

function frame(view: View, here: Overview, text: string, { isListed = false, isLook = false } = {}): Screen {
  const { t, world, state } = view;
  const { name, region, town } = placeOf(world, state);
  const moves = movesOf(view, here);
  const company = isListed ? companyParts(view) : { cards: [] };
  const rows = rowsOf(view, here, moves, isLook, company.cards);
  const colour = world.regions.get(region ?? '')?.colour ?? COLOUR.plain;
  if (isClassic(world)) return { text, rows, colour };
  const hint = here.hint ? [{ name: t('field-next'), text: here.hint }] : [];
  return {
    title: `${town ? '🏰' : '📍'} ${t.text(name)}`,
    text,
    fields: [...(isListed ? fieldsOf(view, here.entries, moves) : []), ...only(company.field), ...hint],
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
  const description = descriptionOf(view, entering);
  return frame(view, here, paragraphs(news, description, remarkText(view)), {
    isListed: true,
    isLook: description === descriptionOf(view, false),
  });
}

/** Something that happened at the hero's place, with the place's buttons but without describing it again. */
export function asideScreen(
  view: View,
  text: string,
  options: { first?: Control[]; probing?: boolean; examined?: string } = {},
): Screen {
  const { first = [], probing, examined } = options;
  const here = overviewOf(view, undefined, probing, examined);
  const suggestions = [
    ...first,
    ...here.suggestions.filter((suggestion) => !first.some((other) => isSame(suggestion, other))),
  ];
  return frame(view, { ...here, suggestions }, text);
}
