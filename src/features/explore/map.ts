import { exitsOf, knownTowns, merchantsAt, monstersAt, peopleAt, placeOf } from '../../engine/places/surroundings.js';
import { offersOf, unpaidQuests } from '../../engine/quests/quests.js';
import { find } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import { clip } from '../../i18n/markup.js';
import type { MapPlace, WorldMap } from '../../pictures/picture.js';
import { buttonsOrMenu, COLOUR, control, navRow } from '../../screens/controls.js';
import { lines, only, type Screen } from '../../screens/screen.js';
import type { View } from '../../screens/view.js';

export function worldMap({ t, world, state }: View): WorldMap {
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

export function mapScreen(view: Context): Screen {
  const { t, world, state } = view;
  const [war] = only(...view.services.features.map((feature) => feature.banners?.(view)));
  const map = { ...worldMap(view), banners: war?.flags };
  const place = placeOf(world, state);
  const summary = t('map-summary', { place: place.name, seen: map.places.length, total: world.places.size });
  const marked = (['quest', 'merchant', 'boss', 'unexplored'] as const).map((mark) => {
    const names = map.places.filter((spot) => spot[mark]).map(({ name }) => name);
    return names.length > 0 && clip(t(`map-${mark}`, { places: names.join(', ') }), 400);
  });
  const towns = knownTowns(world, state).slice(0, 25);
  const travel = towns.map(({ id, name }) => ({
    ...control('go', t('button-travel', { place: name }), { to: id }),
    emoji: '🐎',
  }));
  return {
    title: `🗺️ ${map.title}`,
    text: lines(summary, ...marked, war?.text),
    colour: world.regions.get(place.region ?? '')?.colour ?? COLOUR.plain,
    picture: { subject: map, alt: t('map-alt', { summary }) },
    rows: [buttonsOrMenu(t('menu-travel'), travel), navRow(t, 'look', 'more')],
  };
}
