import { expect, test } from 'vitest';
import { type Box, pierces } from '../../src/pictures/geometry.js';
import { arrange } from '../../src/pictures/map/arrange.js';
import { chartOf } from '../../src/pictures/map/chart.js';
import type { WorldMap } from '../../src/pictures/picture.js';
import { MOST_PLACES, shownMap } from '../../src/pictures/shown-map.js';
import { bothWays, LONG_NAME, place, randomWorld, tree, world } from './samples.js';

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

const crowd = tree(30, () => 0).places;
const worlds: [string, WorldMap][] = [
  ['one place', tree(1, () => 0)],
  ['a chain', tree(20, (id) => id - 1)],
  ['a hub', tree(13, () => 0)],
  ['separate parts', world(crowd.slice(0, 5), [...bothWays(0, 1), ...bothWays(2, 3)])],
  [
    'a tangle',
    world(
      crowd,
      crowd.flatMap((_, a) => crowd.flatMap((_, b) => bothWays(a, b))),
    ),
  ],
  ...[2, 5, 9, 17, 26, 38, 50, 500].map((count): [string, WorldMap] => [
    `${count} random places`,
    randomWorld(count, count),
  ]),
];

test.each(worlds)('in %s no boxes overlap, names are whole, and no road passes under a third place', (_, map) => {
  const { signposts, captions, roads } = chartOf(map);
  const boxes = [...signposts, ...captions].map(({ bounds }) => bounds);
  expect(signposts).toHaveLength(Math.min(map.places.length, MOST_PLACES));
  expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  for (const { name, plate, place } of signposts) {
    expect(name.width).toBeLessThan(plate.width);
    expect(name.lines.join('').replaceAll(' ', '')).toBe(place.name.replaceAll(' ', ''));
  }
  for (const { way, ends } of roads) {
    const under = (box: Box): boolean => way.some((point, index) => pierces(point, way[index + 1] ?? point, box));
    expect(boxes.filter((box) => !ends.includes(box) && under(box))).toEqual([]);
  }
});

test('the same pieces are always arranged the same way', () => {
  const pieces = [[1, 2], [0], [0]].map((linked) => ({ linked, kin: [], loyalty: 0, depth: 0.5 }));
  expect(arrange(pieces)).toEqual(arrange(pieces));
});

test('walking, or changing language, moves no place', () => {
  const before = tree(9, (id) => id >> 1);
  const after = { ...before, places: before.places.map((old) => ({ ...old, name: LONG_NAME, here: old.id === '7' })) };
  const cells = (map: WorldMap): unknown[] => chartOf(map).signposts.map(({ at }) => at);
  expect(cells(after)).toEqual(cells(before));
});

test('a large world shows the places nearest to the hero, and marks where it goes on', () => {
  const { places, continuing } = shownMap(tree(500, (id) => id - 1, 250));
  for (const { id } of places)
    expect(Math.abs(Number(id) - 250), `distance of place ${id}`).toBeLessThanOrEqual(MOST_PLACES / 2);
  expect([...continuing]).toEqual([places[0]?.id, places.at(-1)?.id]);
});

test('a path listed both ways is one link, and paths to nowhere are ignored', () => {
  const paths: WorldMap['paths'] = [...bothWays(0, 1), ['1', '2'], ['1', '2'], ['2', '2'], ['2', 'unseen']];
  expect(shownMap(world([place(0), place(1), place(2)], paths)).links).toEqual([
    { from: '0', to: '1', oneWay: false },
    { from: '1', to: '2', oneWay: true },
  ]);
});
