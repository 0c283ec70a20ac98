import { type FittedText, fitText, type TextStyle } from '../brush/lettering.js';
import { PALETTE, vivid } from '../brush/palette.js';
import type { Box } from '../geometry.js';
import type { WorldMap } from '../picture.js';
import { shownMap } from '../shown-map.js';
import { PITCH, plotAt } from './grid.js';
import type { Tile } from './land.js';
import { layOut } from './layout.js';
import type { Road } from './roads.js';
import { Router } from './route.js';
import { planSignpost, type Signpost } from './signpost.js';

/** Everything on a map, measured and in position, before any of it is drawn. */
export interface Chart {
  signposts: (Signpost & { colour: number })[];
  captions: { name: FittedText; bounds: Box; colour: number }[];
  roads: Road[];
  tiles: Tile[];
  extent: Box;
}

export const CAPTION: TextStyle = { face: 'title', size: 29, smallest: 14, colour: PALETTE.parchment, align: 'center' };
const NO_REGION = 0x9a917c;

function extentOf(tiles: Tile[]): Box {
  const xs = tiles.length > 0 ? tiles.map((tile) => tile.at.x) : [0];
  const ys = tiles.length > 0 ? tiles.map((tile) => tile.at.y) : [0];
  const x = Math.min(...xs) - PITCH.x / 2;
  const y = Math.min(...ys) - PITCH.y * 0.7;
  return { x, y, width: Math.max(...xs) + PITCH.x / 2 - x, height: Math.max(...ys) + PITCH.y * 0.7 - y };
}

export function chartOf(map: WorldMap): Chart {
  const shown = shownMap(map);
  const layout = layOut(shown, map.regions);
  const colourOf = (id: string | null): number =>
    vivid(map.regions.find((region) => region.id === id)?.colour ?? NO_REGION);

  const signposts = layout.sites.map(({ place, at }) => ({
    ...planSignpost(place, at, shown.continuing.has(place.id)),
    colour: colourOf(place.region),
  }));
  const captions = layout.captions.map(({ region, at }) => {
    const name = fitText(region.name, plotAt(at), CAPTION);
    const bounds = { x: at.x - name.width / 2, y: at.y - name.height / 2, width: name.width, height: name.height };
    return { name, bounds, colour: colourOf(region.id) };
  });

  const router = new Router([...signposts, ...captions].map(({ bounds }) => bounds));
  const byId = new Map(signposts.map((signpost) => [signpost.place.id, signpost]));
  const roads = shown.links.flatMap(({ from, to, oneWay }): Road[] => {
    const [start, goal] = [byId.get(from), byId.get(to)];
    if (!start || !goal) return [];
    const way = router.route(start.at, goal.at);
    return [{ way, oneWay, open: start.place.here || (goal.place.here && !oneWay), ends: [start.bounds, goal.bounds] }];
  });

  const tiles = [
    ...layout.sites.map(({ place, at }) => ({ at, colour: colourOf(place.region) })),
    ...layout.captions.map(({ region, at }) => ({ at, colour: colourOf(region.id) })),
  ];
  return { signposts, captions, roads, tiles, extent: extentOf(tiles) };
}
