import { LRUCache } from 'lru-cache';
import type { Point } from '../geometry.js';
import type { MapPlace, WorldMap } from '../picture.js';
import type { ShownMap } from '../shown-map.js';
import { arrange, type Piece } from './arrange.js';

type Region = WorldMap['regions'][number];

/** The cell of each place, and of each region's name. */
interface Layout {
  sites: { place: MapPlace; at: Point }[];
  captions: { region: Region; at: Point }[];
}

const MOST_CAPTIONS = 8;

/** Arranging is the slow part of a map, and its result holds until the hero discovers something. */
const arrangements = new LRUCache<string, Point[], Piece[]>({
  max: 64,
  memoMethod: (_key, _stale, { context }) => arrange(context),
});

/** Lays places out from top to bottom in rough order of discovery. Marks and names have no say, so they move nothing. */
export function layOut({ places, links }: ShownMap, regions: Region[]): Layout {
  const indexOf = (id: string): number => places.findIndex((place) => place.id === id);
  const membersOf = (region: string | null): number[] =>
    places.flatMap((place, index) => (region !== null && place.region === region ? [index] : []));
  const named = regions
    .filter((region) => membersOf(region.id).length > 0)
    .sort((a, b) => membersOf(b.id).length - membersOf(a.id).length)
    .slice(0, MOST_CAPTIONS);
  const depthOf = (indexes: number[]): number =>
    (indexes.reduce((sum, index) => sum + index, 0) / indexes.length + 0.5) / places.length;

  const placePieces = places.map(({ id, region }, index): Piece => {
    const members = membersOf(region);
    const caption = named.findIndex((candidate) => candidate.id === region);
    return {
      linked: links.flatMap(({ from, to }) => (from === id ? [indexOf(to)] : to === id ? [indexOf(from)] : [])),
      kin: [...members.filter((other) => other !== index), ...(caption < 0 ? [] : [places.length + caption])],
      loyalty: 3 / Math.max(3, members.length),
      depth: depthOf([index]),
    };
  });
  const captionPieces = named.map((region): Piece => {
    const kin = membersOf(region.id);
    return { linked: [], kin, loyalty: 3 / Math.max(3, kin.length), depth: depthOf(kin) };
  });

  const pieces = [...placePieces, ...captionPieces];
  const points = arrangements.memo(JSON.stringify(pieces), { context: pieces });
  const at = (index: number): Point => points[index] ?? { x: 0, y: 0 };
  return {
    sites: places.map((place, index) => ({ place, at: at(index) })),
    captions: named.map((region, index) => ({ region, at: at(places.length + index) })),
  };
}
