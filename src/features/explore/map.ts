import { exitsOf, knownTowns, merchantsAt, monstersAt, peopleAt, placeOf } from '../../engine/places/surroundings.js';
import { offersOf, unpaidQuests } from '../../engine/quests/quests.js';
import { find } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { type Candidate, optional, page, thing } from '../../game/options/options.js';
import { candidatesById } from '../../game/options/things.js';
import { clip } from '../../i18n/markup.js';
import type { MapPlace, WorldMap } from '../../pictures/picture.js';
import { MOST_PLACES } from '../../pictures/shown-map.js';
import { buttonsOrMenu, COLOUR, control, navRow } from '../../screens/controls.js';
import { pageOf } from '../../screens/pages.js';
import { type Control, lines, MENU_LENGTH, only, type Screen } from '../../screens/screen.js';
import type { View } from '../../screens/view.js';
import { banners } from '../war/banners.js';

function worldMap({ t, world, state }: View): WorldMap {
  const seen = new Set(state.progress.visited);
  const paths: WorldMap['paths'] = [];
  const places = [...seen].map((id): MapPlace => {
    const place = find(world.places, id);
    const people = peopleAt(world, state, place);
    const destinations = [...new Set(exitsOf({ ...state, location: id }, place).map(({ to }) => to))];
    for (const to of destinations) if (seen.has(to)) paths.push([id, to]);
    const isOwed = unpaidQuests(world, state.player).some(({ giver }) => people.some((person) => person.id === giver));
    return {
      id,
      name: t.text(place.name),
      region: place.region ?? null,
      here: id === state.location,
      town: place.town,
      merchant: merchantsAt(world, state, place).some(({ sells }) => sells.length > 0),
      quest: isOwed || offersOf(world, state, people).length > 0,
      boss: monstersAt(world, state, place).some((monster) => monster.boss && !state.progress.kills[monster.id]),
      unexplored: destinations.filter((to) => !seen.has(to)).length,
    };
  });
  const regions = [...new Set(places.flatMap(({ region }) => region ?? []))].map((id) => find(world.regions, id));
  return {
    kind: 'map',
    title: t.text(world.name),
    places,
    paths,
    regions: regions.map(({ id, name, colour }) => ({ id, name: t.text(name), colour })),
    legend: {
      here: t('legend-here'),
      town: t('legend-town'),
      merchant: t('legend-merchant'),
      quest: t('legend-quest'),
      boss: t('legend-boss'),
      unexplored: t('legend-unexplored'),
    },
  };
}

/** A region's part of a map. One with more places than a picture can show comes in pages, in order of discovery. */
function partOf(
  { t, world }: View,
  map: WorldMap,
  region: string | undefined,
  page: number | undefined,
): { part: WorldMap; turners: Control[] } {
  const inRegion = map.places.filter((place) => region === undefined || place.region === region);
  const { shown, turners } = pageOf(t, inRegion, MOST_PLACES, { command: 'map', args: { region }, page });
  const title = region === undefined ? map.title : t.text(find(world.regions, region).name);
  return {
    part: {
      ...map,
      title,
      places: shown,
      regions: map.regions.filter(({ id }) => shown.some((place) => place.region === id)),
    },
    turners,
  };
}

/** The ways to see what a map leaves out, or draws small. */
function closerLooks({ t }: View, map: WorldMap, shown: string | undefined): Control[] {
  const regions = map.regions.length > 1 ? map.regions.filter(({ id }) => id !== shown).slice(0, 23) : [];
  return only(
    ...regions.map(({ id, name }) => control('map', name, { region: id })),
    map.places.length > MOST_PLACES && control('map', t('map-in-pages'), { page: 1 }),
    shown !== undefined && control('map', t('map-around')),
  );
}

function mapScreen(view: View, war: ReturnType<typeof banners>, region?: string, page?: number): Screen {
  const { t, world, state } = view;
  const whole = { ...worldMap(view), banners: war?.flags };
  const isAround = region === undefined && page === undefined;
  const { part: map, turners } = isAround ? { part: whole, turners: [] } : partOf(view, whole, region, page);
  const place = placeOf(world, state);
  const summary = t('map-summary', { place: place.name, seen: whole.places.length, total: world.places.size });
  const marked = (['quest', 'merchant', 'boss', 'unexplored'] as const).map((mark) => {
    const names = map.places.filter((spot) => spot[mark]).map(({ name }) => name);
    return names.length > 0 && clip(t(`map-${mark}`, { places: names.join(', ') }), 400);
  });
  const towns = knownTowns(world, state).slice(0, MENU_LENGTH);
  const travel = towns.map(({ id, name }) => ({
    ...control('go', t('button-travel', { place: name }), { to: id }),
    emoji: '🐎',
  }));
  const caption = lines(summary, map.places.length > MOST_PLACES && t('map-nearest', { most: MOST_PLACES }));
  const marks = lines(...marked, war?.text);
  return {
    title: `🗺️ ${map.title}`,
    text: lines(caption, marks),
    colour: world.regions.get(place.region ?? '')?.colour ?? COLOUR.plain,
    picture: { subject: map, alt: lines(t('map-alt', { summary }), marks), beside: { text: caption } },
    rows: [
      buttonsOrMenu(t('menu-travel'), travel),
      { placeholder: t('menu-regions'), options: closerLooks(view, whole, region) },
      [...turners, ...navRow(t, 'look', 'more')],
    ],
  };
}

function knownRegions(context: Context): Candidate[] {
  const { world, state } = context;
  const ids = new Set(state.progress.visited.flatMap((id) => find(world.places, id).region ?? []));
  return candidatesById(context, world.regions, ids);
}

export const mapCommand = command({
  name: 'map',
  emoji: '🗺️',
  kind: 'view',
  options: { region: optional(thing({ here: knownRegions, missing: 'no-such-region' })), page },
  run: (context, values): Screen => mapScreen(context.view, banners(context), values.region, values.page),
});
