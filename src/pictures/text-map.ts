import type { MapPlace, WorldMap } from './picture.js';
import { type Link, marksOf, type ShownMap, shownMap } from './shown-map.js';

const COLUMNS = 80;

interface Branch {
  place: MapPlace;
  /** Links that the drawn lines do not show. */
  others: Link[];
  children: Branch[];
  size: number;
}

/** Errs on the wide side: East Asian letters and emoji take two columns in a terminal. */
function columnsOf(text: string): number {
  return [...text].length + (text.match(/[\u1100-\u115f\u2e80-\u{10ffff}]|\p{Emoji_Presentation}/gu)?.length ?? 0);
}

/** Wraps text after a lead, dropping control characters, which a terminal would obey. */
function wrap(text: string, lead: string, hanging: string): string[] {
  const room = COLUMNS - Math.max(lead.length, hanging.length);
  const words = text.split(/\s+/).map((word) => word.replace(/\p{C}/gu, ''));
  const lines: string[] = [];
  let line = '';
  for (const piece of words.flatMap((word) => (columnsOf(word) > room ? [' ', ...word] : [` ${word}`]))) {
    if (line !== '' && columnsOf((line + piece).trimStart()) > room) {
      lines.push(line);
      line = '';
    }
    line += piece;
  }
  return [...lines, line].map((words, index) => ((index === 0 ? lead : hanging) + words.trimStart()).trimEnd());
}

function otherEnd(link: Link, id: string): string {
  return link.from === id ? link.to : link.from;
}

/** Grows a tree along two-way links, taking its places out of `left`. */
function grow(place: MapPlace, via: Link | null, left: Map<string, MapPlace>, links: Link[]): Branch {
  left.delete(place.id);
  const exits = links.filter(
    (link) => link !== via && (link.from === place.id || (link.to === place.id && !link.oneWay)),
  );
  const claimed = exits.flatMap((link) => {
    const next = link.oneWay ? undefined : left.get(otherEnd(link, place.id));
    return next && left.delete(next.id) ? [{ link, next }] : [];
  });
  // The largest branch comes last and carries on the trunk, so even a long chain is barely indented.
  const children = claimed.map(({ link, next }) => grow(next, link, left, links)).sort((a, b) => a.size - b.size);
  const others = exits.filter((exit) => !claimed.some(({ link }) => link === exit));
  return { place, others, children, size: children.reduce((sum, child) => sum + child.size, 1) };
}

function draw(branch: Branch, lead: string, indent: string, map: WorldMap, shown: ShownMap): string[] {
  const { place, others, children } = branch;
  const rail = indent + (children.length > 0 ? '│ ' : '  ');
  const notes = marksOf(place)
    .filter((mark) => mark !== 'here')
    .map((mark) => (mark === 'unexplored' ? `${map.legend[mark]}: ${place.unexplored}` : map.legend[mark]));
  const words = [
    place.name,
    notes.length > 0 ? `[${notes.join(', ')}]` : '',
    shown.continuing.has(place.id) ? '…' : '',
    place.here ? `◄ ${map.legend.here}` : '',
  ];
  const exit = (link: Link): string[] => {
    const name = shown.places.find(({ id }) => id === otherEnd(link, place.id))?.name ?? '';
    return wrap(name, `${rail}  ${link.oneWay ? '→' : '↔'} `, `${rail}    `);
  };
  return [
    ...wrap(words.join(' ').trim(), `${lead}${place.here ? '@' : 'o'} `, rail),
    ...others.flatMap(exit),
    ...(children.length === 1 && others.length === 0 ? [rail.trimEnd()] : []),
    ...children.flatMap((child) =>
      child === children.at(-1)
        ? draw(child, indent, indent, map, shown)
        : draw(child, `${indent}├─`, rail, map, shown),
    ),
  ];
}

/**
 * The map as a line diagram for each region. A place is joined to the one straight above it or to the one that its
 * branch leaves. Arrows name the other exits: loops, one-way paths and ways into other regions.
 */
export function textMap(map: WorldMap): string[] {
  const shown = shownMap(map);
  const part = shown.places.length < map.places.length ? ` · ${shown.places.length}/${map.places.length}` : '';
  const lines = wrap(map.title + part, '', '');
  for (const id of new Set(shown.places.map((place) => place.region))) {
    const region = map.regions.find((candidate) => candidate.id === id);
    if (region) lines.push('', ...wrap(region.name, '── ', '   '));
    const left = new Map(shown.places.filter((place) => place.region === id).map((place) => [place.id, place]));
    let gap = region ? [] : [''];
    for (const root of left.values()) {
      lines.push(...gap, ...draw(grow(root, null, left, shown.links), '  ', '  ', map, shown));
      gap = [''];
    }
  }
  return lines;
}
