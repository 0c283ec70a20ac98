import type { MapPlace, WorldMap } from './picture.js';

/** The one link between two places, however many paths list it. */
export interface Link {
  from: string;
  to: string;
  oneWay: boolean;
}

/** What a map shows. */
export interface ShownMap {
  /** In order of discovery. */
  places: MapPlace[];
  links: Link[];
  /** Shown places with a link that is not shown. */
  continuing: Set<string>;
}

/** More than this cannot be read on a phone. */
export const MOST_PLACES = 56;
const MOST_LINKS = 130;

function linksOf({ places, paths }: WorldMap): Link[] {
  const ids = new Set(places.map((place) => place.id));
  const links = new Map<string, Link>();
  for (const [from, to] of paths) {
    if (from === to || !ids.has(from) || !ids.has(to)) continue;
    const back = links.get(JSON.stringify([to, from]));
    const key = JSON.stringify([from, to]);
    if (back) back.oneWay = false;
    else if (!links.has(key)) links.set(key, { from, to, oneWay: true });
  }
  return [...links.values()];
}

/** Walks outwards from the hero, and then through any other parts. Each place maps to the link that reached it. */
function nearest(places: MapPlace[], links: Link[]): Map<string, Link | null> {
  const touching = new Map<string, Link[]>(places.map((place) => [place.id, []]));
  for (const link of links) for (const end of [link.from, link.to]) touching.get(end)?.push(link);
  const reached = new Map<string, Link | null>();
  for (const start of [...places.filter((place) => place.here), ...places]) {
    const queue: [string, Link | null][] = [[start.id, null]];
    for (const [id, via] of queue) {
      if (reached.size === MOST_PLACES) return reached;
      if (reached.has(id)) continue;
      reached.set(id, via);
      for (const link of touching.get(id) ?? []) queue.push([link.from === id ? link.to : link.from, link]);
    }
  }
  return reached;
}

/** Chooses the part of the map nearest to the hero, which for most worlds is all of it. */
export function shownMap(map: WorldMap): ShownMap {
  const all = linksOf(map);
  const reached = nearest(map.places, all);
  const inside = all.filter((link) => reached.has(link.from) && reached.has(link.to));
  // In a tangle, the shortest way to each place is kept before any other link.
  const kept = new Set(inside.filter((link) => reached.get(link.from) === link || reached.get(link.to) === link));
  for (const link of inside) if (kept.size < MOST_LINKS) kept.add(link);
  const cutEnds = all.filter((link) => !kept.has(link)).flatMap((link) => [link.from, link.to]);
  return {
    places: map.places.filter((place) => reached.has(place.id)),
    links: inside.filter((link) => kept.has(link)),
    continuing: new Set(cutEnds.filter((id) => reached.has(id))),
  };
}

export type Mark = keyof WorldMap['legend'];

export const MARKS: readonly Mark[] = ['here', 'town', 'merchant', 'quest', 'boss', 'unexplored'];

export function marksOf(place: MapPlace): Mark[] {
  return MARKS.filter((mark) => place[mark]);
}
